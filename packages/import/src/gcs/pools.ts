import { quote } from "@lobber/core/files";
import type { Source } from "../file/open.js";
import type { Part } from "../file/part.js";

/** Such as `round($fp/3)` or `Math.ceil($fp / 3) - 1`, without its spaces. */
const SHARE = /^(?:(?:Math\.)?(round|ceil|floor))?\(?\$\w+\/([1-9]\d*)\)?([-+]\d+)?$/;

/** Whether GCS has halved Dodge and Move because a pool, HP or FP, is low. `pool` is its `calc`. */
export function isLow(source: Source, id: string, pool: Part): boolean {
  if (!pool.get("value").isPresent || !pool.get("current").isPresent) return false;
  const [full, current] = [pool.get("value").number(), pool.get("current").number()];
  return current < full && current <= thresholdOf(source, id, full);
}

/** The most points at which a pool is low. Each sheet has its own formula for it. */
function thresholdOf({ root, note }: Source, id: string, full: number): number {
  const byDefault = Math.round(full / 3);
  const definition = root
    .get("settings", "attributes")
    .items()
    .find((attribute) => attribute.get("id").value === id);
  if (definition === undefined) return byDefault;
  // They are listed from the lowest up.
  const threshold = definition
    .get("thresholds")
    .items()
    .findLast((row) => row.get("ops").items().some(halvesMovement));
  if (threshold === undefined) return -Infinity;

  // Format 2 has no formulas. Its threshold is the last point under a share of the pool.
  const divisor = threshold.get("divisor");
  if (divisor.isPresent) {
    const share = (full * threshold.get("multiplier").number(1)) / divisor.positive();
    return Math.ceil(share) - (divisor.number() > 1 ? 1 : 0) + threshold.get("addition").number(0);
  }
  const formula = threshold.get("value").or(threshold.get("expression")).text();
  if (/^-?\d+$/.test(formula)) return Number(formula);
  const [, rounding = "floor", parts, add = 0] = SHARE.exec(formula.replaceAll(" ", "")) ?? [];
  if (parts)
    return Math[rounding as "round" | "ceil" | "floor"](full / Number(parts)) + Number(add);
  note(`its ${id.toUpperCase()} is low at ${quote(formula)}, which is taken to be ${byDefault}.`);
  return byDefault;
}

const halvesMovement = ({ value }: Part): boolean =>
  value === "halve_move" || value === "halve_dodge";
