import type { Part } from "../file/part.js";

/** As GCS has them, with a kilogram at 2 lb. */
const POUNDS = new Map([
  ["", 1],
  ["lb", 1],
  ["lbs", 1],
  ["#", 1],
  ["oz", 1 / 16],
  ["kg", 2],
  ["g", 2 / 1000],
  ["tn", 2000],
  ["t", 2000],
]);

/** A weight such as "1.5 lb" in pounds. An absent one is 0, and a formula undefined. */
export function poundsOf(weight: Part): number | undefined {
  const text = weight.text().toLowerCase().replaceAll(",", "") || "0";
  const [, amount, unit = ""] = /^(-?\d{0,12}\.?\d{1,12}) ?([a-z#]*)$/.exec(text) ?? [];
  const scale = POUNDS.get(unit);
  if (amount === undefined || scale === undefined) return undefined;
  return Math.round(Number(amount) * scale * 1e6) / 1e6;
}

/** The weight of one of an item, without its contents. */
export function ownWeight(item: Part): Part {
  return item.get("calc", "weight").or(item.get("weight")).or(item.get("base_weight"));
}
