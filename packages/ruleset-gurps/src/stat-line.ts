import { LobberError, parseDice } from "@lobber/core";
import { DAMAGE_TYPES, type DamageType } from "./tables.js";

export interface Damage {
  readonly dice: string;
  /** How many dice that is, a multiplier included. The radius comes from it. */
  readonly count: number;
  readonly type: DamageType;
  /** Its armour divisor. */
  readonly divisor: number;
}

/** What a stat line such as "4d cr ex [2d]" says. */
export interface Charge {
  readonly concussion: Damage;
  readonly greatest: number;
  readonly fragments: Damage | undefined;
  readonly doublesKnockback: boolean;
  /** What the line says that is left to the game master. */
  readonly notes: readonly string[];
}

const NOTES: Readonly<Record<string, string>> = {
  sur: "It causes a surge (sur). What that does to electronics is the GM's call.",
  inc: "It is incendiary (inc). What catches fire is the GM's call.",
  "*": "Its damage has a footnote (*) in its book, for the GM to apply.",
};

const DICE = /^(\d{1,4}d6?(?: ?[-+] ?\d{1,4})?(?: ?[x*] ?\d{1,3})?)(?: ?\((\d{0,3}\.?\d{1,2})\))?/;
const WORD = /cr|cut|burn|ex|dkb|sur|inc|\*/g;

const known = new Map<string, Charge>();

export function parseStatLine(line: string): Charge {
  let charge = known.get(line);
  if (charge === undefined) {
    charge = read(line);
    known.set(line, charge);
  }
  return charge;
}

function read(line: string): Charge {
  const text = line.toLowerCase().replace(/\s+/g, " ").replace(/[−–]/g, "-").replace(/×/g, "x");
  const [, before = "", bracketed, after = ""] = /^([^[]*)(?:\[([^\]]*)\](.*))?$/.exec(text) ?? [];
  const main = readDamage(`${before},${after}`, "cr");
  const fragments = bracketed === undefined ? undefined : readDamage(bracketed, "cut");
  if (main === undefined || (bracketed !== undefined && fragments === undefined)) {
    throw unreadable(
      line,
      "is not a stat line; write it like 4d cr ex [2d], with cr, cut or burn as the types",
    );
  }
  const { count, add, times } = parseDice(main.damage.dice);
  const words = [...main.words, ...(fragments?.words ?? [])];
  return {
    concussion: main.damage,
    greatest: (6 * count + add) * times,
    fragments: fragments?.damage,
    doublesKnockback: main.words.includes("dkb"),
    notes: [...new Set(words)].flatMap((word) => NOTES[word] ?? []),
  };
}

/** Dice, any divisor, and then words in any order. Undefined if it holds anything else. */
function readDamage(
  text: string,
  usual: DamageType,
): { damage: Damage; words: string[] } | undefined {
  const [start = "", written, divisor = "1"] = DICE.exec(text.trim()) ?? [];
  const rest = text.trim().slice(start.length);
  const words: string[] = rest.match(WORD) ?? [];
  const [type = usual, second] = DAMAGE_TYPES.filter((name) => words.includes(name));
  if (!written || second || Number(divisor) === 0 || /[^ ,]/.test(rest.replace(WORD, "")))
    return undefined;
  const dice = written.replace("*", "x");
  const { count, times } = parseDice(dice);
  return { damage: { dice, count: count * times, type, divisor: Number(divisor) }, words };
}

/** The shortest and longest a fuse can burn, in seconds. Undefined for an impact fuse. */
export function parseFuse(
  fuse: number | string,
): readonly [shortest: number, longest: number] | undefined {
  if (typeof fuse === "number") return [fuse, fuse];
  if (fuse.trim().toLowerCase() === "impact") return undefined;
  const [, shortest, longest = shortest] =
    /^ *([1-9]\d{0,2})(?: *[-−–] *(\d{1,3}))? *$/.exec(fuse) ?? [];
  if (shortest === undefined || Number(longest) < Number(shortest)) {
    throw unreadable(fuse, "is not a fuse; give its seconds (4), a range (4-5) or impact");
  }
  return [Number(shortest), Number(longest)];
}

function unreadable(text: string, cause: string): LobberError {
  return new LobberError("input", "bad-value", `${JSON.stringify(text.slice(0, 60))} ${cause}`);
}
