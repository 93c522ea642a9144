import type { Point } from "@lobber/core";
import { type Fighter, reported } from "@lobber/core/internal";
import { Ledger } from "./ledger.js";

export interface SpotCount {
  readonly at: Point;
  weight: number;
}

export interface SkipCount {
  readonly action: number;
  readonly code: string;
  readonly message: string;
  weight: number;
}

/** Past this many spots, a new one counts for its whole cell, so that memory stays flat. */
const MOST_SPOTS = 50_000;

/** Everything that odds report, summed over paths (whose weights make 1) or over trials. */
export class Tally {
  readonly figures: readonly Ledger[];
  readonly teams: readonly {
    readonly name: string;
    readonly members: readonly number[];
    readonly out: number[];
  }[];
  readonly spots = new Map<string, SpotCount>();
  readonly skipped = new Map<string, SkipCount>();

  constructor(readonly cast: readonly Fighter[]) {
    this.figures = cast.map(() => new Ledger());
    const teams = new Map<string, number[]>();
    cast.forEach(({ team }, index) => {
      if (teams.get(team)?.push(index) === undefined) teams.set(team, [index]);
    });
    this.teams = [...teams].map(([name, members]) => ({
      name,
      members,
      out: new Array<number>(members.length + 1).fill(0),
    }));
  }

  spotAt(point: Point): SpotCount {
    let at = reported(point);
    if (this.spots.size >= MOST_SPOTS && !this.spots.has(String(at)))
      at = [Math.round(at[0]) + 0, Math.round(at[1]) + 0];
    let spot = this.spots.get(String(at));
    if (spot === undefined) {
      spot = { at, weight: 0 };
      this.spots.set(String(at), spot);
    }
    return spot;
  }
}
