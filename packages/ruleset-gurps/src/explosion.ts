import { type Chance, formatCount, type Log, type Posture } from "@lobber/core";
import { concussionAt, rangeModifier } from "./distance.js";
import { coverDr, drAt, largeAreaDr, type Protection } from "./protection.js";
import type { Options } from "./schemas.js";
import { type Charge, type Damage, parseStatLine } from "./stat-line.js";
import { margin, tellLevel } from "./success-roll.js";
import { BODY, ENCLOSED_MULTIPLIER, HIT_LOCATIONS, type HitLocation } from "./tables.js";
import { describeHit, together, UNHURT, type Wounds, wound } from "./wounds.js";

/** An explosion as it meets one figure, where that figure has ended up. */
export interface Contact {
  readonly statLine: string;
  readonly yards: number;
  readonly protection: Protection;
  /** How the figure shows itself to fragments. */
  readonly posture: Posture;
  readonly wasStruck: boolean;
  readonly smothers: boolean;
  readonly shared: number | undefined;
  readonly st: number;
  readonly hp: number;
  readonly sm: number;
  readonly options: Options;
}

export interface Hits {
  readonly wounds: Wounds;
  /** In yards. */
  readonly knockback: number;
}

export const NO_HITS: Hits = { wounds: UNHURT, knockback: 0 };

const CONTACT_FRAGMENTS = 5;

/** Concussion, then fragments. */
export function explode(contact: Contact, chance: Chance): Hits {
  const charge = parseStatLine(contact.statLine);
  const { concussion, fragments } = charge;
  const first = contact.yards <= concussion.radius ? concuss(contact, charge, chance) : NO_HITS;
  if (fragments === undefined || contact.yards > fragments.radius) return first;
  const { protection, hp, options } = contact;
  const target = { fragments, protection, hp, hitLocations: options.hitLocations };
  const wounds = chance.dice.fold(fragment, countFragments(contact, chance), UNHURT, target);
  return { wounds: together(first.wounds, wounds), knockback: first.knockback };
}

/** The DR that counts against something that covers the whole body. */
export function wholeBodyDr(
  protection: Protection,
  type: Damage["type"],
  options: Options,
): number {
  return options.hitLocations && options.blastDr === "large-area"
    ? largeAreaDr(protection, type)
    : drAt(protection, BODY.torso, type);
}

function concuss(
  contact: Contact,
  { concussion, greatest, divisor }: Charge,
  { dice, log }: Chance,
): Hits {
  const { yards, protection, smothers, hp, options } = contact;
  const { type } = concussion;
  const room = options.enclosed ? ENCLOSED_MULTIPLIER[options.enclosed] : 1;
  const given = smothers ? greatest : contact.shared;
  const basic =
    given ?? dice.roll("Concussion", concussion.dice, (roll) => concussionAt(yards, roll));
  const damage = Math.floor(basic * room);
  const pierces = contact.wasStruck && yards === 0;
  const dr =
    damage === 0 ? 0 : Math.floor(wholeBodyDr(protection, type, options) / (pierces ? divisor : 1));

  if (log) tellConcussion(log, contact, damage, describeHit(damage, dr, type, BODY.torso, hp));
  if (damage === 0) return NO_HITS;

  const shoves = options.knockback && type === "cr" && !smothers;
  const force = shoves ? Math.max(0, damage - coverDr(protection, BODY.torso, type)) : 0;
  const knockback = Math.floor(force / Math.max(1, contact.st - 2));
  if (knockback > 0) {
    log?.note(
      `Knocked back ${knockback} yd. To stay up, the GM rolls DX${knockback > 1 ? `−${knockback - 1}` : ""}.`,
    );
  }
  return { wounds: wound(damage - dr, type, BODY.torso, hp), knockback };
}

function tellConcussion(
  log: Log,
  { yards, smothers, shared, options: { enclosed } }: Contact,
  damage: number,
  hit: string,
): void {
  const steps = [
    yards > 0 && `÷ ${3 * yards} for ${yards} yd`,
    enclosed && `×${ENCLOSED_MULTIPLIER[enclosed]} in a ${enclosed} room`,
  ];
  const working = [...steps.filter(Boolean), hit].join(", ");
  if (!smothers && shared === undefined) log.verdict(working, "B414");
  else
    log.note(
      `${smothers ? "The greatest possible" : "The shared"} concussion: ${working}.`,
      "B414",
    );
  if (damage >= 3) log.note("An explosion is incendiary: anything flammable here may catch.");
}

function countFragments(
  { yards, posture, sm, smothers, options }: Contact,
  { dice, log }: Chance,
): number {
  if (smothers || (yards === 0 && options.contactFragments === "five")) {
    log?.note(`At 0 yd, ${CONTACT_FRAGMENTS} fragments hit.`, "B414");
    return CONTACT_FRAGMENTS;
  }
  const range = rangeModifier(yards);
  const stance = posture === "standing" ? 0 : -2;
  const level = 15 + range + sm + stance;
  if (log)
    tellLevel(
      log,
      [
        { label: "Base", value: 15 },
        { label: `for ${yards} yd`, value: range },
        { label: "for size", value: sm },
        { label: posture, value: stance },
      ],
      "B414",
    );
  const least = yards === 0 ? 1 : 0;
  const hits = dice.roll("Fragments", "3d6", (roll) =>
    Math.max(least, 1 + Math.floor(margin(roll, level) / 3)),
  );
  log?.verdict(hits === 0 ? "all miss" : formatCount(hits, "hit"));
  return hits;
}

interface Target {
  readonly fragments: Damage;
  readonly protection: Protection;
  readonly hp: number;
  readonly hitLocations: boolean;
}

const LOCATION_BY_ROLL = Array.from({ length: 19 }, (_, roll) =>
  HIT_LOCATIONS.find(({ upTo }) => roll <= upTo),
);
const locationOf = (roll: number): HitLocation => LOCATION_BY_ROLL[roll] as HitLocation;

function fragment(wounds: Wounds, target: Target, chance: Chance): Wounds {
  return together(wounds, chance.dice.block(oneFragment, target));
}

function oneFragment(
  { fragments, protection, hp, hitLocations }: Target,
  { dice, log }: Chance,
): Wounds {
  const place = hitLocations ? dice.roll("Fragment location", "3d6", locationOf) : undefined;
  if (place) log?.verdict(place.name, "B552");
  const part = place?.part ?? BODY.torso;
  const damage = Math.max(1, dice.roll("Fragment damage", fragments.dice));
  const dr = drAt(protection, part, fragments.type);
  log?.verdict(describeHit(damage, dr, fragments.type, part, hp));
  return wound(damage - dr, fragments.type, part, hp);
}
