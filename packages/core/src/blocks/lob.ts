import { formatSigned } from "../format.js";
import type { RulesetTypes } from "../ruleset/contexts.js";
import { type Refusal, refuse, type ThrowContext } from "../throw/rule.js";

/** What height does to a throw. */
export interface Lobbed {
  /** In cells, from the thrower's feet to the aim. Below 0 is down. */
  readonly rise: number;
  /** Whether a wall's top or an edge of the ground hides the aim from the thrower. */
  readonly unseen: boolean;
  /** For the throw's `warning`. */
  readonly warning?: string | undefined;
}

type Throwing = Pick<
  ThrowContext<RulesetTypes>,
  "board" | "thrower" | "target" | "from" | "aim" | "elevation" | "log"
>;

/**
 * Says what a throw is lobbed over. `ifUnseen` is the game's rule for an aim that the thrower cannot
 * see: a modifier, which the caller applies; `warned`, if any penalty is the table's; or `refused`.
 */
export function lob(context: Throwing, ifUnseen: number | "warned"): Lobbed;
export function lob(context: Throwing, ifUnseen: number | "warned" | "refused"): Lobbed | Refusal;
export function lob(context: Throwing, ifUnseen: number | "warned" | "refused"): Lobbed | Refusal {
  const { board, thrower, target, from, aim, elevation, log } = context;
  const rise = elevation - (thrower.elevation ?? 0);
  const { over, unseen = false } = board.thrownBy(thrower, target).lob(from, aim) ?? {};
  if (unseen && ifUnseen === "refused")
    return refuse(
      "no-line",
      `${thrower.id} cannot see ${target?.id ?? "the aim point"} over ${over}, and this throw needs a line of sight`,
    );
  const penalty = typeof ifUnseen === "number" && ifUnseen ? `: ${formatSigned(ifUnseen)}` : "";
  if (over) log?.note(`It is lobbed over ${over}${unseen ? `, unseen${penalty}` : ""}.`);
  if (!unseen || ifUnseen !== "warned") return { rise, unseen };
  return {
    rise,
    unseen,
    warning: `${thrower.id} cannot see the aim point. Any penalty for that is the table's to set.`,
  };
}
