export { drawComparison } from "./pictures/comparison.js";
export { drawAim, drawOdds, drawResult, drawScene } from "./pictures/maps.js";
export { drawSweep } from "./pictures/sweep.js";
