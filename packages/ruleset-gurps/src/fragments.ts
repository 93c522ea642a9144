import { type Chance, formatCount } from "@lobber/core";
import { rangeModifier } from "./distance.js";
import type { Body } from "./numbers.js";
import type { Options } from "./options.js";
import { divided, drAt, type Protection, partOf, protectionOf } from "./protection.js";
import { type Charge, type Damage, parseStatLine } from "./stat-line.js";
import { margin, tellLevel } from "./success-roll.js";
import { BODY, HIT_LOCATIONS, lookUp, PLACES, type Place } from "./tables.js";
import type { Contact } from "./types.js";
import { describeHit, together, UNHURT, type Wounds, wound } from "./wounds.js";

/** In yards. */
export function fragmentRadius({ fragments }: Charge, options: Options): number {
  return (fragments?.count ?? 0) * options.fragmentRadius;
}

/** All that one fragment's wound depends on. Range is not here, so every range shares its odds. */
interface Target {
  readonly fragments: Damage;
  readonly protection: Protection;
  readonly hp: number;
  /** Whether hits on the groin, legs and feet count as the torso. */
  readonly hidesLegs: boolean;
  readonly hitLocations: boolean;
  readonly locationRolls: Options["locationRolls"];
  readonly body: Body;
}

/** The fragment attack, and the wounds of all that hit. */
export function spray(contact: Contact, chance: Chance): Wounds {
  const { explosion, hp, options } = contact;
  const { fragments } = parseStatLine(explosion.statLine);
  const hits = fragments ? countHits(contact, chance) : 0;
  if (!fragments || hits === 0) return UNHURT;
  const { hitLocations, locationRolls, body } = options;
  return chance.dice.fold(addFragment, hits, UNHURT, {
    fragments,
    protection: protectionOf(contact, fragments.type),
    hp,
    hidesLegs: hasProneCover(contact),
    hitLocations,
    locationRolls,
    body,
  });
}

/** B551, as GCS reads it. */
function hasProneCover({ explosion, stand, posture, options }: Contact): boolean {
  return options.proneCover && posture === "prone" && stand.yards > 0 && !explosion.airburst;
}

function countHits(contact: Contact, { dice, log }: Chance): number {
  const { explosion, stand, posture, sm, smothers, options } = contact;
  const { yards } = stand;
  if (smothers || (yards === 0 && options.contactFragments === "five")) {
    const { contactHits } = options;
    log?.note(
      `At 0 yd, ${formatCount(contactHits, "fragment")} hit${contactHits === 1 ? "s" : ""}.`,
      "B414",
    );
    return contactHits;
  }
  const range = rangeModifier(yards, options);
  const stance = posture === "standing" || explosion.airburst ? 0 : options.posturePenalty;
  const hidden = hasProneCover(contact) ? options.proneCoverPenalty : 0;
  const level = options.fragmentSkill + range + sm + stance + hidden;
  if (log) {
    const parts = [
      { label: "Base", value: options.fragmentSkill },
      { label: `for ${yards} yd`, value: range },
      { label: "for size", value: sm },
      { label: posture, value: stance },
      { label: "half hidden", value: hidden },
    ];
    tellLevel(log, parts, "B414");
  }
  const least = yards === 0 ? 1 : 0;
  const hits = dice.roll("Fragments", "3d6", (roll) =>
    Math.max(least, 1 + Math.floor(margin(roll, level) / options.fragmentMargin)),
  );
  log?.verdict(hits === 0 ? "all miss" : formatCount(hits, "hit"));
  return hits;
}

function addFragment(wounds: Wounds, target: Target, { dice }: Chance): Wounds {
  return together(wounds, dice.block(oneFragment, target));
}

function oneFragment(target: Target, chance: Chance): Wounds {
  const { fragments, protection, hp, body } = target;
  const { type, divisor } = fragments;
  const place = target.hitLocations ? rollPlace(target, chance) : "torso";
  const part = partOf(PLACES[place], body);
  const damage = Math.max(1, chance.dice.roll("Fragment damage", fragments.dice));
  // Against a divisor under 1, even bare skin has DR 1.
  const dr = Math.max(divided(drAt(protection, part, type), divisor), divisor < 1 ? 1 : 0);
  const hit = { damage, type, dr, part, place };
  chance.log?.verdict(describeHit(hit, hp));
  return wound(hit, hp, chance.log);
}

function rollPlace({ hidesLegs, locationRolls }: Target, { dice, log }: Chance): Place {
  const table = locationRolls ?? HIT_LOCATIONS;
  const place = dice.roll("Fragment location", "3d6", (roll) => lookUp(table, roll) ?? "torso");
  const isHidden = hidesLegs && BODY[PLACES[place]].height === "legs";
  log?.verdict(isHidden ? `${place}, which is hidden, so the torso` : place, "B552");
  return isHidden ? "torso" : place;
}
