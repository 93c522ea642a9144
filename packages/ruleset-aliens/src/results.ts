import {
  type AffectContext,
  type Chance,
  type Effect,
  formatNumber,
  formatSigned,
  type Modifier,
  type Subject,
} from "@lobber/core";
import type { Result } from "./tables.js";
import { D10, type ResultTable, SECOND_WOUND, STUN_ROUNDS } from "./tables.js";
import type { Aliens } from "./types.js";

interface TableRoll {
  readonly label: string;
  readonly table: ResultTable;
  readonly modifiers: readonly Modifier[];
  readonly ref: string;
}

export function rollOn({ label, table, modifiers, ref }: TableRoll, { dice, log }: Chance): Result {
  const sum = modifiers.reduce((total, { value }) => total + value, 0);
  if (log) {
    const safe = Math.max(...table.map(([upTo]) => upTo)) + 1;
    const harder = modifiers.map((part) => ({ ...part, value: 0 - part.value }));
    const from = [{ label: "no effect on", value: safe }, ...harder];
    log.needs(safe > 0 ? { atLeast: safe - sum, from } : { atLeast: 0 }, ref);
  }
  return dice.roll(label, D10, (roll) => {
    const total = Math.max(0, roll + sum);
    const result = table.find(([upTo]) => total <= upTo)?.[1] ?? "no effect";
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
  { options, log, assume }: AffectContext<Aliens>,
): Effect<Aliens> | undefined {
  let result = rolled;
  if (rolled === "wounded" && figure.state.outcome === "wounded") {
    result = options.secondWound ?? assume("second-wound", SECOND_WOUND);
    log?.note(`Already wounded, so a second wound means ${result}.`, "Wounds");
  }
  switch (result) {
    case "no effect":
      return undefined;
    case "stunned": {
      const rounds = options.stunRounds ?? assume("stun", STUN_ROUNDS);
      return { conditions: [{ name: "stunned", rounds }], move: "pushed" };
    }
    case "incapacitated":
      return { outcome: "down", conditions: [{ name: "incapacitated" }] };
    default:
      return { outcome: result };
  }
}
