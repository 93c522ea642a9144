import type { Assumption } from "@lobber/core";
import type { Needs } from "@lobber/odds";

/** What a player needs to throw one grenade with no device. Lengths are in `unit`. */
export interface Card {
  readonly version: number;
  readonly ruleset: { readonly id: string; readonly version: string; readonly title: string };
  readonly thrower: string;
  /** The id of the grenade that the game really throws, and its damage in the game's words. */
  readonly grenade: string;
  readonly damage?: string;
  readonly unit: string;
  /** The length of one cell, which is the step from one range to the next. */
  readonly cell: number;
  /** Each is absent if the game sets no such limit. */
  readonly shortest?: number;
  readonly longest?: number;
  /** A longer throw is allowed, but no roll makes it hit. */
  readonly cannotHitBeyond?: number;
  readonly ranges: readonly CardRange[];
  readonly strays: readonly CardStray[];
  readonly blast: readonly CardBlast[];
  /** The rules cannot place this grenade, so `blast` is that of an ordinary hit on a figure. */
  readonly isDirect: boolean;
  /** What the rules say of its fuse, and of any cloud that it leaves. */
  readonly notes: readonly string[];
  /** The working of one blast, which shows how its rolls are read. */
  readonly example?: { readonly distance: number; readonly steps: readonly string[] };
  readonly assumptions: readonly Assumption[];
}

/** The ranges that need the same roll. */
export interface CardRange {
  readonly upTo: number;
  /** Absent where nothing is rolled to hit. */
  readonly needs?: Needs;
  /** Where a bare hit still strays: the roll from which it does not. */
  readonly deadOn?: number;
  readonly onTarget: number;
}

/** How a grenade leaves its aim point, after a hit or a miss at these ranges. */
export interface CardStray {
  readonly after: "hit" | "miss";
  readonly from: number;
  readonly upTo: number;
  readonly direction?: CardDirection;
  /** "1 yd for each point missed by, at most 3 yd". Absent if the direction's faces have lengths. */
  readonly distance?: string;
  /** How many times both are rolled, each time from where it last came down. */
  readonly times: number;
}

export interface CardDirection {
  /** Absent if it always goes the same way. */
  readonly dice?: string;
  /** `degrees` run clockwise from straight on. */
  readonly faces: readonly { roll: number; degrees: number; length?: number }[];
}

/** What the blast does to the target, this far from it. */
export interface CardBlast {
  readonly distance: number;
  readonly out: number;
  readonly hurt: number;
  readonly meanDamage: number;
  readonly conditions: Readonly<Record<string, number>>;
  /** The attack's rolls, and the target's first: `{ label: "Fragments", roll: "11 or less on 3d6" }`. */
  readonly rolls: readonly { readonly label: string; readonly roll: string }[];
}
