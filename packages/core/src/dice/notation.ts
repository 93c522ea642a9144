import { badInput, quote } from "../errors.js";
import { grouped, LIMITS } from "../limits.js";

/** A roll as written. Its *total* is what a player reads off the dice, before `add` and `times`. */
export interface DiceSpec {
  readonly count: number;
  readonly faces: readonly number[];
  /** Only this many of the highest dice count, or of the lowest if negative. */
  readonly keep: number | undefined;
  /** The total is the number of dice that show this or more. */
  readonly successFrom: number | undefined;
  readonly add: number;
  readonly times: number;
  /** The dice alone, in their usual spelling: "3d6". */
  readonly dice: string;
}

const NOTATION =
  /^(?:(\d*)d(\d*|%|\[-?\d+\.\.-?\d+\]|\[-?\d+(?:,-?\d+)*\])(?:k([hl])(\d+)|>=(-?\d+))?|(?=[-+]?\d))((?:[-+]{0,2}\d{1,7})(?:[-+]{1,2}\d{1,7}){0,9})?(?:x(\d{1,4}))?$/;

const parsed = new Map<string, DiceSpec>();

/**
 * Reads dice notation: `3d6`, `2d` (six-sided), `1d20-5`, `5dx2`, `4d6kh3` (keep the highest 3),
 * `2d20kl1`, `5d6>=5` (count successes), `1d[0..9]` and `4d[-1,0,1]` (listed faces), or a plain number.
 */
export function parseDice(notation: string): DiceSpec {
  let spec = parsed.get(notation);
  if (spec === undefined) {
    spec = read(notation);
    if (parsed.size >= 1000) parsed.clear();
    parsed.set(notation, spec);
  }
  return spec;
}

function read(notation: string): DiceSpec {
  const refuse = (cause: string): Error => badInput("bad-dice", `${quote(notation)} ${cause}`);
  const text = String(notation).toLowerCase().replace(/[−–]/g, "-").replace(/[×*]/g, "x");
  // "2d6 1" must not be read as 2d61.
  const readable = text.length <= 200 && !/\d\s+\d/.test(text);
  const match = readable ? NOTATION.exec(text.replace(/\s/g, "")) : null;
  const [, countText, sides, which, keptText, from, adds = "", times = "1"] = match ?? [];
  if (match === null || (sides !== undefined && /^\d/.test(adds))) {
    throw refuse("is not dice notation; write it like 3d6, 2d+1 or 5dx2");
  }
  const count = sides === undefined ? 0 : Number(countText || 1);
  if (count > LIMITS.dice)
    throw refuse(`is over the limit of ${grouped(LIMITS.dice)} dice in a roll`);
  const faces = facesOf(sides ?? "");
  if (faces === undefined) {
    throw refuse(
      `needs dice with 1 to ${grouped(LIMITS.sides)} faces, none beyond ±${grouped(LIMITS.sides)}`,
    );
  }
  if (keptText !== undefined && (Number(keptText) < 1 || Number(keptText) > count)) {
    throw refuse(`must keep from 1 to ${count} of its dice`);
  }
  const terms = adds.match(/[-+]*\d+/g) ?? [];
  const suffix = which ? `k${which}${keptText}` : from === undefined ? "" : `>=${from}`;
  return {
    count,
    faces,
    keep: which === undefined ? undefined : Number(keptText) * (which === "h" ? 1 : -1),
    successFrom: from === undefined ? undefined : Number(from),
    add: terms.reduce((sum, term) => sum + Number(term.replace(/\+|--/g, "")), 0),
    times: Number(times),
    dice: `${count}d${sides || 6}${suffix}`,
  };
}

function facesOf(sides: string): number[] | undefined {
  const numbers = (sides === "%" ? "100" : sides || "6").match(/-?\d+/g)?.map(Number) ?? [];
  if (numbers.some((face) => Math.abs(face) > LIMITS.sides)) return undefined;
  if (sides.startsWith("[") && !sides.includes("..")) return numbers.map((face) => face + 0);
  const [low = 1, high = 0] = sides.startsWith("[") ? numbers : [1, ...numbers];
  if (high < low || high - low >= LIMITS.sides) return undefined;
  return Array.from({ length: high - low + 1 }, (_, i) => low + i);
}

/** What a player reads off these faces. */
export function totalOf(spec: DiceSpec, faces: readonly number[]): number {
  const { keep, successFrom } = spec;
  if (successFrom !== undefined) return faces.filter((face) => face >= successFrom).length;
  const counted =
    keep === undefined ? faces : faces.toSorted((a, b) => (b - a) * keep).slice(0, Math.abs(keep));
  return counted.reduce((sum, face) => sum + face, 0);
}

/** What a total comes to. */
export function resultOf(spec: DiceSpec, total: number): number {
  return (total + spec.add) * spec.times;
}

/** The lowest and the highest total. */
export function totalRange(spec: DiceSpec): [lowest: number, highest: number] {
  const all = (face: number): number => totalOf(spec, new Array<number>(spec.count).fill(face));
  return [all(Math.min(...spec.faces)), all(Math.max(...spec.faces))];
}

/** Whether the dice can show a total. */
export function canTotal(spec: DiceSpec, total: number): boolean {
  const [lowest, highest] = totalRange(spec);
  if (!Number.isInteger(total) || total < lowest || total > highest) return false;
  const least = Math.min(...spec.faces);
  const gapless = new Set(spec.faces).size === Math.max(...spec.faces) - least + 1;
  if (gapless || spec.successFrom !== undefined) return true;
  // Bit n is set when the dice so far can come to n above their lowest.
  let reachable = 1n;
  for (let die = 0; die < Math.abs(spec.keep ?? spec.count); die++) {
    const before = reachable;
    reachable = spec.faces.reduce((bits, face) => bits | (before << BigInt(face - least)), 0n);
  }
  return ((reachable >> BigInt(total - lowest)) & 1n) === 1n;
}
