// Every picture that Lobber's command and app save as a file. None of this is public API.

export { drawCard } from "./card.js";
export { drawComparison } from "./comparison.js";
export { drawAim, drawOdds, drawResult, drawScene } from "./maps.js";
export { drawSweep } from "./sweep.js";
