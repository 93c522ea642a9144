import {
  type AffectContext,
  type Chance,
  type Effect,
  hasCondition,
  isOut,
  type Outcome,
  type Subject,
} from "@lobber/core";
import { armorOf, hitPoints } from "./character.js";
import { type Contact, explode, NO_HITS, wholeBodyDr } from "./explosion.js";
import { type Fate, needsHt, type Patient, rollForInjury } from "./injury.js";
import { armorAlone, drAt } from "./protection.js";
import { rollDive } from "./reactions.js";
import type { Dr, Options, Stats } from "./schemas.js";
import { passes } from "./success-roll.js";
import { BODY } from "./tables.js";
import type { Explosion, Exposure, Gurps, Stand } from "./types.js";
import { describeHit, together, UNHURT, type Wounds, wound } from "./wounds.js";

type Context = AffectContext<Gurps>;
type Condition = NonNullable<Effect["conditions"]>[number];

const STUNNED = { name: "stunned", rounds: 1 };
const UNCONSCIOUS = { name: "unconscious" };
const MORTALLY_WOUNDED = { name: "mortally-wounded" };
const CRIPPLED = { name: "crippled" };
const KNOCKED_BACK = { name: "knocked-back", rounds: 0 };
const OBSCURED = { name: "obscured", rounds: 1 };

/** Everything that reaches a figure once it has dived, or failed to. */
interface Blows {
  readonly patient: Patient;
  readonly armor: Dr;
  readonly impact: Exposure["impact"];
  readonly contact: Contact | undefined;
  readonly stun: number | undefined;
  readonly burn: string | undefined;
  readonly options: Options;
}

interface Harm {
  readonly injury: number;
  readonly fate: Fate;
  readonly crippled: boolean;
  readonly dazed: boolean;
  readonly knockback: number;
}

export function affect(
  figure: Subject<Stats>,
  exposure: Exposure,
  context: Context,
): Effect<Gurps> {
  const { dice, log, options } = context;
  const { explosion, impact, stun, burn } = exposure;
  const dived = explosion?.dive !== undefined && rollDive("Dive", figure, context);
  if (explosion?.dive !== undefined)
    log?.verdict(dived ? `dives, ${describeStand(explosion.dive)}` : "too slow");

  const stand = dived ? explosion?.dive : explosion?.stay;
  const armor = stand || impact || burn ? armorOf(figure, context) : 0;
  const contact =
    explosion && stand
      ? contactOf(figure, explosion, stand, armor, dived, impact !== undefined, context)
      : undefined;
  const blows = { patient: patientOf(figure), armor, impact, contact, stun, burn, options };
  const { injury, fate, crippled, dazed, knockback } = dice.block(suffer, blows);

  const conditions: Condition[] = [];
  if (dazed || fate === "stunned" || fate === "stunned-unconscious") conditions.push(STUNNED);
  if (fate === "unconscious" || fate === "stunned-unconscious") conditions.push(UNCONSCIOUS);
  if (fate === "mortally-wounded") conditions.push(MORTALLY_WOUNDED);
  if (crippled) conditions.push(CRIPPLED);
  if (knockback > 0) conditions.push(KNOCKED_BACK);
  if (exposure.obscured) conditions.push(OBSCURED);
  return {
    damage: injury,
    outcome: outcomeOf(fate),
    conditions,
    posture: dived || fate !== "standing" ? "prone" : undefined,
    move: dived || knockback > 0 ? { dived, knockback } : undefined,
  };
}

function suffer(blows: Blows, chance: Chance): Harm {
  const { patient, impact, contact, stun } = blows;
  const struck = impact ? strike(impact, blows, chance) : UNHURT;
  const hits = contact ? chance.dice.block(explode, contact) : NO_HITS;
  const dazed = stun !== undefined && failsAgainstStun(patient.ht, stun, chance);
  const wounds = together(
    together(struck, hits.wounds),
    blows.burn ? burn(blows.burn, blows, chance) : UNHURT,
  );
  const fate = wounds.injury > 0 ? rollForInjury(wounds, patient, chance) : "standing";
  return {
    injury: wounds.injury,
    fate,
    crippled: wounds.crippled,
    dazed,
    knockback: hits.knockback,
  };
}

function outcomeOf(fate: Fate): Outcome | undefined {
  if (fate === "standing" || fate === "stunned") return undefined;
  return fate === "dead" ? "dead" : "down";
}

function patientOf(figure: Subject<Stats>): Patient {
  const { stats, state } = figure;
  const isDown = isOut(state.outcome);
  return {
    hp: hitPoints(stats),
    ht: stats.ht,
    damage: state.damage,
    isDown,
    isMortallyWounded: hasCondition(figure, "mortally-wounded"),
  };
}

function describeStand(stand: Stand | null): string {
  if (stand === null) return "out of the blast's reach";
  return `to ${stand.yards} yd${stand.wall + stand.low > 0 ? ` behind DR ${stand.wall + stand.low}` : ""}`;
}

function contactOf(
  figure: Subject<Stats>,
  explosion: Explosion,
  stand: Stand,
  armor: Dr,
  dived: boolean,
  wasStruck: boolean,
  context: Context,
): Contact {
  const { statLine, airburst, smothers, smotheredBy: body } = explosion;
  const { yards, wall, low, shared } = stand;
  const { stats } = figure;
  const posture = dived ? "prone" : figure.posture;
  if (!dived && wall + low > 0)
    context.log?.note(`At ${yards} yd, ${posture}, behind DR ${wall + low} of cover.`);
  if (body) context.log?.note("The body on the grenade adds its torso DR and HP as cover.", "B415");
  // With no low wall, posture changes no DR. Leaving it out lets figures share their odds.
  const protection = {
    armor,
    wall,
    low,
    posture: low > 0 ? posture : "standing",
    body,
  } as const;
  return {
    statLine,
    yards,
    protection,
    posture: airburst ? "standing" : posture,
    wasStruck,
    smothers,
    shared,
    st: stats.st,
    hp: hitPoints(stats),
    sm: stats.sm,
    options: context.options,
  };
}

function strike(
  { damage, location }: NonNullable<Exposure["impact"]>,
  { armor, patient }: Blows,
  { log }: Chance,
): Wounds {
  const dr = drAt(armorAlone(armor), BODY[location], "cr");
  log?.note(
    `The impact on the ${location}: ${describeHit(damage, dr, "cr", BODY[location], patient.hp)}.`,
    "B355",
  );
  return wound(damage - dr, "cr", BODY[location], patient.hp);
}

function failsAgainstStun(ht: number, modifier: number, { dice, log }: Chance): boolean {
  needsHt(log, ht, "for the flash", modifier);
  const resists = dice.roll("Stun", "3d6", (roll) => passes(roll, ht + modifier));
  log?.verdict(resists ? "resists" : "is stunned", "B277");
  return !resists;
}

function burn(notation: string, { armor, patient, options }: Blows, { dice, log }: Chance): Wounds {
  const damage = Math.max(0, dice.roll("Fire", notation));
  const dr = Math.floor(wholeBodyDr(armorAlone(armor), "burn", options) / 5);
  log?.verdict(describeHit(damage, dr, "burn", BODY.torso, patient.hp), "B277");
  return wound(damage - dr, "burn", BODY.torso, patient.hp);
}
