import {
  type AffectContext,
  type AffectStep,
  canReact,
  type Effect,
  handOn,
  inSteps,
  isOut,
  type Outcome,
} from "@lobber/core";
import { armorOf, toughnessOf } from "./character.js";
import { type Concussed, concuss, concussionAt, UNSHAKEN } from "./concussion.js";
import { LEAVE_NEXT_ROUND, leave } from "./fire.js";
import { type Attack, fragmentsAgainst, spray } from "./fragments.js";
import { type HtResult, healthOf, rollForInjury } from "./injury.js";
import { armorAlone, drAt, partOf, wholeBodyDr } from "./protection.js";
import { rollDive } from "./reactions.js";
import { failsAgainstStun, stunCounters } from "./stun.js";
import type { Dr } from "./tables.js";
import type { Contact, Exposure, Gurps, Stand } from "./types.js";
import {
  A_LEG,
  describeHit,
  NO_LIMB,
  type Toughness,
  together,
  UNHURT,
  type Wounds,
  wound,
} from "./wounds.js";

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

type Step<Args> = AffectStep<Gurps, Args>;

/** What does not depend on range or cover, and is handed from step to step. */
type Rest = Pick<Exposure, "stun" | "obscured" | "burnsOn"> & { readonly dived: boolean };

/** Everything that reaches a figure once it has dived, or failed to. */
interface Blows extends Pick<Exposure, "explosion" | "impact" | "burn" | "smothers"> {
  readonly stand: Stand | null | undefined;
  readonly shared: number | undefined;
  readonly rest: Rest;
}

/** What is still to come after the impact and the concussion. */
interface Shaken extends Concussed {
  readonly fragments: Attack | undefined;
  readonly fire: string | undefined;
  readonly rest: Rest;
}

interface Harm {
  readonly wounds: Wounds;
  readonly dazed: boolean;
  readonly knockback: number;
  readonly rest: Rest;
}

/** The dive, then the concussion, then the fragments, then the rolls that the wounds call for. */
export const affect = inSteps<Gurps>((figure, exposure, context) => {
  const { log, options } = context;
  if (exposure.leaves) return leave(figure, options);
  const { explosion, dive, impact, stun, burn, smothers, obscured, burnsOn } = exposure;
  const dived = dive !== undefined && rollDive("Dive", figure, context);
  if (dive !== undefined) log?.verdict(dived ? `dives, ${describeStand(dive)}` : "too slow");
  const stand = dived ? dive : exposure.stay;
  const shared =
    stand && context.shared !== undefined
      ? concussionAt(stand.yards, context.shared, options)
      : undefined;
  const rest = { dived, stun, obscured, burnsOn };
  return handOn(suffer, { explosion, impact, burn, smothers, stand, shared, rest });
});

const suffer: Step<Blows> = (figure, blows, context) => {
  const { explosion, stand, shared, impact, smothers = false, rest } = blows;
  const { log, options } = context;
  const { st, sm } = figure.stats;
  const armor = stand || impact ? armorOf(figure, context) : 0;
  const toughness = toughnessOf(figure.stats, options);
  const posture = rest.dived ? "prone" : figure.posture;
  const wasStruck = impact !== undefined;
  const contact =
    explosion && stand
      ? {
          explosion,
          stand,
          shared,
          posture,
          wasStruck,
          smothers,
          armor,
          st,
          toughness,
          sm,
          options,
        }
      : undefined;
  if (log && contact) tellCover(contact, rest.dived, context);

  const struck = impact ? strike(impact, armor, toughness, context) : UNHURT;
  const { wounds, knockback } = contact ? concuss(contact, context) : UNSHAKEN;
  const fragments = contact && fragmentsAgainst(contact, log);
  const { burn: fire } = blows;
  return handOn(shred, {
    wounds: together(struck, wounds, toughness),
    knockback,
    fragments,
    fire,
    rest,
  });
};

const shred: Step<Shaken> = (
  figure,
  { wounds: first, knockback, fragments, fire, rest },
  context,
) => {
  const { stats } = figure;
  const toughness = toughnessOf(stats, context.options);
  const hits = fragments ? context.dice.block(spray, fragments) : UNHURT;
  const dazed = rest.stun !== undefined && failsAgainstStun(stats.ht, rest.stun, context);
  const burnt = fire ? burn(fire, armorOf(figure, context), toughness, context) : UNHURT;
  const wounds = together(together(first, hits, toughness), burnt, toughness);
  return handOn(injure, { wounds, dazed, knockback, rest });
};

const injure: Step<Harm> = (figure, { wounds, dazed, knockback, rest }, context) => {
  const { options, log } = context;
  const { injury, crippled, limbs } = wounds;
  const { dived, stun, obscured, burnsOn } = rest;
  const htResult =
    injury > 0 ? rollForInjury(wounds, healthOf(figure, options), options, context) : "standing";
  const isStunned = dazed || htResult === "stunned" || htResult === "stunned-unconscious";
  const conditions: Condition[] = [];
  if (isStunned) conditions.push(options.stunRecovery ? STUNNED : STUNNED_FOR_A_ROUND);
  if (htResult === "unconscious" || htResult === "stunned-unconscious")
    conditions.push(UNCONSCIOUS);
  if (htResult === "mortally-wounded") conditions.push(MORTALLY_WOUNDED);
  if (limbs) conditions.push({ name: "crippled", details: [...new Set(limbs)] });
  else if (crippled !== NO_LIMB) conditions.push(crippled === A_LEG ? LAMED : CRIPPLED);
  if (knockback > 0) conditions.push(KNOCKED_BACK);
  if (obscured) conditions.push(OBSCURED);
  if (crippled === A_LEG && htResult === "standing" && !isOut(figure.state.outcome))
    log?.note("It cannot stand on a crippled leg or foot.", "B421");

  const outcome = outcomeOf(htResult);
  const mayLeave = burnsOn && !outcome && canReact(figure) && figure.stats.reaction !== "none";
  return {
    damage: injury,
    outcome,
    conditions,
    posture: dived || htResult !== "standing" || crippled === A_LEG ? "prone" : undefined,
    counters:
      isStunned && options.stunRecovery
        ? stunCounters(figure, dazed ? stun : undefined)
        : undefined,
    later: mayLeave ? LEAVE_NEXT_ROUND : undefined,
    move: dived || knockback > 0 ? { dived, knockback } : undefined,
  };
};

function outcomeOf(htResult: HtResult): Outcome | undefined {
  if (htResult === "standing" || htResult === "stunned") return undefined;
  return htResult === "dead" ? "dead" : "down";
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
  armor: Dr,
  toughness: Toughness,
  { options, log }: Context,
): Wounds {
  const part = partOf(location, options.body);
  const hit = { damage, type: "cr", dr: drAt(armorAlone(armor), part, "cr"), part } as const;
  log?.note(`The impact on the ${location}: ${describeHit(hit, toughness)}.`, "B355");
  return wound(hit, toughness, log);
}

function burn(
  notation: string,
  armor: Dr,
  toughness: Toughness,
  { options, dice, log }: Context,
): Wounds {
  log?.byThrower();
  const damage = Math.max(0, dice.roll("Fire", notation));
  const dr = Math.floor(wholeBodyDr(armorAlone(armor), "burn", options) / 5);
  const hit = { damage, type: "burn", dr, part: partOf("torso", options.body) } as const;
  log?.verdict(describeHit(hit, toughness), "B277");
  return wound(hit, toughness, log);
}
