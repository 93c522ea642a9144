import Flatbush from "flatbush";
import { distance, type Point, TOLERANCE } from "./point.js";

export interface Segment {
  readonly from: Point;
  readonly to: Point;
}

/** Told of each segment that a line meets: how far along, and which of its twins cross it. */
export type OnCrossing = (index: number, along: number, left: boolean, right: boolean) => void;

// An index costs about as much to build as this many plain scans, and a single throw makes fewer.
const SCANS_BEFORE_INDEXING = 40;
const WORTH_INDEXING = 200;

/** A fixed set of segments, and what a line or a point meets among them. */
export class Segments {
  private readonly boxes: Float64Array;
  private index: Flatbush | undefined;
  private scans = 0;

  constructor(private readonly all: readonly Segment[]) {
    this.boxes = new Float64Array(all.length * 4);
    for (let i = 0; i < all.length; i++) {
      const { from, to } = all[i] as Segment;
      this.boxes[4 * i] = Math.min(from[0], to[0]);
      this.boxes[4 * i + 1] = Math.min(from[1], to[1]);
      this.boxes[4 * i + 2] = Math.max(from[0], to[0]);
      this.boxes[4 * i + 3] = Math.max(from[1], to[1]);
    }
  }

  /**
   * The twins are the line shifted by an infinitely small hair, so a segment's end that lies on the
   * line is to the right of the left twin and to the left of the right one. Two segments that share
   * an end always agree on its side, which is why nothing leaks through a joint.
   */
  cross(a: Point, b: Point, meet: OnCrossing): void {
    const length = distance(a, b);
    if (length <= TOLERANCE) return;
    const ux = (b[0] - a[0]) / length;
    const uy = (b[1] - a[1]) / length;
    const near = this.near(a, b);
    // No iterator and no destructuring of lists: they are slow until this has been optimised.
    for (let i = 0; i < near.length; i++) {
      const index = near[i] as number;
      const { from, to } = this.all[index] as Segment;
      const px = from[0] - a[0];
      const py = from[1] - a[1];
      const qx = to[0] - a[0];
      const qy = to[1] - a[1];
      const p = snapped(ux * py - uy * px);
      const q = snapped(ux * qy - uy * qx);
      const left = p < 0 !== q < 0;
      const right = p > 0 !== q > 0;
      if (!left && !right) continue;
      const share = p / (p - q);
      const along = (px + share * (qx - px)) * ux + (py + share * (qy - py)) * uy;
      if (along >= -TOLERANCE && along <= length + TOLERANCE) meet(index, along, left, right);
    }
  }

  /** The segments that a point lies on. */
  touching(point: Point): number[] {
    return this.near(point, point).filter((index) => {
      const { from, to } = this.all[index] as Segment;
      const length = distance(from, to);
      const area =
        (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);
      return length > TOLERANCE && Math.abs(area) / length <= TOLERANCE;
    });
  }

  /** The segments whose boxes meet the box of two points. */
  near(a: Point, b: Point): number[] {
    const left = Math.min(a[0], b[0]) - TOLERANCE;
    const top = Math.min(a[1], b[1]) - TOLERANCE;
    const right = Math.max(a[0], b[0]) + TOLERANCE;
    const bottom = Math.max(a[1], b[1]) + TOLERANCE;
    if (this.all.length >= WORTH_INDEXING && ++this.scans > SCANS_BEFORE_INDEXING) {
      this.index ??= this.buildIndex();
      return this.index.search(left, top, right, bottom);
    }
    const { boxes } = this;
    const found: number[] = [];
    for (let i = 0; i < boxes.length; i += 4) {
      if ((boxes[i] as number) > right || (boxes[i + 2] as number) < left) continue;
      if ((boxes[i + 1] as number) > bottom || (boxes[i + 3] as number) < top) continue;
      found.push(i / 4);
    }
    return found;
  }

  private buildIndex(): Flatbush {
    const index = new Flatbush(this.all.length);
    const at = (i: number): number => this.boxes[i] as number;
    for (let i = 0; i < this.boxes.length; i += 4)
      index.add(at(i), at(i + 1), at(i + 2), at(i + 3));
    index.finish();
    return index;
  }
}

function snapped(offset: number): number {
  return Math.abs(offset) <= TOLERANCE ? 0 : offset;
}
