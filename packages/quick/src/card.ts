import type { Assumption, Ruleset, Scene, SceneFigure } from "@lobber/core";
import { chooseGrenade, prepare, type ThrowOrder } from "@lobber/core/runner";
import { type Needs, needs, type Odds, OddsCache, type OddsOptions, odds } from "@lobber/odds";
import { blastOf, unlessRefused } from "./card-blast.js";
import { scatterOf } from "./card-strays.js";
import { hitsAndMisses, landingsOf } from "./card-throws.js";
import type { Card, CardRange, CardStray } from "./card-types.js";
import { openGround } from "./open-ground.js";
import { unitOf } from "./scale.js";
import type { QuickThrow } from "./types.js";

export type CardOptions = Omit<QuickThrow, "range" | "foes" | "targets"> &
  Pick<OddsOptions, "signal">;

const CARD_VERSION = 1;
/** In cells. A game that allows a throw this long is taken to have no longest. */
const FARTHEST = 4096;
const FIRST_RANGES = { ft: "5ft", yd: "1yd", m: "1m", square: "1sq", inch: "1in" };

/** One page of numbers for a thrower and a grenade, all found by running the rules. */
export async function card(ruleset: Ruleset, options: CardOptions = {}): Promise<Card> {
  const { signal, ...quick } = options;
  return cardOf(
    openGround({ ...quick, range: shortestRange(ruleset) }, ruleset).scene,
    ruleset,
    signal,
  );
}

/** One of the game's own steps, which a card's ground takes for its cell. */
export function shortestRange({ meta }: Ruleset): string {
  return FIRST_RANGES[meta.measure?.unit ?? "ft"];
}

/** The card of a scene that `openGround` made for the `shortestRange`, and that may have been changed since. */
export async function cardOf(ground: Scene, ruleset: Ruleset, signal?: AbortSignal): Promise<Card> {
  const { id, version, title } = ruleset.meta;
  const measure = unitOf(ruleset, ground);
  const { unit, perCell } = measure;
  const [thrower, target] = ground.figures as [SceneFigure, SceneFigure];
  const sceneAt = (cells: number): Scene => ({
    ...ground,
    figures: [thrower, { ...target, at: [cells, 0] }],
  });
  const assumptions = new Map<string, Assumption>();
  const cache = new OddsCache();
  const oddsOf = async (scene: Scene, rules: Ruleset): Promise<Odds> => {
    const found = await odds(scene, rules, { signal, cache, seed: "card" });
    for (const assumption of found.assumptions) assumptions.set(assumption.id, assumption);
    return found;
  };

  const allowed = runsOf(1, FARTHEST, (cells) =>
    unlessRefused(() => {
      needs(sceneAt(cells), ruleset);
      return true;
    }),
  );
  const legal = allowed.find(({ value }) => value);
  // With no range allowed, this raises the rules' own reason.
  if (legal === undefined) needs(sceneAt(1), ruleset);
  const { from: first, upTo: last } = legal as Run<unknown>;

  const rolls = runsOf(first, last, (cells) => rollAt(sceneAt(cells), ruleset), keyOfRoll);
  const hitting = rolls.filter(({ value }, i) => i === 0 || value.canHit);
  const harmless: Ruleset = {
    ...ruleset,
    blast: { expose: () => undefined, affect: () => undefined },
  };
  const ranges: CardRange[] = [];
  for (const { upTo } of hitting) {
    const { canHit: _, ...roll } = rollAt(sceneAt(upTo), ruleset);
    const { onTarget } = await oddsOf(sceneAt(upTo), harmless);
    ranges.push({ upTo: upTo * perCell, ...roll, onTarget });
  }
  const end = hitting.at(-1)?.upTo ?? last;

  const strays = (["hit", "miss"] as const).flatMap((after): CardStray[] => {
    const scatterAt = (cells: number): ReturnType<typeof scatterOf> => {
      const needed = needs(sceneAt(cells), ruleset);
      const totals = hitsAndMisses(needed)[after].slice(0, after === "hit" ? 1 : undefined);
      return scatterOf(totals.map(landingsOf(sceneAt(cells), ruleset, needed)), measure);
    };
    // The shortest throw at a corner of the grid runs askew, and would turn the whole diagram.
    const start = Math.min(end, first + 1);
    return runsOf(start, end, scatterAt).flatMap(({ from, upTo, value }) =>
      value
        ? { after, from: (from === start ? first : from) * perCell, upTo: upTo * perCell, ...value }
        : [],
    );
  });
  const blast = await blastOf(sceneAt(first), ruleset, perCell, oddsOf);
  return {
    version: CARD_VERSION,
    ruleset: { id, version, title },
    thrower: thrower.id,
    ...damageIn(sceneAt(first), ruleset),
    unit,
    cell: perCell,
    ...(first > 1 && { shortest: first * perCell }),
    ...(last < FARTHEST && { longest: last * perCell }),
    ...(end < last && { cannotHitBeyond: end * perCell }),
    ranges,
    strays,
    ...blast,
    assumptions: [...assumptions.values()],
  };
}

function damageIn(scene: Scene, ruleset: Ruleset): Pick<Card, "damage"> {
  const { rules, actions } = prepare(scene, ruleset);
  const { grenade, declared, delivery } = actions[0] as ThrowOrder;
  const { card: thrown } = chooseGrenade(rules, grenade, declared, delivery);
  const damage = ruleset.damageOf?.(thrown, declared, rules.options);
  return damage === undefined ? {} : { damage };
}

type Roll = Pick<CardRange, "needs" | "deadOn"> & { readonly canHit: boolean };

function rollAt(scene: Scene, ruleset: Ruleset): Roll {
  const needed: Needs | undefined = needs(scene, ruleset);
  if (needed === undefined) return { canHit: true };
  const { hit } = hitsAndMisses(needed);
  const landingAfter = landingsOf(scene, ruleset, needed);
  const deadOn = hit.find((total) => landingAfter(total)().offset.every((part) => part === 0));
  const isBetter = deadOn !== undefined && deadOn !== hit[0];
  return { needs: needed, ...(isBetter && { deadOn }), canHit: hit.length > 0 };
}

function keyOfRoll({ needs, deadOn, canHit }: Roll): unknown {
  return canHit && [needs?.dice, needs?.atMost, needs?.atLeast, deadOn];
}

interface Run<V> {
  readonly from: number;
  upTo: number;
  readonly value: V;
}

/**
 * Splits a span of whole numbers into runs of equal values. It takes a value that is the same at a
 * number and at its double to be the same between them, so a long span costs few tries.
 */
function runsOf<V>(
  first: number,
  last: number,
  valueAt: (cells: number) => V,
  keyOf: (value: V) => unknown = (value) => value,
): Run<V>[] {
  const runs: Run<V>[] = [{ from: first, upTo: first, value: valueAt(first) }];
  const extend = (to: number, value: V): void => {
    const run = runs.at(-1) as Run<V>;
    if (JSON.stringify(keyOf(run.value)) === JSON.stringify(keyOf(value))) run.upTo = to;
    else if (to === run.upTo + 1) runs.push({ from: to, upTo: to, value });
    else {
      const middle = Math.floor((run.upTo + to) / 2);
      extend(middle, valueAt(middle));
      extend(to, value);
    }
  };
  for (let to = first; to < last; ) {
    to = Math.min(last, 2 * to);
    extend(to, valueAt(to));
  }
  return runs;
}
