import type { z } from "zod";
import { badInput, LobberError, type Note, type Path, quote } from "../../errors.js";
import { isFields } from "../../json.js";
import { grouped } from "../../limits.js";
import { tidy } from "./tidy.js";

type Issue = z.core.$ZodIssue;

export interface Validated<V> {
  /** What was written, in the schema's own spelling. */
  readonly written: unknown;
  /** The same with its defaults. */
  readonly value: V;
}

/** Reads a value as people write it. An error names the path of the first fault, and its cause. */
export function validate<V>(schema: z.ZodType<V>, input: unknown, path: Path = []): Validated<V> {
  return naming(() => {
    const written = tidy(schema, input, path);
    const hidden = hasProtoKey(written);
    const parsed = schema.safeParse(hidden ? renamed(written, "__proto__", STAND_IN) : written, {
      error: explain,
      jitless: true,
    });
    if (!parsed.success) throw fromIssue(parsed.error.issues[0] as Issue, path);
    return {
      written,
      value: hidden ? (renamed(parsed.data, STAND_IN, "__proto__") as V) : parsed.data,
    };
  });
}

/** Runs checks whose messages are about a path, and puts that path in front. */
export function naming<V>(check: () => V): V {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof LobberError) || error.path === undefined) throw error;
    throw invalid(error.code, error.note, error.path);
  }
}

/** An error about one value, whose message starts with its path. */
export function invalid(code: string, cause: string | Note, path: Path): LobberError {
  const note = typeof cause === "string" ? { text: cause } : cause;
  return badInput(code, { ...note, about: path }, path);
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  if (input === undefined) return "is missing";
  if (issue.code === "invalid_type") {
    return issue.expected === "int"
      ? `must be a whole number, not ${quote(input)}`
      : `cannot be ${quote(input)}`;
  }
  if (issue.code !== "too_big" && issue.code !== "too_small") return undefined;
  const [bound, strictly, loosely] =
    issue.code === "too_big"
      ? [issue.maximum, "under", "at most"]
      : [issue.minimum, "over", "at least"];
  const limit = `${issue.inclusive === false ? strictly : loosely} ${grouped(Number(bound))}`;
  if (issue.origin === "array") return `must have ${limit} entries`;
  if (issue.origin === "string")
    return input === "" ? "cannot be empty" : `must have ${limit} characters`;
  return `must be ${limit}, not ${quote(input)}`;
}

function fromIssue(issue: Issue, base: Path): LobberError {
  const path = [...base, ...(issue.path as Path)];
  if (issue.code === "invalid_key" && issue.issues[0]) return fromIssue(issue.issues[0], path);
  if (issue.code === "invalid_union") {
    const isOtherForm = (first: Issue | undefined): boolean =>
      first?.path.length === 0 &&
      (first.code === "invalid_value" || first.message.startsWith("cannot be"));
    const [nearest] = issue.errors.find(([first]) => !isOtherForm(first)) ?? issue.errors[0] ?? [];
    if (nearest) return fromIssue(nearest, path);
  }
  return badInput(
    issue.message.includes("the limit of") ? "limit" : "bad-value",
    issue.message,
    path,
  );
}

// zod drops a key named __proto__, which is an ordinary id here, so it goes through under another name.
const STAND_IN = "\u0000__proto__";

function hasProtoKey(value: unknown): boolean {
  return (
    isFields(value) && (Object.hasOwn(value, "__proto__") || Object.values(value).some(hasProtoKey))
  );
}

function renamed(value: unknown, from: string, to: string): unknown {
  if (!isFields(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [
    key === from ? to : key,
    renamed(item, from, to),
  ]);
  return Object.fromEntries(entries);
}
