import { LobberError, parseDice } from "@lobber/core";
import { totalRange } from "@lobber/core/dice";
import { type Path, quote, suggest } from "@lobber/core/files";
import { type Fields, isFields } from "@lobber/core/json";
import type { Written } from "./mistake.js";
import { rowsOf } from "./rules/spans.js";
import type { RulesetFile } from "./schema.js";
import { conditionsIn, partsOf, wordsOf } from "./text.js";

/** Something in a file that is allowed, but can never happen, is never read, or has no value there. */
interface Slip {
  readonly path: Path;
  readonly text: string;
}

type Words = ReturnType<typeof wordsOf>;

export function slipsIn(file: RulesetFile): Slip[] {
  const groups = partsOf(file).filter((part): part is Written<Fields> => isFields(part.value));
  const words = wordsOf(file);
  const has = (key: string, test = (_path: Path): boolean => true): boolean =>
    groups.some(({ value, path }) => value[key] !== undefined && test(path));
  const inThrow = (path: Path): boolean => ["throw", "launcher"].includes(String(path.at(-1)));
  const hasRoll = has("roll", inThrow);
  const mayBe = (degree: string, by: string): boolean =>
    has(`${degree}If`) ||
    words.some(({ word, path }) => path.includes("naturals") && [degree, by].includes(word));
  const degrees = { critical: mayBe("critical", "better"), fumble: mayBe("fumble", "worse") };
  const checks = groups.filter(({ value }) => (value.check ?? value.save) !== undefined);
  const isInCheck = (path: Path): boolean =>
    path[0] === "checks" ||
    path[0] === "terms" ||
    checks.some((check) => isWithin(path, check.path));

  const valueless = words.flatMap(({ word, path }): Slip[] => {
    if (path.includes("naturals") || path.includes("choices")) return [];
    const lacks =
      (["natural", "margin"].includes(word) &&
        !hasRoll &&
        !isInCheck(path) &&
        "the throw has no roll. To use the dice of a step, roll them under a name: { roll: 2d10, as: dice }") ||
      ((word === "critical" || word === "fumble") &&
        !degrees[word] &&
        `no ${word}If or naturals says when a throw is one`) ||
      (word === "launched" && !has("launcher") && "the throw has no launcher") ||
      (word === "age" && !path.includes("cloud") && path[0] !== "terms" && "only a cloud has one");
    return lacks ? [{ path, text: `${quote(word)} is always 0 here, since ${lacks}` }] : [];
  });
  const unreached = groups.flatMap(({ value, path }): Slip[] => [
    ...(["critical", "fumble"] as const)
      .filter(
        (key) =>
          value[key] !== undefined &&
          !degrees[key] &&
          (inThrow(path) || checks.some((check) => check.value === value)),
      )
      .map((key) => ({
        path: [...path, key],
        text: `never happens, since no ${key}If or naturals says when`,
      })),
    ...(value.miss !== undefined && !hasRoll && path.length <= 2 && path[0] !== "stats"
      ? [{ path: [...path, "miss"], text: "never happens, since the throw has no roll" }]
      : []),
    ...rowsIn({ value, path }),
  ]);
  return [
    ...valueless,
    ...unreached,
    ...afterTheEnd(file),
    ...ungiven(file),
    ...unread(file, words),
    ...outcomesWithoutDamage(file, words),
    ...rolledTwice(file, words),
  ];
}

const isWithin = (path: Path, outer: Path): boolean => outer.every((key, i) => path[i] === key);

/** The rows of a table or of `naturals` that plain dice cannot come to, and gaps between a table's rows. */
function rowsIn({ value, path }: Written<Fields>): Slip[] {
  const key = isFields(value.table) ? "table" : "naturals";
  const roll = String(value.roll ?? value.check ?? value.save);
  const range =
    isFields(value[key]) &&
    rangeOf(key === "table" ? roll : roll.replace(/ *[-+] *[a-z]\w+/gi, ""));
  if (!range) return [];
  const [lowest, highest] = range;
  const rows = rowsOf({ value: value[key] as Fields, path: [...path, key] }).sort(
    (a, b) => a.low - b.low,
  );
  return rows.flatMap(({ low, high, entry }, i): Slip[] => {
    const hint = low === 0 ? `. A die's 0 is its highest face, so write ${highest}` : "";
    if (high < lowest || low > highest)
      return [
        {
          path: entry.path,
          text: `is never rolled, since ${roll} comes to ${lowest} to ${highest}${hint}`,
        },
      ];
    const from = (rows[i - 1]?.high ?? low) + 1;
    if (key !== "table" || from >= low || from < lowest) return [];
    const gap = from === low - 1 ? from : `${from}-${low - 1}`;
    return [
      {
        path: entry.path,
        text: `follows a gap: a roll of ${gap} does nothing. If that is meant, give it a row with a note`,
      },
    ];
  });
}

function rangeOf(roll: string): [number, number] | undefined {
  try {
    const spec = parseDice(roll);
    const [lowest, highest] = totalRange(spec);
    return spec.count > 0 ? [lowest + spec.add, highest + spec.add] : undefined;
  } catch (error) {
    if (error instanceof LobberError) return undefined;
    throw error;
  }
}

/** A step after one that always stops, or a row of a scatter after one that always holds. */
function afterTheEnd(file: RulesetFile): Slip[] {
  return partsOf(file).flatMap(({ value, path }) => {
    if (!Array.isArray(value) || path.at(-1) === "choices") return [];
    const isScatter = path.at(-1) === "miss" || path.at(-1) === "hit";
    const last = value.findIndex((item) =>
      isScatter ? isFields(item) && item.if === undefined : item === "stop" || item === "unharmed",
    );
    const cause = isScatter
      ? "the row before it has no if"
      : "the step before it always ends the steps";
    return last >= 0 && last < value.length - 1
      ? { path: [...path, last + 1], text: `is never reached, since ${cause}` }
      : [];
  });
}

function ungiven(file: RulesetFile): Slip[] {
  const given = conditionsIn(file);
  const declared = Object.keys(file.conditions ?? {});
  return declared
    .filter((name) => !given.some(({ value }) => value === name))
    .map((name) => {
      const near = given.find(
        ({ value }) => !declared.includes(value) && suggest(value, [name]).startsWith("Did"),
      );
      return near
        ? {
            path: near.path,
            text: `${quote(near.value)} is not among the file's conditions, and so does nothing. Did you mean ${quote(name)}?`,
          }
        : { path: ["conditions", name], text: "never happens, since no step gives it" };
    });
}

function unread(file: RulesetFile, words: Words): Slip[] {
  const read = new Set(words.map(({ word }) => word));
  return (["stats", "options", "declarations", "terms"] as const).flatMap((group) =>
    Object.keys(file[group] ?? {})
      .filter((name) => !read.has(name))
      .map((name) => ({ path: [group, name], text: "is never used by any formula" })),
  );
}

function outcomesWithoutDamage(file: RulesetFile, words: Words): Slip[] {
  return (["down", "dead"] as const).flatMap((key) => {
    const used = words
      .filter(({ path }) => isWithin(path, ["outcome", key]))
      .map(({ word }) => word);
    const asksOfDamage = (word: string): boolean =>
      ["damage", "blow", "total"].includes(word) || word in (file.terms ?? {});
    const state = used.find((word) => word === "has" || word in (file.counters ?? {}));
    const text = `is asked only after damage, so ${state === "has" ? "a condition" : state} alone never brings it about. Add a step such as { if: ${file.outcome?.[key]}, then: ${key} }`;
    return state && !used.some(asksOfDamage) ? { path: ["outcome", key], text } : [];
  });
}

/** A term is worked out afresh at each use, so one with dice that a step tests is not the one that it then uses. */
function rolledTwice({ terms = {} }: RulesetFile, words: Words): Slip[] {
  return words.flatMap(({ word, path }) => {
    if (path.at(-1) !== "if" || !/\b\d*d[\d%F[(]/.test(terms[word] ?? "")) return [];
    const uses = words.filter(
      (other) => other.word === word && isWithin(other.path, path.slice(0, -1)),
    );
    const text = `rolls ${word} again each time that it is used. To roll it once, begin with { roll: ${word}, as: rolled }`;
    return uses.length > 1 ? { path, text } : [];
  });
}
