import { type Board, type Crossing, type Place, type Point, roundHalfUp } from "@lobber/core";

/** As a king moves. */
export function countRange(from: Point, to: Point): number {
  return Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
}

/** The same, with a rise counted as one more direction. */
export function rangeBetween(from: Place, to: Place): number {
  const rise = roundHalfUp(Math.abs((to.elevation ?? 0) - (from.elevation ?? 0)));
  return Math.max(countRange(from.at, to.at), rise);
}

/** What clutter adds to the range from a blast to a square. Undefined if the square is shielded. */
export function clutterBetween(board: Board, from: Point, to: Point): number | undefined {
  const [left, right] = board.crossings(from, to);
  const count = (crossed: readonly Crossing[], twin: "left" | "right"): number =>
    crossed.some(({ obstacle }) => obstacle.kind !== "low" && obstacle.kind !== "window")
      ? Infinity
      : squaresBetween(from, to, twin).filter((square) => board.isClutter(square)).length;
  const least = Math.min(count(left, "left"), count(right, "right"));
  return least === Infinity ? undefined : Math.min(least, Math.max(0, countRange(from, to) - 1));
}

/** The squares that one twin of a line passes through, without the two at its ends. */
function squaresBetween(from: Point, to: Point, twin: "left" | "right"): Point[] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [width, height] = [Math.abs(dx), Math.abs(dy)];
  // The twins part only where the line runs through a corner, and pass it on opposite sides.
  const acrossAtCorner = dx * dy > 0 === (twin === "left");
  const squares: Point[] = [];
  let [across, down] = [0, 0];
  while (across + down < width + height - 1) {
    // Which boundary comes first, compared in whole numbers so that a corner is an exact tie.
    const lead = (2 * down + 1) * width - (2 * across + 1) * height;
    if (lead > 0 || (lead === 0 && acrossAtCorner)) across++;
    else down++;
    squares.push([from[0] + across * Math.sign(dx), from[1] + down * Math.sign(dy)]);
  }
  return squares;
}
