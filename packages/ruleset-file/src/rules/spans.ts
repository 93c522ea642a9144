import { entriesOf, mistake, type Written } from "../mistake.js";

/** A row of a table, with the rolls that it covers. */
export interface Row<V> {
  readonly low: number;
  readonly high: number;
  readonly entry: Written<V>;
}

/** Rows by `6`, `3-5` or `7+`. As on percentile dice, 00 is 100. */
export function rowsOf<V>(table: Written<Readonly<Record<string, V>>> | undefined): Row<V>[] {
  const rows: Row<V>[] = [];
  for (const [span, entry] of entriesOf(table)) {
    const [low = 0, end = low] = (span.match(/\d+/g) ?? []).map((roll) =>
      roll === "00" ? 100 : Number(roll),
    );
    const high = span.endsWith("+") ? Infinity : end;
    if (high < low) mistake(entry, "must run from the lower roll to the higher");
    const other = rows.find((row) => row.low <= high && low <= row.high);
    if (other) mistake(entry, `covers ${Math.max(low, other.low)}, and so does another row`);
    rows.push({ low, high, entry });
  }
  return rows;
}

/** The key of a band or a ring. As a formula, `0-10 m` would quietly be a subtraction. */
export function edgeOf(key: string, { path }: Written<unknown>): Written<string> {
  const end = /^[\d.]+ ?[-–] ?(\d.*)$/.exec(key)?.[1];
  if (end) mistake({ path }, `give only where it ends: ${end}`);
  return { value: key, path };
}
