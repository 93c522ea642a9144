import {
  type AffectContext,
  type BlastRule,
  canReact,
  type Effect,
  lessArmor,
  type Subject,
} from "@lobber/core";
import { armorByProfile, armorStops, conditionRounds } from "./assumed.js";
import { fastAttacks } from "./fast-attack.js";
import { cellsPerInch, formatInches, inchesTo, isInBlast } from "./inches.js";
import type { Stats } from "./schemas.js";
import { opposedTest } from "./skill-tests.js";
import type { Blasted, Unit9 } from "./types.js";

type Model = Subject<Stats>;
type Context = AffectContext<Unit9>;

export const blast: BlastRule<Unit9> = {
  intercept: fastAttacks,

  reach: (context) => [
    {
      label: `${formatInches(context.card.radius)} blast`,
      radius: context.card.radius * cellsPerInch(context),
      throughWalls: !context.options.wallsShield,
    },
  ],

  expose(model, context) {
    const { card, carry, lingering, log, assume } = context;
    if (!isInBlast(model, context)) return undefined;
    if (lingering) {
      // A cloud from a saved game has not been through `linger` in this result.
      if (card.cloud?.assumed) assume("cloud");
      return card.cloud && { cloud: card.cloud.damage };
    }
    log?.note(
      `${formatInches(inchesTo(model, context, context))} away, within the ${formatInches(card.radius)} radius.`,
      "Blast",
    );
    const { damage, attackValue, condition } = card;
    const defenceless = carry?.fumbled?.includes(model.id) ?? false;
    return { damage, attackValue, condition, defenceless, leavesCloud: card.cloud !== undefined };
  },

  affect(model, exposure, context) {
    if ("cloud" in exposure) return breathe(model, exposure.cloud, context);
    if (evades(model, exposure, context)) {
      return exposure.leavesCloud ? { counters: { evaded: 1 } } : undefined;
    }
    return {
      ...wound(model, afterArmor(model, exposure.damage, context)),
      conditions: conditionsFor(model, exposure, context),
    };
  },

  linger(context) {
    const { card, options, assume } = context;
    if (card.cloud === undefined) return undefined;
    if (card.cloud.assumed) assume("cloud");
    return {
      label: "gas",
      radius: card.radius * cellsPerInch(context),
      throughWalls: !options.wallsShield,
      rounds: card.cloud.rounds,
    };
  },
};

function evades(model: Model, { attackValue, defenceless }: Blasted, context: Context): boolean {
  if (attackValue === undefined) return false;
  const { reaction } = model.stats;
  if (defenceless || reaction === "none" || !canReact(model)) {
    context.log?.note(
      defenceless ? "The failed Fast Attack leaves no defence." : "Makes no reaction.",
      "Reactions",
    );
    return false;
  }
  return opposedTest(model, reaction === "fast-attack" ? "dodge" : reaction, attackValue, context);
}

function breathe(model: Model, damage: number, { log }: Context): Effect<Unit9> | undefined {
  if (model.state.counters.evaded) {
    log?.note("Evaded the gas, and is safe from it this round.", "Gas");
    return undefined;
  }
  log?.note("In the cloud, against which armour is no help.", "Gas");
  return wound(model, damage);
}

function afterArmor(model: Model, damage: number, context: Context): number {
  if (damage === 0) return 0;
  const armor = model.stats.armor ?? armorByProfile.of(model, context);
  const stopped = armor && armor * armorStops.of(context);
  return lessArmor(damage, stopped, context, "armour", "Grenade cards");
}

function wound({ state, stats }: Model, damage: number): Effect<Unit9> {
  const isDown = damage > 0 && state.damage + damage >= stats.health;
  return { damage, outcome: isDown ? "down" : undefined };
}

function conditionsFor(
  model: Model,
  { condition }: Blasted,
  context: Context,
): Effect["conditions"] {
  if (condition === undefined) return undefined;
  if (condition === "cybergear-disabled" && !model.stats.cybergear) {
    context.log?.note("Has no cybergear to disable.", "Grenade cards");
    return undefined;
  }
  return [{ name: condition, rounds: conditionRounds.of(context) }];
}
