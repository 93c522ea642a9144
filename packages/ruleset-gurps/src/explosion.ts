import { concussionRadius } from "./concussion.js";
import { fragmentRadius } from "./fragments.js";
import type { Options } from "./options.js";
import { parseStatLine } from "./stat-line.js";

/** The larger of a stat line's two radii, in yards. */
export function blastRadius(statLine: string, options: Options): number {
  const charge = parseStatLine(statLine);
  return Math.max(concussionRadius(charge, options), fragmentRadius(charge, options));
}
