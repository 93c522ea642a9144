import type { Conformance } from "@lobber/ruleset-kit";
import type { Block, Page, Span } from "../page/page.js";

/** What one ruleset makes of a valid scene. */
export interface Verdict {
  readonly label: string;
  readonly status: "ok" | "refused" | "failed";
  readonly code?: string;
  readonly message?: string;
}

export interface Findings {
  readonly ok: boolean;
  readonly scene: string | undefined;
  readonly warnings: readonly string[];
  readonly rulesets: readonly Verdict[];
  readonly plugins: readonly (Conformance & {
    readonly name: string;
    readonly id: string;
    readonly warnings: readonly string[];
  })[];
}

const STATUS: Readonly<Record<Verdict["status"], Span>> = {
  ok: { text: "ok", tone: "green" },
  refused: { text: "refused", tone: "yellow" },
  failed: { text: "FAILED", tone: "red" },
};

const UNTESTED: Span = { text: "not tested", tone: "yellow" };

export function checkPage({ scene, rulesets, plugins }: Findings): Page {
  const rows = rulesets.map(({ label, status, message = "" }) => [label, STATUS[status], message]);
  return [
    ...(scene === undefined ? [] : [{ heading: `A valid scene: ${scene}` }, { rows, align: "l" }]),
    ...plugins.flatMap(({ name, id, checks, warnings }): Block[] => [
      { heading: `The ruleset ${id}, from ${name}` },
      {
        rows: checks.flatMap(({ ok, tested, title, problem, note = problem }) => [
          [tested === false ? UNTESTED : STATUS[ok ? "ok" : "failed"], title],
          ...(note === undefined ? [] : [["", { text: note, tone: "yellow" as const }]]),
        ]),
        align: "l",
      },
      ...(warnings.length > 0
        ? [
            { heading: "Likely slips" },
            { list: warnings.map((text) => ({ text, tone: "yellow" as const })) },
          ]
        : []),
    ]),
  ];
}
