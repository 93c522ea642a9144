import type { Outcome } from "@lobber/core";
import type { ComparisonEntry } from "@lobber/odds";
import type { Marks } from "./numbers.js";

/** A range or a distance. `amount` is in the view's unit. */
export interface Distance {
  readonly cells: number;
  readonly amount: number;
  readonly text: string;
}

export interface Harm extends Marks {
  readonly outcome: Readonly<Record<Outcome, number>>;
  readonly out: number;
  readonly hurt: number;
}

export interface Accuracy extends Marks {
  readonly onTarget: number;
  /** The mean miss, in the view's unit. */
  readonly miss: number;
}

/** What this throw comes to under one ruleset. */
export interface Verdict extends Marks {
  /** The mean number of enemies put out, of those `standing`. */
  readonly putOut: number;
  readonly standing: number;
  /** The least and the most that it becomes as the enemies' decisive stats change. */
  readonly low: number;
  readonly high: number;
  /** What leads to those two: "0.40 at 65 hit points", "1.30 if their kind is alien". */
  readonly restsOn: readonly string[];
  readonly friendlyRisk: number;
  readonly rolls: number;
}

export interface Contender {
  readonly entry: ComparisonEntry;
  /** Its label, short, and unlike any other's. */
  readonly name: string;
  /** The game's title, or a variant's name. */
  readonly title: string;
  /** The grenade that the game really throws, "frag, 5d6 piercing", and what at: "11 hit points". */
  readonly throws: string | undefined;
  readonly against: string | undefined;
  /** Only with the best aim. */
  readonly aimedAt: string | undefined;
  /** It has either a verdict or a problem. */
  readonly verdict: Verdict | undefined;
  readonly problem: { readonly kind: "refused" | "failed"; readonly text: string } | undefined;
  readonly warnings: readonly string[];
  /** These three follow the view's `figures`, `ranges` and `distances`. A refusal leaves a gap. */
  readonly figures: readonly (Harm | undefined)[];
  readonly accuracy: readonly (Accuracy | undefined)[];
  readonly blast: readonly (Harm | undefined)[];
}

export interface Award {
  readonly name: string;
  readonly winners: readonly Contender[];
  /** "2.00 enemies put out" */
  readonly because: string;
}

export interface ComparisonView {
  readonly contenders: readonly Contender[];
  /** `name` is the id, short, and unlike any other's. */
  readonly figures: readonly {
    readonly id: string;
    readonly team: string;
    readonly name: string;
  }[];
  readonly unit: string;
  readonly ranges: readonly Distance[];
  readonly distances: readonly Distance[];
  readonly accuracyCaption: string;
  readonly blastCaption: string;
  /** Only those that mean something. */
  readonly awards: readonly Award[];
}
