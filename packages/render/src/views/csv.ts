import { OUTCOMES } from "@lobber/core";
import { own } from "@lobber/core/json";
import type { Aim, Comparison, FigureOdds, Odds, Sweep } from "@lobber/odds";
import { tidied } from "@lobber/odds/sweeps";
import { comparisonView } from "./comparison.js";
import { hurt, type Marks, marksOf, valueText } from "./numbers.js";
import { sweepView } from "./sweep.js";

type Cell = string | number | boolean | undefined;
/** A row's cells by their headings. It is a list, since users' names become headings. */
type Cells = readonly (readonly [heading: string, cell: Cell])[];

const cells = (record: Record<string, Cell>): Cells => Object.entries(record);

/** One header row, with each heading that any row has. */
function csv(rows: readonly Cells[]): string {
  const records = rows.map((row) => new Map(row));
  const headings = [...new Set(records.flatMap((record) => [...record.keys()]))];
  const lines = [headings, ...records.map((record) => headings.map((key) => record.get(key)))];
  const text = lines.map((line) => `${line.map(written).join(",")}\n`).join("");
  // Excel takes a file for UTF-8 only if it starts with this mark.
  return /[^\n -~]/.test(text) ? `\ufeff${text}` : text;
}

function written(cell: Cell): string {
  if (typeof cell !== "string")
    return String(typeof cell === "number" ? tidied(cell) : (cell ?? ""));
  const line = cell.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");
  // A spreadsheet would run such a name as a formula.
  const text = /^\s*[=+\-@]/.test(line) ? `'${line}` : line;
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function marks({ assumed, sampled }: Marks): Cells {
  return cells({ method: sampled ? "sampled" : "exact", assumed });
}

function outcomes(figure: Pick<FigureOdds, "outcome" | "out">): Cells {
  const each = OUTCOMES.map((name) => [name, figure.outcome[name]] as const);
  return [...cells({ out: figure.out, hurt: hurt(figure) }), ...each];
}

/** A row for each figure. `ids` gives their order, which an object loses for ids that are numbers. */
export function oddsCsv(odds: Odds, ids: readonly string[] = []): string {
  const all = Object.values(odds.figures);
  const conditions = [...new Set(all.flatMap((figure) => Object.keys(figure.conditions)))];
  return csv(
    [...new Set([...ids, ...Object.keys(odds.figures)])].map((id) => {
      const figure = own(odds.figures, id) as FigureOdds;
      const [low, high] = figure.intervals?.out ?? [];
      return [
        ...cells({ figure: id, team: figure.team }),
        ...outcomes(figure),
        ...cells({
          mean_damage: figure.damage.mean,
          ...(figure.prone !== undefined && { prone: figure.prone }),
        }),
        ...conditions.map(
          (name) => [`condition ${name}`, own(figure.conditions, name) ?? 0] as const,
        ),
        ...(figure.intervals ? cells({ out_low: low, out_high: high }) : []),
        ...marks(marksOf(odds)),
      ];
    }),
  );
}

/** A row for each legal spot. */
export function aimCsv(aim: Aim): string {
  return csv(
    aim.spots.map(({ at: [x, y], hex, score, enemyHarm, friendlyHarm }) => [
      ...cells({ x, y, ...(hex && { hex_column: hex[0], hex_row: hex[1] }) }),
      ...cells({ score, enemy_harm: enemyHarm, friendly_harm: friendlyHarm }),
      ...cells({ best: x === aim.best.at[0] && y === aim.best.at[1] }),
      ...marks(marksOf(aim)),
    ]),
  );
}

/** All four tables, one under another. The column `table` says which a row belongs to. */
export function comparisonCsv(comparison: Comparison): string {
  const { contenders, figures } = comparisonView(comparison);
  const { amount, unit } = comparison.cell;
  const table = (
    name: string,
    rowsOf: (contender: (typeof contenders)[number]) => Cells[],
  ): Cells[] =>
    contenders.flatMap((contender) =>
      rowsOf(contender).map((row) => [
        ...cells({ ruleset: contender.entry.label, table: name }),
        ...row,
      ]),
    );
  const standing = (row: { method: string; assumed: boolean }): Cells =>
    cells({ method: row.method, assumed: row.assumed });
  return csv([
    ...table("throw", ({ entry: { at, rolls }, verdict, problem, warnings }) => [
      [
        ...cells({
          enemies: verdict?.standing,
          enemies_out: verdict?.putOut,
          enemies_out_low: verdict?.low,
          enemies_out_high: verdict?.high,
          friendly_risk: verdict?.friendlyRisk,
          rolls,
          ...(at && { aim_x: at[0], aim_y: at[1] }),
          note: problem ? `${problem.kind}: ${problem.text}` : warnings.join(" "),
        }),
        ...(verdict ? marks(verdict) : []),
      ],
    ]),
    ...table("figure", ({ entry: { odds } }) =>
      figures.flatMap(({ id, team }) => {
        const figure = own(odds?.figures, id);
        if (!odds || !figure) return [];
        const damage = cells({ mean_damage: figure.damage.mean });
        return [
          [...cells({ figure: id, team }), ...outcomes(figure), ...damage, ...marks(marksOf(odds))],
        ];
      }),
    ),
    ...table("accuracy", ({ entry }) =>
      entry.accuracy.map((row) => [
        ...cells({ distance: row.range * amount, unit, on_target: row.onTarget }),
        ...cells({ mean_miss: row.meanMiss * amount }),
        ...standing(row),
      ]),
    ),
    ...table("blast", ({ entry }) =>
      entry.blast.map((row) => [
        ...cells({ distance: row.distance * amount, unit, mean_damage: row.meanDamage }),
        ...outcomes(row),
        ...standing(row),
      ]),
    ),
  ]);
}

/** A row for each of the sweep's. A length is a number, with its unit in the heading. */
export function sweepCsv(sweep: Sweep): string {
  const { axes, lines } = sweepView(sweep);
  const ids = [...new Set(sweep.rows.flatMap(({ odds }) => Object.keys(odds?.figures ?? {})))];
  const units = axes.map(
    ({ amounts, values }) => amounts && /\d\s*(ft|yd|m)$/.exec(values[0] ?? "")?.[1],
  );
  return csv(
    lines.map(({ row, places, reading, problem, isGoal }) => [
      ...axes.map(({ path, amounts }, i): Cells[number] => {
        const value = row.values[i];
        if (units[i]) return [`${path} (${units[i]})`, amounts?.[places[i] as number]];
        return [path, typeof value === "number" ? value : valueText(value)];
      }),
      ...cells({
        ruleset: row.label,
        out: reading?.out,
        hurt: reading?.hurt,
        on_target: reading?.onTarget,
        friendly_risk: reading?.friendlyRisk,
      }),
      ...ids.map((id) => [`out ${id}`, own(row.odds?.figures, id)?.out] as const),
      ...(reading ? marks(reading) : cells({ method: undefined, assumed: undefined })),
      ...(sweep.wanted ? cells({ goal: isGoal }) : []),
      ...cells({
        note: problem ? `${problem.kind}: ${problem.text}` : row.odds?.warnings.join(" "),
      }),
    ]),
  );
}
