import {
  type AffectContext,
  type Effect,
  formatNumber,
  formatSigned,
  type Modifier,
  needToMake,
  type Subject,
} from "@lobber/core";
import { secondWound, stunRounds } from "./assumed.js";
import type { Result } from "./tables.js";
import type { Aliens } from "./types.js";

interface TableRoll {
  readonly label: string;
  /** The highest total for each result, worst first. */
  readonly table: Readonly<Partial<Record<Result, number>>>;
  readonly modifiers: readonly Modifier[];
  readonly ref: string;
}

export function rollOn(
  { label, table, modifiers, ref }: TableRoll,
  { options, dice, log }: AffectContext<Aliens>,
): Result {
  const rows = Object.entries(table) as [Result, number][];
  const sum = modifiers.reduce((total, { value }) => total + value, 0);
  if (log) {
    const safe = Math.max(...Object.values(table)) + 1;
    const need = needToMake(options.die, modifiers, [{ label: "for no effect", value: safe }]);
    log.needs(safe > 0 ? need : { atLeast: 0 }, ref);
  }
  return dice.roll(label, options.die, (roll) => {
    const total = Math.max(0, roll + sum);
    const result = rows.find(([, upTo]) => total <= upTo)?.[0] ?? "no effect";
    log?.verdict(
      sum === 0 ? result : `${formatSigned(sum)} makes ${formatNumber(roll + sum)}, ${result}`,
    );
    return result;
  });
}

/** There are no hit points: a result is all that a figure suffers. */
export function suffer(
  figure: Subject,
  rolled: Result,
  context: AffectContext<Aliens>,
): Effect<Aliens> | undefined {
  let result = rolled;
  if (rolled === "wounded" && figure.state.outcome === "wounded") {
    result = secondWound.of(context);
    context.log?.note(`Already wounded, so a second wound means ${result}.`, "Wounds");
  }
  switch (result) {
    case "no effect":
      return undefined;
    case "stunned":
      return { conditions: [{ name: "stunned", rounds: stunRounds.of(context) }], move: "pushed" };
    case "incapacitated":
      return { outcome: "down", conditions: [{ name: "incapacitated" }] };
    default:
      return { outcome: result };
  }
}
