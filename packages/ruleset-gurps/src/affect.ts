import {
  type AffectContext,
  type Chance,
  type Effect,
  hasCondition,
  isOut,
  type Subject,
} from "@lobber/core";
import { armorOf, hitPoints } from "./character.js";
import { type Contact, explode, type Hits, NO_HITS, wholeBodyDr } from "./explosion.js";
import { type Fate, needsHt, rollForInjury } from "./injury.js";
import { armorAlone, drAt } from "./protection.js";
import { rollDive } from "./reactions.js";
import type { Stats } from "./schemas.js";
import { passes } from "./success-roll.js";
import type { Explosion, Exposure, Gurps, Stand } from "./types.js";
import { describeHit, together, UNHURT, type Wounds, wound } from "./wounds.js";

type Context = AffectContext<Gurps>;
type Conditions = NonNullable<Effect["conditions"]>;

const STUNNED = { name: "stunned", rounds: 1 };
const UNCONSCIOUS = { name: "unconscious" };
const CRIPPLED = { name: "crippled" };
const KNOCKED_BACK = { name: "knocked-back", rounds: 0 };
const OBSCURED = { name: "obscured", rounds: 1 };

const FATES: Readonly<Record<Fate, { outcome: Effect["outcome"]; conditions: Conditions }>> = {
  standing: { outcome: undefined, conditions: [] },
  stunned: { outcome: undefined, conditions: [STUNNED] },
  "stunned-unconscious": { outcome: "down", conditions: [STUNNED, UNCONSCIOUS] },
  unconscious: { outcome: "down", conditions: [UNCONSCIOUS] },
  "mortally-wounded": { outcome: "down", conditions: [{ name: "mortally-wounded" }] },
  dead: { outcome: "dead", conditions: [] },
};

export function affect(
  figure: Subject<Stats>,
  exposure: Exposure,
  context: Context,
): Effect<Gurps> {
  const { dice, log } = context;
  const { explosion, impact } = exposure;
  const dived = explosion?.dive !== undefined && rollDive("Dive", figure, context);
  if (explosion?.dive !== undefined)
    log?.verdict(dived ? `dives, ${describeStand(explosion.dive)}` : "too slow");

  const struck = impact ? strike(figure, impact, context) : UNHURT;
  const stand = dived ? explosion?.dive : explosion?.stay;
  const hits: Hits =
    explosion && stand
      ? dice.block(
          explode,
          contactOf(figure, explosion, stand, dived, impact !== undefined, context),
        )
      : NO_HITS;
  const dazed =
    exposure.stun !== undefined && failsAgainstStun(figure.stats, exposure.stun, context);
  const wounds = together(
    together(struck, hits.wounds),
    exposure.burn ? burn(figure, exposure.burn, context) : UNHURT,
  );

  const { stats, state } = figure;
  const patient = {
    hp: hitPoints(stats),
    ht: stats.ht,
    damage: state.damage,
    isDown: isOut(state.outcome),
    isMortallyWounded: hasCondition(figure, "mortally-wounded"),
  };
  const fate = wounds.injury > 0 ? rollForInjury(wounds, patient, context) : "standing";
  const { knockback } = hits;
  let { conditions } = FATES[fate];
  if (wounds.crippled) conditions = [...conditions, CRIPPLED];
  if (knockback > 0) conditions = [...conditions, KNOCKED_BACK];
  if (dazed) conditions = [...conditions, STUNNED];
  if (exposure.obscured) conditions = [...conditions, OBSCURED];
  return {
    damage: wounds.injury,
    outcome: FATES[fate].outcome,
    conditions,
    posture: dived || fate !== "standing" ? "prone" : undefined,
    move: dived || knockback > 0 ? { dived, knockback } : undefined,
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
  dived: boolean,
  wasStruck: boolean,
  context: Context,
): Contact {
  const { statLine, airburst, smothers, smotheredBy: body, sharedRoll } = explosion;
  const { yards, wall, low } = stand;
  const { stats } = figure;
  const posture = dived ? "prone" : figure.posture;
  if (!dived && wall + low > 0)
    context.log?.note(`At ${yards} yd, ${posture}, behind DR ${wall + low} of cover.`);
  if (body) context.log?.note("The body on the grenade adds its torso DR and HP as cover.", "B415");
  // With no low wall, posture changes no DR. Leaving it out lets figures share their odds.
  const protection = {
    armor: armorOf(figure, context),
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
    sharedRoll,
    st: stats.st,
    hp: hitPoints(stats),
    sm: stats.sm,
    options: context.options,
  };
}

function strike(
  figure: Subject<Stats>,
  { damage, location }: NonNullable<Exposure["impact"]>,
  context: Context,
): Wounds {
  const dr = drAt(armorAlone(armorOf(figure, context)), location, "cr");
  const hp = hitPoints(figure.stats);
  context.log?.note(
    `The impact on the ${location}: ${describeHit(damage, dr, "cr", location, hp)}.`,
    "B355",
  );
  return wound(damage - dr, "cr", location, hp);
}

function failsAgainstStun({ ht }: Stats, modifier: number, { dice, log }: Chance): boolean {
  needsHt(log, ht, "for the flash", modifier);
  const resists = dice.roll("Stun", "3d6", (roll) => passes(roll, ht + modifier));
  log?.verdict(resists ? "resists" : "is stunned", "B277");
  return !resists;
}

function burn(figure: Subject<Stats>, notation: string, context: Context): Wounds {
  const damage = Math.max(0, context.dice.roll("Fire", notation));
  const dr = Math.floor(
    wholeBodyDr(armorAlone(armorOf(figure, context)), "burn", context.options) / 5,
  );
  const hp = hitPoints(figure.stats);
  context.log?.verdict(describeHit(damage, dr, "burn", "torso", hp), "B277");
  return wound(damage - dr, "burn", "torso", hp);
}
