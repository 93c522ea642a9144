import { type Chance, formatCount, type Log } from "@lobber/core";
import { rangeModifier } from "./distance.js";
import type { Body } from "./numbers.js";
import type { Options } from "./options.js";
import { divided, drAt, type Protection, partOf, protectionOf } from "./protection.js";
import { type Charge, type Damage, parseStatLine } from "./stat-line.js";
import { margin, tellLevel } from "./success-roll.js";
import { BODY, HIT_LOCATIONS, lookUp, PLACES, type Place } from "./tables.js";
import type { Contact } from "./types.js";
import { describeHit, type Toughness, together, UNHURT, type Wounds, wound } from "./wounds.js";

/** In yards. */
export function fragmentRadius({ fragments }: Charge, options: Options): number {
  return (fragments?.count ?? 0) * options.fragmentRadius;
}

/** All that one fragment's wound depends on. Range is not here, so every range shares its odds. */
interface Target {
  readonly fragments: Damage;
  readonly protection: Protection;
  readonly toughness: Toughness;
  /** Whether hits on the groin, legs and feet count as the torso. */
  readonly hidesLegs: boolean;
  readonly hitLocations: boolean;
  readonly locationRolls: Options["locationRolls"];
  readonly body: Body;
}

/** The fragments' attack on one figure. Ranges that give the same level share their odds. */
export interface Attack {
  readonly target: Target;
  /** Null if the least number of hits is all there are, with no roll. */
  readonly level: number | null;
  readonly leastHits: number;
  readonly marginPerHit: number;
}

/** Undefined if no fragment gets that far. */
export function fragmentsAgainst(contact: Contact, log: Log | undefined): Attack | undefined {
  const { explosion, stand, smothers, toughness, options } = contact;
  const charge = parseStatLine(explosion.statLine);
  const { fragments } = charge;
  if (fragments === undefined || stand.yards > fragmentRadius(charge, options)) return undefined;
  const { hitLocations, locationRolls, body, contactHits } = options;
  const protection = protectionOf(contact, fragments.type);
  const hidesLegs = hasProneCover(contact);
  const isCertain = smothers || (stand.yards === 0 && options.contactFragments === "five");
  if (isCertain)
    log?.note(
      `At 0 yd, ${formatCount(contactHits, "fragment")} ${contactHits === 1 ? "hits" : "hit"}.`,
      "B414",
    );
  return {
    target: { fragments, protection, toughness, hidesLegs, hitLocations, locationRolls, body },
    level: isCertain ? null : levelAgainst(contact, log),
    leastHits: isCertain ? contactHits : Number(stand.yards === 0),
    marginPerHit: options.fragmentMargin,
  };
}

/** B551, as GCS reads it. */
function hasProneCover({ explosion, stand, posture, options }: Contact): boolean {
  return options.proneCover && posture === "prone" && stand.yards > 0 && !explosion.airburst;
}

function levelAgainst(contact: Contact, log: Log | undefined): number {
  const { explosion, stand, posture, sm, options } = contact;
  const range = rangeModifier(stand.yards, options);
  const stance = posture === "standing" || explosion.airburst ? 0 : options.posturePenalty;
  const hidden = hasProneCover(contact) ? options.proneCoverPenalty : 0;
  if (log) {
    const parts = [
      { label: "Base", value: options.fragmentSkill },
      { label: `for ${stand.yards} yd`, value: range },
      { label: "for size", value: sm },
      { label: posture, value: stance },
      { label: "half hidden", value: hidden },
    ];
    tellLevel(log, parts, "B414");
  }
  return options.fragmentSkill + range + sm + stance + hidden;
}

/** The wounds of all the fragments that hit. */
export function spray(
  { target, level, leastHits, marginPerHit }: Attack,
  { dice, log }: Chance,
): Wounds {
  if (level === null) return dice.fold(addFragment, leastHits, UNHURT, target);
  log?.byThrower();
  const hits = dice.roll("Fragments", "3d6", (roll) =>
    Math.max(leastHits, 1 + Math.floor(margin(roll, level) / marginPerHit)),
  );
  log?.verdict(hits === 0 ? "all miss" : formatCount(hits, "hit"));
  return dice.fold(addFragment, hits, UNHURT, target);
}

function addFragment(wounds: Wounds, target: Target, { dice }: Chance): Wounds {
  return together(wounds, dice.block(oneFragment, target), target.toughness);
}

function oneFragment(target: Target, chance: Chance): Wounds {
  const { fragments, protection, toughness, body } = target;
  const { type, divisor } = fragments;
  const place = target.hitLocations ? rollPlace(target, chance) : "torso";
  const part = partOf(PLACES[place], body);
  chance.log?.byThrower();
  const damage = Math.max(1, chance.dice.roll("Fragment damage", fragments.dice));
  // Against a divisor under 1, even bare skin has DR 1.
  const dr = Math.max(divided(drAt(protection, part, type), divisor), divisor < 1 ? 1 : 0);
  const hit = { damage, type, dr, part, place };
  chance.log?.verdict(describeHit(hit, toughness));
  return wound(hit, toughness, chance.log);
}

function rollPlace({ hidesLegs, locationRolls }: Target, { dice, log }: Chance): Place {
  const table = locationRolls ?? HIT_LOCATIONS;
  log?.byThrower();
  const place = dice.roll("Fragment location", "3d6", (roll) => lookUp(table, roll) ?? "torso");
  const isHidden = hidesLegs && BODY[PLACES[place]].height === "legs";
  log?.verdict(isHidden ? `${place}, which is hidden, so the torso` : place, "B552");
  return isHidden ? "torso" : place;
}
