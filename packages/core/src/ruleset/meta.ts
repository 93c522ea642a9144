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
