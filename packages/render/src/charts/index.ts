// The charts of the pictures, for a page that shows them alone. None of this is public API.
export { comparisonCharts } from "./comparison.js";
export { sweepChart } from "./sweep.js";
