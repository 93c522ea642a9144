import { runCase } from "@lobber/ruleset-kit";
import { GAMES } from "../src/index.js";

const CELLS = { cepheus: "1 m", cwn: "1 m", savage: "2 yd" };
const FIGURE_KEYS = ["at", "size", "posture", "reacts", "state"];
const THROW_KEYS = ["at", "grenade", "delivery", "placed", "fuse"];

/** A scene in which `a` throws from [0, 0]. Stats and declarations stand beside the general keys. */
export function sceneFor(
  id,
  { thrower, figures, throw: order, options = {}, wait, after = [], scene },
) {
  const split = (given, general) => {
    const isGeneral = ([key, value]) =>
      general.includes(key) || (key === "armor" && typeof value === "string");
    const entries = Object.entries(given);
    const own = Object.fromEntries(entries.filter((entry) => !isGeneral(entry)));
    return { ...Object.fromEntries(entries.filter(isGeneral)), rules: { [id]: own } };
  };
  const everyone = Object.entries({ a: { at: [0, 0], ...thrower }, ...figures });
  return {
    cell: CELLS[id] ?? "5 ft",
    figures: everyone.map(([name, figure]) => ({ id: name, ...split(figure, FIGURE_KEYS) })),
    actions: [
      { throw: { ...(!order.placed && { by: "a" }), ...split(order, THROW_KEYS) } },
      ...(wait ? [{ wait }] : after),
    ],
    rules: { [id]: options },
    ...scene,
  };
}

/** Gives a function that registers a test of one throw with given dice. */
export async function casesFor(id, it) {
  const ruleset = await GAMES[id].load();
  return (name, given, figures) => {
    const { dice, lands, says, refused, rolls, assumptions } = given;
    const expect = { figures, detonations: lands && [lands], says, refused, rolls, assumptions };
    it(name, () => runCase(ruleset, { name, scene: sceneFor(id, given), dice, expect }));
  };
}
