import type { Notice } from "../state/screen.js";

/** What came of some files, to be told once all have been tried. */
export interface Report {
  readonly opened: string[];
  readonly notes: string[];
  readonly actions: NonNullable<Notice["actions"]>[number][];
}
