export interface RulesetMeta {
  /** Lower-case letters, digits and hyphens. It is the key under `rules` and the value of `-r`. */
  readonly id: string;
  readonly title: string;
  readonly version: string;
  readonly apiVersion: number;
  /** The earliest version of Lobber that has all that it uses, such as "0.1.1". */
  readonly requires?: string;
  /** A sentence on how it plays, for someone choosing a system. */
  readonly summary?: string;
  /** Where the rules come from, with credit. */
  readonly source: string;
  readonly rulings?: readonly Ruling[];
  readonly assumptions?: readonly Assumption[];
  /** The stats of the targets that a comparison's verdict rests on, with the values to try. */
  readonly decisive?: readonly { readonly stat: string; readonly values: readonly unknown[] }[];
  /** The stat that holds a thrower's own number, which `--skill 12` sets. By default, there is none. */
  readonly skill?: { readonly hand: string; readonly launcher?: string };
  /** Without it, a throw with no scene takes lengths as they are typed. */
  readonly measure?: Measure;
  readonly hitPoints?: HitPoints;
  /** The few options that tables really change. A form shows them first, and folds the rest. */
  readonly commonOptions?: readonly string[];
}

/** How a game measures. One that counts squares or inches of no stated length takes a cell for one. */
export interface Measure {
  readonly unit: "ft" | "yd" | "m" | "square" | "inch";
  /** The length of its square, such as "5 ft", if it takes any cell to be one square. */
  readonly square?: string;
  /** The length that an inch on the table stands for, such as "2 yd". */
  readonly inch?: string;
  /** The scene option that gives the inch another length. */
  readonly option?: string;
}

/** The stat that says how much harm a figure can take. A comparison names it, and tries its range. */
export interface HitPoints {
  readonly stat: string;
  /** The stat that stands in for it in a figure that has none. */
  readonly orElse?: string;
  /** The path of the scene option that says what a figure with no stats has: "defaults.hp". */
  readonly option?: string;
  /** In the game's own words, as it follows a number: "hit points". */
  readonly label: string;
  /** What an ordinary guard has, which is what a figure with no stats has. */
  readonly guard: number;
  readonly veteran: number;
}

/** A choice made where the source is silent or can be read two ways. */
export interface Ruling {
  readonly text: string;
  /** The scene option that offers another reading. */
  readonly option?: string;
}

/** A stand-in for a rule that the source uses but does not print. */
export interface Assumption {
  /** What the rules pass to `assume`. */
  readonly id: string;
  readonly text: string;
  /** The scene option that replaces it. */
  readonly option?: string;
  /** A generic kind of grenade. Any throw of that kind leans on this, until its option is given. */
  readonly kind?: string;
  /**
   * Once some of its option is given, a result says only the parts that are left. `replacedBy` lists
   * paths within the option, with `*` for any key. Without parts, the keys that are left are listed.
   */
  readonly parts?: readonly { readonly text: string; readonly replacedBy: readonly string[] }[];
}
