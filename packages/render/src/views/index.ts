// What Lobber's own command, pictures and app say about odds. None of this is public API.

export { type CardSection, cardView, type Diagram } from "./card.js";
export { comparisonView } from "./comparison.js";
export type * from "./comparison-types.js";
export { aimCsv, comparisonCsv, oddsCsv, sweepCsv } from "./csv.js";
export { countsDamage, hurt, type Marks, marked, percent } from "./numbers.js";
export { type Axis, type Reading, type SweepLine, type SweepView, sweepView } from "./sweep.js";
export type { Table } from "./table.js";
export { toldApart } from "./told-apart.js";
