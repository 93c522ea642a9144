import type { Point } from "@lobber/core";
import { reported } from "@lobber/core/geometry";
import type { WorldFigure } from "@lobber/core/runner";
import { Ledger } from "./ledger.js";

interface SpotCount {
  readonly at: Point;
  weight: number;
}

interface SkipCount {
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
  readonly spots: SpotCount[] = [];
  readonly skipped = new Map<string, SkipCount>();
  /** By each wall's place in the scene's list. */
  readonly broken = new Map<number, number>();
  readonly warnings = new Set<string>();
  /** The weight of all detonations, and of those on target. */
  detonated = 0;
  onTarget = 0;
  neglected: number | undefined;
  /** The spots again, by x and then y. */
  private readonly columns = new Map<number, Map<number, SpotCount>>();

  constructor(readonly cast: readonly WorldFigure[]) {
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

  detonate(
    { at, onTarget }: { readonly at: Point; readonly onTarget: boolean },
    weight: number,
  ): void {
    this.spotAt(at).weight += weight;
    this.detonated += weight;
    if (onTarget) this.onTarget += weight;
  }

  breakWall(wall: number, weight: number): void {
    this.broken.set(wall, (this.broken.get(wall) ?? 0) + weight);
  }

  /** Counts one trial in which the action at `index` was not made. */
  skip(index: number, code: string, message: string): void {
    const key = `${index} ${code}`;
    const skip = this.skipped.get(key) ?? { action: index + 1, code, message, weight: 0 };
    skip.weight++;
    this.skipped.set(key, skip);
  }

  private spotAt(point: Point): SpotCount {
    const [x, y] = reported(point);
    const known = this.columns.get(x)?.get(y);
    if (known) return known;
    const at: Point =
      this.spots.length < MOST_SPOTS ? [x, y] : [Math.round(x) + 0, Math.round(y) + 0];
    const column = this.columns.get(at[0]) ?? new Map<number, SpotCount>();
    const spot = column.get(at[1]) ?? { at, weight: 0 };
    if (!column.has(at[1])) this.spots.push(spot);
    this.columns.set(at[0], column.set(at[1], spot));
    return spot;
  }
}
