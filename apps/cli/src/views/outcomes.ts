import type { Outcome } from "@lobber/core";
import type { Tone } from "../page/page.js";

export const OUTCOME_TONES: Readonly<Record<Outcome, Tone | undefined>> = {
  unharmed: undefined,
  hindered: "cyan",
  wounded: "yellow",
  down: "red",
  dead: "red",
};
