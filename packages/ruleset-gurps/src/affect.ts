import {
  type AffectContext,
  type Chance,
  canReact,
  type Effect,
  isOut,
  type Outcome,
  type Subject,
} from "@lobber/core";
import { armorOf } from "./character.js";
import { type Concussed, concussionAt, UNSHAKEN } from "./concussion.js";
import { explode } from "./explosion.js";
import { LEAVE_NEXT_ROUND, leave } from "./fire.js";
import { type Fate, type Health, healthOf, rollForInjury } from "./injury.js";
import type { Options } from "./options.js";
import { armorAlone, drAt, partOf, wholeBodyDr } from "./protection.js";
import { rollDive } from "./reactions.js";
import type { Stats } from "./schemas.js";
import { failsAgainstStun, stunCounters } from "./stun.js";
import type { Dr } from "./tables.js";
import type { Contact, Exposure, Gurps, Stand } from "./types.js";
import { A_LEG, describeHit, NO_LIMB, together, UNHURT, type Wounds, wound } from "./wounds.js";

type Context = AffectContext<Gurps>;
type Condition = NonNullable<Effect["conditions"]>[number];

const STUNNED = { name: "stunned" };
const STUNNED_FOR_A_ROUND = { name: "stunned", rounds: 1 };
const UNCONSCIOUS = { name: "unconscious" };
const MORTALLY_WOUNDED = { name: "mortally-wounded" };
const CRIPPLED = { name: "crippled" };
const LAMED = { name: "crippled", details: ["leg"] };
const KNOCKED_BACK = { name: "knocked-back", rounds: 0 };
const OBSCURED = { name: "obscured", rounds: 1 };

/** Everything that reaches a figure once it has dived, or failed to. */
interface Blows {
  readonly health: Health;
  readonly armor: Dr;
  readonly impact: Exposure["impact"];
  readonly contact: Contact | undefined;
  readonly stun: number | undefined;
  readonly burn: string | undefined;
  readonly options: Options;
}

interface Harm extends Omit<Wounds, "knockdown" | "limbs"> {
  readonly limbs: Wounds["limbs"];
  readonly fate: Fate;
  readonly dazed: boolean;
  readonly knockback: number;
}

export function affect(
  figure: Subject<Stats>,
  exposure: Exposure,
  context: Context,
): Effect<Gurps> | undefined {
  if (exposure.leaves) return leave(figure, context.options);
  const { dice, log, options, shared } = context;
  const { explosion, dive, impact, stun, burn, smothers = false } = exposure;
  const dived = dive !== undefined && rollDive("Dive", figure, context);
  if (dive !== undefined) log?.verdict(dived ? `dives, ${describeStand(dive)}` : "too slow");

  const stand = dived ? dive : exposure.stay;
  const armor = stand || impact || burn ? armorOf(figure, context) : 0;
  const health = healthOf(figure, options);
  const { st, sm } = figure.stats;
  const posture = dived ? "prone" : figure.posture;
  const contact =
    explosion && stand
      ? {
          explosion,
          stand,
          shared: shared === undefined ? shared : concussionAt(stand.yards, shared, options),
          posture,
          wasStruck: impact !== undefined,
          smothers,
          armor,
          st,
          toughness: health.toughness,
          sm,
          options,
        }
      : undefined;
  if (log && contact) tellCover(contact, dived, context);
  const blows = { health, armor, impact, contact, stun, burn, options };
  return effectOf(dice.block(suffer, blows), dived, figure, exposure, context);
}

function effectOf(
  { injury, fate, crippled, limbs, dazed, knockback }: Harm,
  dived: boolean,
  figure: Subject<Stats>,
  { stun, obscured, burnsOn }: Exposure,
  { options: { stunRecovery }, log }: Context,
): Effect<Gurps> {
  const isStunned = dazed || fate === "stunned" || fate === "stunned-unconscious";
  const conditions: Condition[] = [];
  if (isStunned) conditions.push(stunRecovery ? STUNNED : STUNNED_FOR_A_ROUND);
  if (fate === "unconscious" || fate === "stunned-unconscious") conditions.push(UNCONSCIOUS);
  if (fate === "mortally-wounded") conditions.push(MORTALLY_WOUNDED);
  if (limbs) conditions.push({ name: "crippled", details: [...new Set(limbs)] });
  else if (crippled !== NO_LIMB) conditions.push(crippled === A_LEG ? LAMED : CRIPPLED);
  if (knockback > 0) conditions.push(KNOCKED_BACK);
  if (obscured) conditions.push(OBSCURED);
  if (crippled === A_LEG && fate === "standing" && !isOut(figure.state.outcome))
    log?.note("It cannot stand on a crippled leg or foot.", "B421");

  const outcome = outcomeOf(fate);
  const mayLeave = burnsOn && !outcome && canReact(figure) && figure.stats.reaction !== "none";
  return {
    damage: injury,
    outcome,
    conditions,
    posture: dived || fate !== "standing" || crippled === A_LEG ? "prone" : undefined,
    counters:
      isStunned && stunRecovery ? stunCounters(figure, dazed ? stun : undefined) : undefined,
    later: mayLeave ? LEAVE_NEXT_ROUND : undefined,
    move: dived || knockback > 0 ? { dived, knockback } : undefined,
  };
}

function suffer(blows: Blows, chance: Chance): Harm {
  const { health, impact, contact, stun } = blows;
  const struck = impact ? strike(impact, blows, chance) : UNHURT;
  const hits = contact ? hitsOf(contact, chance) : UNSHAKEN;
  const dazed = stun !== undefined && failsAgainstStun(health.ht, stun, chance);
  const burnt = blows.burn ? burn(blows.burn, blows, chance) : UNHURT;
  const wounds = together(together(struck, hits.wounds, health.toughness), burnt, health.toughness);
  const { injury, crippled, limbs } = wounds;
  const fate = injury > 0 ? rollForInjury(wounds, health, blows.options, chance) : "standing";
  return { injury, crippled, limbs, fate, dazed, knockback: hits.knockback };
}

/** With a shared roll no two ways of being hit come to the same, so a block would merge nothing. */
function hitsOf(contact: Contact, chance: Chance): Concussed {
  return contact.shared === undefined
    ? chance.dice.block(explode, contact)
    : explode(contact, chance);
}

function outcomeOf(fate: Fate): Outcome | undefined {
  if (fate === "standing" || fate === "stunned") return undefined;
  return fate === "dead" ? "dead" : "down";
}

function describeStand(stand: Stand | null): string {
  if (stand === null) return "out of the blast's reach";
  return `to ${stand.yards} yd${stand.wall + stand.low > 0 ? ` behind DR ${stand.wall + stand.low}` : ""}`;
}

function tellCover(contact: Contact, dived: boolean, { log }: Context): void {
  const { yards, wall, low } = contact.stand;
  if (!dived && wall + low > 0)
    log?.note(`At ${yards} yd, ${contact.posture}, behind DR ${wall + low} of cover.`);
  if (contact.explosion.smotheredBy && !contact.smothers)
    log?.note("The body on the grenade adds its torso DR and HP as cover.", "B415");
}

function strike(
  { damage, location }: NonNullable<Exposure["impact"]>,
  { armor, health, options }: Blows,
  { log }: Chance,
): Wounds {
  const part = partOf(location, options.body);
  const hit = { damage, type: "cr", dr: drAt(armorAlone(armor), part, "cr"), part } as const;
  log?.note(`The impact on the ${location}: ${describeHit(hit, health.toughness)}.`, "B355");
  return wound(hit, health.toughness, log);
}

function burn(notation: string, { armor, health, options }: Blows, { dice, log }: Chance): Wounds {
  log?.byThrower();
  const damage = Math.max(0, dice.roll("Fire", notation));
  const dr = Math.floor(wholeBodyDr(armorAlone(armor), "burn", options) / 5);
  const hit = { damage, type: "burn", dr, part: partOf("torso", options.body) } as const;
  log?.verdict(describeHit(hit, health.toughness), "B277");
  return wound(hit, health.toughness, log);
}
