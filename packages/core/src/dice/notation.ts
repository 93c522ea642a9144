import { badInput, quote } from "../errors.js";
import { grouped, LIMITS } from "../limits.js";

/** Some dice of one kind, and how they are read: the `2d6!` of `2d6!+1d4+1`. */
export interface DiceTerm {
  readonly count: number;
  readonly faces: readonly number[];
  /** Only this many of the highest dice count, or of the lowest if negative. */
  readonly keep: number | undefined;
  /** The term is the number of dice that show this or more. */
  readonly successFrom: number | undefined;
  /** The term is the number of dice that show this or less. */
  readonly successTo: number | undefined;
  /** A die that shows this, its top face, is rolled again and added. */
  readonly explodesOn: number | undefined;
  /** −1 for a term that is taken away. */
  readonly sign: 1 | -1;
}

/**
 * A roll as written. Its *total* is what a player reads off the dice, before `add` and `times`.
 * `count`, `faces`, `keep` and `successFrom` are those of its first term.
 */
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
  /** Every term that has any dice. */
  readonly terms: readonly DiceTerm[];
  /** These are dice of the last pool, read a second time. Only `rollPool` writes such a roll. */
  readonly rereads: boolean;
}

/** What the notation of a pool's second reading starts with. */
export const REREAD = "those ";

const TERM =
  /^(\d*)d(\d*|%|f|\[-?\d+\.\.-?\d+\]|\[-?\d+(?:,-?\d+)*\])(!?)(?:k([hl])(\d+)|([<>]=)(-?\d+))?$/;

/** The signs before a term or a number, and its text, within which a minus may follow `=` or `[`. */
const PART = /([-+]{0,2})((?:\[[^\]]*\]|=-|[^-+])+)/g;

const NOT_DICE = "is not dice notation; write it like 3d6, 2d+1, 1d8+1d6 or 5dx2";

const parsed = new Map<string, DiceSpec>();

/**
 * Reads dice notation: `3d6`, `2d` (six-sided), `1d20-5`, `1d8+1d6+2`, `5dx2`, `2d6!` (exploding),
 * `4d6kh3` (keep the highest 3), `2d20kl1`, `5d6>=5` and `5d6<=1` (count successes), `4dF` (Fudge
 * dice), `1d[0..9]` and `4d[-1,0,1]` (listed faces), or a plain number.
 */
export function parseDice(notation: string): DiceSpec {
  let spec = parsed.get(notation);
  if (spec === undefined) {
    spec = read(String(notation));
    if (parsed.size >= 1000) parsed.clear();
    parsed.set(notation, spec);
  }
  return spec;
}

function read(notation: string): DiceSpec {
  const refuse = (cause: string): Error => badInput("bad-dice", `${quote(notation)} ${cause}`);
  const rereads = notation.startsWith(REREAD);
  const typed = notation.slice(rereads ? REREAD.length : 0);
  // "2d6 1" must not be read as 2d61.
  if (typed.length > 200 || /\d\s+\d/.test(typed)) throw refuse(NOT_DICE);
  const [, sum = "", times = "1"] = /^(.*?)(?:x(\d{1,4}))?$/.exec(plainly(typed)) ?? [];
  const parts = [...sum.matchAll(PART)];
  if (sum === "" || parts.map(([part]) => part).join("") !== sum) throw refuse(NOT_DICE);

  let add = 0;
  const written: SpeltTerm[] = [];
  for (const [, signs = "", text = ""] of parts) {
    const sign = signs.replace(/\+|--/g, "") === "" ? 1 : -1;
    if (/^\d{1,7}$/.test(text)) add += sign * Number(text);
    else written.push(readTerm(text, sign, refuse));
  }
  if (written.reduce((dice, { term }) => dice + term.count, 0) > LIMITS.dice)
    throw refuse(`is over the limit of ${grouped(LIMITS.dice)} dice in a roll`);

  const rolled = written.filter(({ term }) => term.count > 0);
  const first = rolled[0] ?? written[0] ?? readTerm("0d6", 1, refuse);
  const { count, faces, keep, successFrom } = first.term;
  const spelling = [first, ...rolled.slice(1)].map((each) => each.spelling).join("");
  return {
    count,
    faces,
    keep,
    successFrom,
    add,
    times: Number(times),
    dice: `${rereads ? REREAD : ""}${spelling.replace(/^\+/, "")}`,
    terms: rolled.map(({ term }) => term),
    rereads,
  };
}

/** The text with one spelling for each sign, and no spaces. */
function plainly(text: string): string {
  return text
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/[×*]/g, "x")
    .replace(/≥/g, ">=")
    .replace(/≤/g, "<=")
    .replace(/\s/g, "");
}

interface SpeltTerm {
  readonly term: DiceTerm;
  /** Its usual spelling, with its sign. */
  readonly spelling: string;
}

function readTerm(text: string, sign: 1 | -1, refuse: (cause: string) => Error): SpeltTerm {
  const [, countText, sides, bang, which, keptText, comparison, limit] = TERM.exec(text) ?? [];
  if (sides === undefined) throw refuse(NOT_DICE);
  const count = Number(countText || 1);
  const faces = facesOf(sides);
  if (faces === undefined) {
    throw refuse(
      `needs dice with 1 to ${grouped(LIMITS.sides)} faces, none beyond ±${grouped(LIMITS.sides)}`,
    );
  }
  if (which && (Number(keptText) < 1 || Number(keptText) > count))
    throw refuse(`must keep from 1 to ${count} of its dice`);
  const top = Math.max(...faces);
  if (bang && faces.every((face) => face === top))
    throw refuse("would never stop: an exploding die needs a face below its highest");
  if (bang && top < 1) throw refuse("cannot explode, since its highest face adds nothing");

  const reading = which ? `k${which}${keptText}` : `${comparison ?? ""}${limit ?? ""}`;
  return {
    term: {
      count,
      faces,
      keep: which ? Number(keptText) * (which === "h" ? 1 : -1) : undefined,
      successFrom: comparison === ">=" ? Number(limit) : undefined,
      successTo: comparison === "<=" ? Number(limit) : undefined,
      explodesOn: bang ? top : undefined,
      sign,
    },
    spelling: `${sign < 0 ? "-" : "+"}${count}d${sides.toUpperCase() || 6}${bang}${reading}`,
  };
}

function facesOf(sides: string): number[] | undefined {
  if (sides === "f") return [-1, 0, 1];
  const numbers = (sides === "%" ? "100" : sides || "6").match(/-?\d+/g)?.map(Number) ?? [];
  if (numbers.some((face) => Math.abs(face) > LIMITS.sides)) return undefined;
  if (sides.startsWith("[") && !sides.includes("..")) return numbers.map((face) => face + 0);
  const [low = 1, high = 0] = sides.startsWith("[") ? numbers : [1, ...numbers];
  if (high < low || high - low >= LIMITS.sides) return undefined;
  return Array.from({ length: high - low + 1 }, (_, i) => low + i);
}
