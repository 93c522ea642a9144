const TITLES = {
  shape: "It is a ruleset, and needs nothing from a scene",
  names: "Every stage has a name that Lobber knows",
  descriptions: "Every option has a description",
  playable: "Each grenade and delivery can be used, and someone is affected",
  stages: "No stage fails or returns nonsense",
  repeatable: "The same inputs and dice give the same result",
  inputs: "No stage changes its inputs",
  json: "Everything that it hands on is JSON",
  log: "No result depends on the log",
  dice: "Readings and blocks are used as exact odds need",
  walls: "No grenade passes through a wall",
  odds: "Exact odds agree with real throws",
};

export type CheckId = keyof typeof TITLES;

export interface Check {
  /** Stable, for programs: `repeatable`, `walls`... Later versions may add more. */
  readonly id: string;
  readonly title: string;
  readonly ok: boolean;
  /** The first fault found, or why the check could not be made. */
  readonly problem?: string;
  /** False if there was nothing to test it on. That is no fault, so it is still `ok`. */
  readonly tested?: false;
  /** Why it was not tested, or not in full. */
  readonly note?: string;
}

export interface Conformance {
  readonly ok: boolean;
  readonly checks: readonly Check[];
}

/** The first problem found under each check. A check passes only if it was really made. */
export class Findings {
  /** The scene in play, in words. */
  where = "";
  private readonly problems = new Map<CheckId, string>();
  private readonly made = new Set<CheckId>();
  private readonly notes = new Map<CheckId, Pick<Check, "tested" | "note">>();

  add(id: CheckId, problem: string | undefined, where = this.where): void {
    if (problem === undefined || this.has(id)) return;
    this.problems.set(
      id,
      where === "" ? problem : `${problem.replace(/\.$/, "")}. Seen with ${where}`,
    );
  }

  has(id: CheckId): boolean {
    return this.problems.has(id);
  }

  /** Counts these checks as not made. */
  discard(...ids: CheckId[]): void {
    for (const id of ids) {
      this.problems.delete(id);
      this.made.delete(id);
    }
  }

  haveMade(...ids: CheckId[]): void {
    for (const id of ids) this.made.add(id);
  }

  remark(id: CheckId, note: string): void {
    this.notes.set(id, { note });
  }

  leaveUntested(id: CheckId, note: string): void {
    this.notes.set(id, { tested: false, note });
  }

  report(): Conformance {
    const checks = (Object.keys(TITLES) as CheckId[]).map((id): Check => {
      const unmade = this.made.has(id) ? undefined : "not checked: mend the other failures first";
      const problem = this.problems.get(id) ?? unmade;
      const title = TITLES[id];
      if (problem !== undefined) return { id, title, ok: false, problem };
      return { id, title, ok: true, ...this.notes.get(id) };
    });
    return { ok: checks.every(({ ok }) => ok), checks };
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
