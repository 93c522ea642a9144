import { type Point, squareAt } from "@lobber/core";
import { reported, reportedElevation } from "@lobber/core/geometry";
import type { WorldFigure } from "@lobber/core/runner";
import { Ledger } from "./ledger.js";
import { ValueIndex } from "./value-map.js";

interface SpotCount {
  readonly at: Point;
  readonly elevation?: number;
  weight: number;
}

interface Landed {
  readonly at: Point;
  readonly elevation: number;
  readonly onTarget: boolean;
}

interface SkipCount {
  readonly action: number;
  readonly code: string;
  readonly message: string;
  weight: number;
}

/** Past this many spots, each counts for its whole cell, so that memory stays flat. */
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
  duds = 0;
  neglected: number | undefined;
  private readonly places = new ValueIndex();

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

  /** Counts a grenade that is about to go off, or that has proved a dud. */
  land({ grenade, isDud }: { grenade: Landed; isDud?: true }, weight: number): void {
    if (isDud) {
      this.duds += weight;
      return;
    }
    this.spotOf(grenade).weight += weight;
    this.detonated += weight;
    if (grenade.onTarget) this.onTarget += weight;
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

  private spotOf(grenade: Landed): SpotCount {
    const place = { at: reported(grenade.at), ...reportedElevation(grenade) };
    const isFull = this.spots.length >= MOST_SPOTS;
    const key = isFull ? { ...place, at: squareAt(place.at) } : place;
    const number = this.places.numberOf(key);
    if (number === this.spots.length) this.spots.push({ ...key, weight: 0 });
    return this.spots[number] as SpotCount;
  }
}
