import type { BlastRule, Chance, Log } from "@lobber/core";
import type { Options } from "./options.js";
import { coverDr, divided, partOf, protectionOf, wholeBodyDr } from "./protection.js";
import { type Charge, parseStatLine } from "./stat-line.js";
import type { Contact, Explosion, Gurps } from "./types.js";
import { describeHit, UNHURT, type Wounds, wound } from "./wounds.js";

export interface Concussed {
  readonly wounds: Wounds;
  /** In yards. */
  readonly knockback: number;
}

export const UNSHAKEN: Concussed = { wounds: UNHURT, knockback: 0 };

/** In yards. */
export function concussionRadius({ concussion }: Charge, options: Options): number {
  return concussion.count * options.concussionRadius;
}

/** B414, B415: the roll counts in full at 0 yards, and is divided farther off. */
function divisorAt(yards: number, options: Options): number {
  return options.concussionDivisor[options.medium] * yards || 1;
}

export function concussionAt(yards: number, roll: number, options: Options): number {
  return Math.floor(Math.max(0, roll) / divisorAt(yards, options));
}

/** With `blastRoll: shared`, one roll serves every figure and wall. */
export const sharedConcussion: NonNullable<BlastRule<Gurps>["shared"]> = {
  expose: ({ card, options }) => (options.blastRoll === "shared" ? card.damage : undefined),
  roll(statLine, { dice, log }) {
    log?.byThrower();
    return dice.roll("Concussion", parseStatLine(statLine as string).concussion.dice);
  },
};

/** HT181. */
export function inRoom(damage: number, { enclosed }: Explosion, options: Options): number {
  return enclosed ? Math.floor(damage * options.enclosedMultiplier[enclosed] + 1e-9) : damage;
}

/** What distance and the room do to the roll, and then `result`. */
export function describeConcussion(
  yards: number,
  { enclosed }: Explosion,
  options: Options,
  result: string,
): string {
  const medium = { air: "", water: " of water", vacuum: " of vacuum" }[options.medium];
  const steps = [
    yards > 0 && `÷ ${divisorAt(yards, options)} for ${yards} yd${medium}`,
    enclosed && `×${options.enclosedMultiplier[enclosed]} in a ${enclosed} room`,
  ];
  return [...steps.filter(Boolean), result].join(", ");
}

export function concuss(contact: Contact, { dice, log }: Chance): Concussed {
  const { explosion, stand, smothers, toughness, options } = contact;
  const charge = parseStatLine(explosion.statLine);
  const { concussion, greatest, doublesKnockback } = charge;
  const { yards } = stand;
  if (yards > concussionRadius(charge, options)) return UNSHAKEN;
  const { type } = concussion;
  const given = smothers ? greatest : contact.shared;
  if (given === undefined) log?.byThrower();
  const basic =
    given ?? dice.roll("Concussion", concussion.dice, (roll) => concussionAt(yards, roll, options));
  const damage = inRoom(basic, explosion, options);
  if (damage <= 0) {
    if (log) tell(log, contact, damage, "no damage");
    return UNSHAKEN;
  }

  const protection = protectionOf(contact, type);
  const divisor = contact.wasStruck && yards === 0 ? concussion.divisor : 1;
  const dr = divided(wholeBodyDr(protection, type, options), divisor);
  const hit = { damage, type, dr, part: partOf("torso", options.body) };
  if (log) tell(log, contact, damage, describeHit(hit, toughness));

  const shoves = options.knockback && type === "cr" && !smothers;
  const force = shoves ? Math.max(0, damage - coverDr(protection, hit.part)) : 0;
  const knockback = Math.floor(
    ((doublesKnockback ? 2 : 1) * force) / Math.max(1, contact.st + options.knockbackSt),
  );
  if (knockback > 0) {
    log?.note(
      `Knocked back ${knockback} yd${doublesKnockback ? ", with double knockback" : ""}. To stay up, the GM rolls DX${knockback > 1 ? `−${knockback - 1}` : ""}.`,
    );
  }
  return { wounds: wound(hit, toughness, log), knockback };
}

function tell(log: Log, contact: Contact, damage: number, hit: string): void {
  const { explosion, stand, smothers, options } = contact;
  const working = describeConcussion(stand.yards, explosion, options, hit);
  if (smothers) log.note(`The greatest possible concussion: ${working}.`, "B414");
  else if (contact.shared !== undefined) log.note(`The shared concussion: ${working}.`, "B414");
  else log.verdict(working, "B414");
  if (damage >= 3) log.note("An explosion is incendiary: anything flammable here may catch.");
}
