import { LobberError, parseDice } from "@lobber/core";
import { DAMAGE_TYPES, type DamageType } from "./tables.js";

export interface Damage {
  readonly dice: string;
  readonly type: DamageType;
  /** In yards. */
  readonly radius: number;
}

/** What a stat line such as "4d cr ex [2d]" says. */
export interface Charge {
  readonly concussion: Damage;
  readonly greatest: number;
  readonly divisor: number;
  readonly fragments: Damage | undefined;
  /** The larger of the two radii. */
  readonly radius: number;
}

const DICE = String.raw`(\d{1,4}d6?(?: ?[-+] ?\d{1,4})?(?: ?x ?\d{1,3})?)`;
const TYPE = "(?: ?(cr|cut|burn))?";
const STAT_LINE = new RegExp(
  String.raw`^${DICE}(?: ?\((\d{1,3}(?:\.\d{1,2})?)\))?${TYPE}(?: ?ex)?(?: ?\[ ?${DICE}${TYPE} ?\])?${TYPE}(?: ?ex)?$`,
);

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
  const text = line
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[−–]/g, "-")
    .replace(/[×*]/g, "x");
  const [, dice, divisor = "1", before, fragmentDice, fragmentType = "cut", after] =
    STAT_LINE.exec(text) ?? [];
  if (dice === undefined || Number(divisor) === 0 || (before && after)) {
    throw unreadable(
      line,
      "is not a stat line; write it like 4d cr ex [2d], with cr, cut or burn as the types",
    );
  }
  const { count, add, times } = parseDice(dice);
  const concussion = damageOf(dice, before ?? after ?? "cr", 2);
  const fragments =
    fragmentDice === undefined ? undefined : damageOf(fragmentDice, fragmentType, 5);
  const radius = Math.max(concussion.radius, fragments?.radius ?? 0);
  return {
    concussion,
    greatest: (6 * count + add) * times,
    divisor: Number(divisor),
    fragments,
    radius,
  };
}

function damageOf(dice: string, type: string, yardsPerDie: number): Damage {
  const { count, times } = parseDice(dice);
  return {
    dice,
    type: DAMAGE_TYPES.find((known) => known === type) ?? "cr",
    radius: count * times * yardsPerDie,
  };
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
