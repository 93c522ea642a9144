import { badInput, grouped, quote, readValue, splitAtCommas } from "@lobber/core/files";
import { tidied } from "../report.js";

const MOST_ROWS = 10_000;

export function checkRowCount(count: number): void {
  if (count <= MOST_ROWS) return;
  const over = `a sweep of ${grouped(count)} rows is over the limit of ${grouped(MOST_ROWS)}`;
  throw badInput("limit", `${over}. Take fewer values, or a longer step`);
}

/** A number, and any text that follows it: `10yd`, or the `2d6` of a card. */
const AMOUNT = /^([-+]?(?:\d+(?:\.\d+)?|\.\d+))(.*)$/;

/** Reads `1..3`, `5..50:5`, `10yd..40yd:5`, `1d6..4d6`, or a list of values and such spans. */
export function readValues(text: string): unknown[] {
  const values: unknown[] = [];
  for (const piece of splitAtCommas(text).map((each) => each.trim())) {
    if (piece === "") continue;
    values.push(...(/^[^"'[{].*\.\.|^\.\./.test(piece) ? readSpan(piece) : [readValue(piece)]));
    checkRowCount(values.length);
  }
  if (values.length > 0) return values;
  throw badInput("usage", "there are no values: write 1..3, 5..50:5, or a list such as 2d6,3d6");
}

function readSpan(text: string): unknown[] {
  const [, ...parts] = /^(.*?)\.\.([^:]*)(?::(.*))?$/.exec(text.replaceAll("−", "-")) ?? [];
  const [from, to, step] = [parts[0], parts[1], parts[2] ?? "1"].map(readAmount);
  if (!from || !to || !step)
    throw badInput("usage", `cannot read ${quote(text)}: write FROM..TO:STEP, such as 5..50:5`);
  const suffixes = [from, to, step].map(({ suffix }) => suffix).filter(Boolean);
  const [suffix] = suffixes;
  if (suffixes.some((other) => other.trim() !== suffix?.trim()))
    throw badInput("usage", `the numbers of ${quote(text)} must all have the same unit`);
  if (step.amount === 0) throw badInput("usage", `the step of ${quote(text)} must not be 0`);

  const stride = Math.abs(step.amount) * (to.amount < from.amount ? -1 : 1);
  const length = Math.floor((to.amount - from.amount) / stride + 1e-9) + 1;
  checkRowCount(length);
  return Array.from({ length }, (_, i) => {
    const amount = tidied(Math.round((from.amount + i * stride) * 1e9) / 1e9);
    return suffix === undefined ? amount : `${amount}${suffix}`;
  });
}

export function readAmount(text = ""): { amount: number; suffix: string } | undefined {
  const [, digits, suffix = ""] = AMOUNT.exec(text.trim()) ?? [];
  if (digits === undefined || suffix.startsWith(".")) return undefined;
  return { amount: Number(digits), suffix };
}
