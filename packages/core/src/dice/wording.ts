import { formatNumber, formatSigned } from "../format.js";
import { type DiceSpec, type DiceTerm, parseDice } from "./notation.js";
import { resultOf } from "./total.js";

/** More faces than this are too many to read aloud. */
const MOST_FACES_TOLD = 12;

/** "Rolls 9 (2d6: 4 5), +1 makes 10". */
export function describeRoll(
  spec: DiceSpec,
  { total, faces = [] }: { readonly total: number; readonly faces?: readonly number[] },
): string {
  const [term] = spec.terms;
  if (spec.rereads && term)
    return `Of those dice, ${total} ${total === 1 ? "shows" : "show"} ${describeCount(term)}`;
  const shown = faces.length > 1 && faces.length <= MOST_FACES_TOLD ? `: ${faces.join(" ")}` : "";
  const changes = [
    spec.add !== 0 && formatSigned(spec.add),
    spec.times !== 1 && `×${spec.times}`,
  ].filter(Boolean);
  const makes =
    changes.length > 0 ? `, ${changes.join(" ")} makes ${formatNumber(resultOf(spec, total))}` : "";
  return `Rolls ${formatNumber(total)} (${spec.dice}${shown})${makes}`;
}

/** "ann rolls 2d6: Damage, against bob". */
export function describeRequest({
  label,
  figure,
  by,
  dice,
}: Record<"label" | "dice", string> & Partial<Record<"figure" | "by", string>>): string {
  const { rereads, terms } = parseDice(dice);
  const [order, deed, what] =
    rereads && terms[0]
      ? ["Count", "counts", `the dice that show ${describeCount(terms[0])}`]
      : ["Roll", "rolls", dice];
  const against = figure === undefined || figure === by ? "" : `, against ${figure}`;
  return `${by === undefined ? order : `${by} ${deed}`} ${what}: ${label}${against}`;
}

/** The faces that a pool's second reading counts: "1", "5 or 6". */
function describeCount({ faces, successFrom = -Infinity, successTo = Infinity }: DiceTerm): string {
  const counted = [...new Set(faces)].filter((face) => face >= successFrom && face <= successTo);
  return counted.length > 2
    ? `${formatNumber(Math.min(...counted))} to ${formatNumber(Math.max(...counted))}`
    : counted.map(formatNumber).join(" or ");
}

/** "3 to 18", or "2 or more" for dice that explode. */
export function describeRange({ lowest, highest }: Record<"lowest" | "highest", number>): string {
  if (Number.isFinite(lowest))
    return `${formatNumber(lowest)} ${Number.isFinite(highest) ? `to ${formatNumber(highest)}` : "or more"}`;
  return Number.isFinite(highest) ? `${formatNumber(highest)} or less` : "any number";
}
