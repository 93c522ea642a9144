export { drawCard } from "./pictures/card.js";
export { drawOdds, drawResult, drawScene } from "./pictures/maps.js";
