import { distance, type Point } from "@lobber/core";
import { badInput } from "@lobber/core/files";
import { rounded, type Wall } from "./drawing.js";
import { gapTo, nearestOn, treeOf, visitNear } from "./point-tree.js";

/** In cells. A gap this narrow is a slip of the mapmaker's hand. */
export const REACH = 0.02;

// An end that is put on a slanting wall must lie on it to well within the board's tolerance of 1e-7.
const DECIMALS = 9;
const TOUCHING = 1e-8;

const SLIDES = 3;
const MOST_STEPS = 10_000_000;
const MOST_NEAR_MISSES = 500_000;

/** A point where one or more walls end. */
interface Joint {
  at: Point;
  /** The joint that it has become part of. */
  into?: Joint;
  isAnchor?: boolean;
}

interface Edge {
  readonly wall: Wall;
  readonly ends: readonly [Joint, Joint];
}

/** A joint that was drawn within reach of a wall, and is not one of its ends. */
type NearMiss = readonly [Joint, Edge];

export interface Joined {
  readonly walls: Wall[];
  /** How many wall ends did not quite meet what they now do. */
  readonly mended: number;
}

/**
 * Closes every gap of up to `REACH` between a wall's end and another wall, and drops walls of no
 * length. Ends are moved, so that a door stays one wall; a gap that moving leaves is plugged.
 */
export function joinWalls(walls: readonly Wall[], file: string): Joined {
  const joints = new Map<string, Joint>();
  const jointAt = (at: Point): Joint => {
    const key = `${at[0]} ${at[1]}`;
    if (!joints.has(key)) joints.set(key, { at });
    return joints.get(key) as Joint;
  };
  const edges = walls
    .filter(hasLength)
    .map((wall): Edge => ({ wall, ends: [jointAt(wall.from), jointAt(wall.to)] }));
  const misses = nearMisses([...joints.values()], edges, file);
  const mended = new Set(misses.filter((miss) => gapOf(miss) > 1e-5).map(([joint]) => joint)).size;

  mergeEnds(misses);
  // Sliding one wall's end can pull that wall away from an end that was put on it.
  for (let pass = 0; pass < SLIDES; pass++) slideOntoWalls(misses);
  const moved = edges.map(
    ({ wall, ends }): Wall => ({ ...wall, from: placeOf(ends[0]), to: placeOf(ends[1]) }),
  );
  return { walls: plugged(moved.filter(hasLength), misses), mended };
}

const hasLength = ({ from, to }: Wall): boolean => distance(from, to) > TOUCHING;
const anchorOf = (joint: Joint): Joint => joint.into ?? joint;
const placeOf = (joint: Joint): Point => anchorOf(joint).at;

function gapOf([joint, { ends }]: NearMiss): number {
  return gapTo(placeOf(joint), placeOf(ends[0]), placeOf(ends[1]));
}

function footOf([joint, { ends }]: NearMiss): Point {
  return rounded(nearestOn(placeOf(joint), placeOf(ends[0]), placeOf(ends[1])), DECIMALS);
}

function nearMisses(joints: readonly Joint[], edges: readonly Edge[], file: string): NearMiss[] {
  const tree = treeOf(joints);
  const misses: NearMiss[] = [];
  let steps = 0;
  for (const edge of edges) {
    steps += visitNear(tree, edge.wall.from, edge.wall.to, REACH + TOUCHING, (joint) => {
      if (!edge.ends.includes(joint)) misses.push([joint, edge]);
    });
    if (steps > MOST_STEPS || misses.length > MOST_NEAR_MISSES) {
      throw badInput(
        "limit",
        `${file} has too many walls across or on top of one another to join their ends; simplify the map`,
      );
    }
  }
  return misses;
}

/** An anchor never merges in its turn, or a curve of very short walls would shrink to a point. */
function mergeEnds(misses: readonly NearMiss[]): void {
  for (const [joint, { ends }] of misses) {
    if (joint.into || joint.isAnchor) continue;
    const anchor = ends.map(anchorOf).find(({ at }) => distance(at, joint.at) <= REACH + TOUCHING);
    if (anchor === undefined) continue;
    joint.into = anchor;
    anchor.isAnchor = true;
  }
}

function slideOntoWalls(misses: readonly NearMiss[]): void {
  const nearest = new Map<Joint, NearMiss>();
  for (const miss of misses) {
    const joint = anchorOf(miss[0]);
    // Sliding to a wall's end would be a second round of merging.
    const foot = footOf(miss);
    if (miss[1].ends.some((end) => distance(placeOf(end), foot) <= TOUCHING)) continue;
    const rival = nearest.get(joint);
    if (!rival || gapOf(miss) < gapOf(rival)) nearest.set(joint, miss);
  }
  for (const [joint, miss] of nearest) if (gapOf(miss) > TOUCHING) joint.at = footOf(miss);
}

function plugged(walls: Wall[], misses: readonly NearMiss[]): Wall[] {
  const gaps = misses.filter((miss) => gapOf(miss) > TOUCHING);
  if (gaps.length === 0) return walls;
  const keyOf = ({ from, to, kind }: Wall): string => [`${from}`, `${to}`, kind].sort().join(" ");
  const plugs = new Map<string, Wall>();
  for (const miss of gaps) {
    const kind = miss[1].wall.kind === "door" ? "wall" : miss[1].wall.kind;
    const plug: Wall = { from: placeOf(miss[0]), to: footOf(miss), kind };
    plugs.set(keyOf(plug), plug);
  }
  for (const wall of walls) plugs.delete(keyOf(wall));
  return [...walls, ...plugs.values()];
}
