import {
  canReact,
  direction,
  distance,
  type Figure,
  type Point,
  type Reaction,
  type ReactionContext,
  within,
} from "@lobber/core";
import { cellsPerInch, inchesTo, isInBlast } from "./inches.js";
import type { Stats } from "./schemas.js";
import { opposedTest } from "./skill-tests.js";
import type { Unit9 } from "./types.js";

/** The models that would send it back try in turn, until one does. */
export function fastAttacks(context: ReactionContext<Unit9>): Reaction<Unit9> | undefined {
  const { figures, card, carry, log } = context;
  if (card.attackValue === undefined) return undefined;
  const caught = carry?.caught ?? [];
  const fumbled: string[] = [];
  for (const model of figures) {
    if (model.stats.reaction !== "fast-attack" || !canReact(model)) continue;
    if (!isInBlast(model, context)) continue;
    log?.about(model.id);
    const hindrance = whyNot(model, context);
    if (hindrance !== undefined) {
      log?.note(`No Fast Attack, as ${hindrance}. It will dodge instead.`, "Reactions");
    } else if (opposedTest(model, "fast-attack", card.attackValue, context)) {
      return {
        carry: { caught: [...caught, model.id].sort() },
        throwBack: { by: model.id, aim: returnAim(model, context) },
      };
    } else fumbled.push(model.id);
  }
  return fumbled.length === 0 ? undefined : { carry: { caught, fumbled } };
}

function whyNot(model: Figure<Stats>, context: ReactionContext<Unit9>): string | undefined {
  const { by, at, board, carry } = context;
  if (by === undefined) return "the grenade was placed";
  if (model.team === by.team) return "its own side threw the grenade";
  if (carry?.caught.includes(model.id)) return "it has caught this grenade once";
  return board.isClear("grenade", model.at, at) ? undefined : "it cannot get at the grenade";
}

/** At whoever threw last, or as far that way as range and walls allow. */
function returnAim(catcher: Figure<Stats>, context: ReactionContext<Unit9>): Point {
  const { figures, by, from, board, options } = context;
  const thrower = figures.find(({ id }) => id === by?.id);
  const inRange = thrower && within(inchesTo(thrower, catcher, context), options.range);
  const rise = board.elevationAt(from) - (catcher.elevation ?? 0);
  const reach = options.range * cellsPerInch(context);
  const longest = inRange ? Infinity : Math.sqrt(Math.max(0, reach ** 2 - rise ** 2));
  const length = Math.min(distance(catcher.at, from), longest);
  return board.thrownBy(catcher).slide("grenade", catcher.at, direction(catcher.at, from), length);
}
