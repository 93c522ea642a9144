import type { DeviationContext, Landing } from "@lobber/core";
import { quote, suggest } from "@lobber/core/files";
import { Budget } from "../formula/budget.js";
import { mistake } from "../mistake.js";
import { CARD_RULES, type RulesetFile } from "../schema.js";
import type { FileTypes } from "../types.js";
import { FileBlast } from "./blast.js";
import { type Book, bookOf } from "./book.js";
import type { FileCard } from "./cards.js";
import { munitionOf } from "./grenade.js";
import type { Inputs } from "./inputs.js";
import { rangeModifierIn } from "./range.js";
import { compileScatter } from "./scatter.js";
import { compileThrow, type ThrowRules } from "./throw.js";
import { compileWalls, type WallRules } from "./walls.js";

/** All the rules of one grenade, in one grade, by one delivery. */
export interface Plan {
  readonly key: string;
  readonly card: FileCard;
  readonly thrown: ThrowRules;
  readonly blast: FileBlast;
  readonly walls: WallRules | undefined;
  scatter(context: DeviationContext<FileTypes>): Landing<FileTypes>;
}

/** A file's rules, compiled. Every mistake that they can have has been found by now. */
export interface Program {
  readonly book: Book;
  readonly plans: ReadonlyMap<string, Plan>;
  planFor(grenade: string, grade: number, launched: boolean): Plan;
}

/** It goes on past a mistake where it can, and then raises all that it has found. */
export function compileProgram(file: RulesetFile, inputs: Inputs): Program {
  const budget = new Budget();
  let program: Program | undefined;
  try {
    program = programOf(bookOf(file, inputs, budget));
  } catch (error) {
    // A mistake that stops compiling may only follow from earlier ones, so it is told only if it is
    // the first.
    if (budget.mistakes.length === 0) throw error;
  }
  const [first, ...others] = budget.mistakes;
  if (first) throw Object.assign(first, { others });
  return program as Program;
}

function programOf(book: Book): Program {
  const { inputs } = book;
  const { all, grades } = book.cards;
  // Each plan costs something even with no formulas. Paying first refuses a huge file before any work.
  const names = inputs.stats.length + inputs.declarations.length + book.cards.valueKeys.length;
  const plansBy = (launched: boolean): Plan[][] => {
    book.budget.charge({ path: ["grenades"] }, all.length * grades * (200 + 10 * names));
    return all.map((card) => plansOf(book, card, launched));
  };
  const byHand = plansBy(false);
  const byLauncher = book.needs.has("launcher") ? plansBy(true) : byHand;
  const places = new Map(all.map(({ id }, place) => [id, place]));
  return {
    book,
    plans: new Map([...byHand, ...byLauncher].flat().map((plan) => [plan.key, plan])),
    planFor: (grenade, grade, launched) =>
      (launched ? byLauncher : byHand)[places.get(grenade) ?? 0]?.slice(0, grade).at(-1) as Plan,
  };
}

function plansOf(book: Book, card: FileCard, launched: boolean): Plan[] {
  return Array.from({ length: card.grades }, (_, i) => {
    book.budget.beginGrenade();
    const key = `${card.id} ${i + 1}${launched ? " launched" : ""}`;
    const munition = munitionOf(book, card, i + 1, launched);
    const thrown = compileThrow(munition);
    const blast = new FileBlast(key, munition, thrown);
    const walls = compileWalls(munition, thrown, blast);
    if (blast.intercepts) book.needs.add("intercept");
    const hasMiss = (card.keys("miss") ?? book.keys("miss")) !== undefined;
    if (thrown.roll && !hasMiss && !thrown.blastFacts.has("hit"))
      mistake(
        thrown.roll,
        "nothing says what a miss does. Add miss: { direction: d12, distance: d6 }, or use hit in the blast",
      );
    return {
      key,
      card,
      thrown,
      blast,
      walls,
      scatter: compileScatter(munition, thrown, blast.asked.target),
    };
  });
}

/**
 * Refuses a card's key or a range that no formula reads, since it would otherwise quietly do
 * nothing.
 */
export function checkAllRead({ book }: Program): void {
  for (const card of book.cards.all) checkRead(book, card);
  const added = book.asked.range ? undefined : rangeModifierIn(book.keys("throw"));
  if (added)
    mistake(added, "is never used. Add range to the roll, or to the number that the roll needs");
}

function checkRead({ read }: Book, { values, keys }: FileCard): void {
  for (const [key, value] of values) {
    if (read.has(key)) continue;
    const hint = suggest(key, [...read, ...CARD_RULES]);
    const cause = `no formula uses ${quote(`grenade.${key}`)}`;
    mistake(
      value,
      hint.startsWith("Did") ? `${cause}. ${hint}` : `${cause}; use it in a step, or delete it`,
      "unknown-key",
    );
  }
  const effect = keys("effect");
  if (effect && !read.has("effect"))
    mistake(effect, "never happens, since no step of the blast is grenade.effect");
}
