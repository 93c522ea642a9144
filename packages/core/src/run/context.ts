import { direction } from "../geometry/point.js";
import type { Figure } from "../ruleset/figure.js";
import type { ExposeContext, ReactionContext, RulesetTypes } from "../ruleset/stages.js";
import type { Grenade, Run, World } from "./world.js";

/** Everything that any stage is shown of a grenade. Each stage's type names its own share. */
export type StageContext = ReactionContext<RulesetTypes> & ExposeContext<RulesetTypes>;

export function contextFor(
  { rules, chance }: Run,
  world: World,
  grenade: Grenade,
  figures: readonly Figure[],
  lingering = false,
): StageContext {
  return {
    options: rules.options,
    board: world.board,
    figures,
    grenade: grenade.name,
    card: grenade.card,
    declared: grenade.declared,
    delivery: grenade.delivery,
    by: grenade.by,
    from: grenade.from,
    aim: grenade.aim,
    heading: direction(grenade.from, grenade.aim),
    at: grenade.at,
    carry: grenade.carry,
    lingering,
    dice: chance.dice,
    log: chance.log,
    assume: chance.assume,
  };
}
