import type { Scene } from "@lobber/core";
import type { Note } from "@lobber/core/files";
import type { Aim, Odds, Spot, Varied } from "@lobber/odds";
import type { Plugin } from "../rulesets/plugins.js";

/** The texts of the table's own rulesets, by id. */
export type RulesetFiles = Readonly<Record<string, string>>;

export interface Contender {
  readonly label: string;
  readonly ruleset: string;
  readonly options?: Readonly<Record<string, unknown>>;
}

interface Contest {
  readonly scene: Scene;
  readonly contenders: readonly Contender[];
}

export type Question =
  | { readonly kind: "odds" | "aim" | "card"; readonly scene: Scene; readonly ruleset: string }
  | ({ readonly kind: "compare"; readonly bestAim: boolean } & Contest)
  | ({ readonly kind: "sweep"; readonly vary: readonly Varied[] } & Contest);

export interface Answers {
  odds: Odds;
  aim: Aim;
}

export type ToWorker =
  | { readonly plugins: readonly Plugin[] }
  | { readonly id: number; readonly question: Question; readonly files: RulesetFiles }
  | { readonly cancel: number };

export type Reply<V = unknown> =
  | { readonly done: number }
  /** An estimate, to show until the full answer comes. */
  | { readonly rough: V }
  /** The best spot so far, while the others are scored. */
  | { readonly soFar: Spot }
  | { readonly value: V }
  | { readonly problem: string; readonly isRefusal: boolean; readonly note?: Note | undefined };
