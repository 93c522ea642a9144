import { LobberError } from "@lobber/core";
import type { Path } from "@lobber/core/files";
import { grouped } from "@lobber/core/files";
import { FILE_LIMITS } from "../limits.js";
import { mistake } from "../mistake.js";

/**
 * Counts the parts of formulas as terms are written out, so that no file can grow without end. It also
 * keeps the mistakes that compiling has gone on past, so that all can be told at once.
 */
export class Budget {
  readonly mistakes: LobberError[] = [];
  private spent = 0;
  private spentOnGrenade = 0;

  recovering<V>(standIn: V, compile: () => V): V {
    try {
      return compile();
    } catch (error) {
      if (!(error instanceof LobberError) || error.code === "limit" || error.code === "endless")
        throw error;
      if (!this.mistakes.some(({ message }) => message === error.message))
        this.mistakes.push(error);
      return standIn;
    }
  }

  beginGrenade(): void {
    this.spentOnGrenade = 0;
  }

  /** One part of the grenade in hand. */
  spend(at: { readonly path: Path }): void {
    if (++this.spentOnGrenade > FILE_LIMITS.partsOfGrenade)
      tooLarge(at, FILE_LIMITS.partsOfGrenade);
    this.charge(at, 1);
  }

  charge(at: { readonly path: Path }, parts: number): void {
    this.spent += parts;
    if (this.spent > FILE_LIMITS.partsOfFile) tooLarge(at, FILE_LIMITS.partsOfFile);
  }
}

function tooLarge(at: { readonly path: Path }, limit: number): never {
  return mistake(at, `the rules grow past the limit of ${grouped(limit)} parts`, "limit");
}
