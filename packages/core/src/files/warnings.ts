import { type Note, type Path, quote, worded } from "../errors.js";
import { POSTURES } from "../ruleset/figure.js";
import type { Ruleset } from "../ruleset/ruleset.js";
import { arrivalsOf } from "../scene/arrivals.js";
import type { Layout } from "../scene/layout.js";
import type { FilledScene } from "../scene/schema.js";
import type { SourceDocument } from "./read/document.js";
import { editDistance, looseName, suggest } from "./read/suggest.js";

/** Told of something in a scene that is valid, but is probably not what was meant. */
export type Warn = (message: string, path: Path, note: Note) => void;

function report(warn: Warn, note: Note, path: Path): void {
  warn(worded(note), path, note);
}

/** A comment made of a map's marks, with at least two that are not letters. */
const MAP_ROW = /^\s*(?:map: +(?:\|[-+]? +)?)?(#\p{L}*[#.~+/*][#.~+/*\p{L}]*)\s*$/iu;
const NUMBER_SIGN = /^[ -]*(id|team|title): +([^#"'\s][^#]*?) +(#\d\S*)/i;

/** Finds text that YAML has dropped because it starts with #. Each message names its line. */
export function warnOfComments({ format, text, file, value }: SourceDocument, warn: Warn): void {
  if (format !== "yaml" || !text.includes("#")) return;
  const lines = text.split("\n");
  const say = (index: number, cause: string, path: Path): void =>
    report(warn, { place: `${file}, line ${index + 1}`, text: cause }, path);

  const read = /#\d/.test(text) ? JSON.stringify(value) : "";
  lines.forEach((line, index) => {
    const [, key, kept, lost] = (line.length < 500 && NUMBER_SIGN.exec(line)) || [];
    // The line could be part of a longer text, which YAML has kept whole.
    if (kept === undefined || read.includes(`${kept} ${lost}`)) return;
    const cause = `YAML takes ${quote(lost)} for a comment, so the ${key} is only ${quote(kept)}`;
    say(index, `${cause}. Put quotes round the whole of it`, []);
  });

  const head = lines.findIndex((line) => /^ *map *:/i.test(line));
  const lost = head === -1 ? undefined : lostRow(lines, head);
  if (lost === undefined) return;
  const cause = `YAML takes this row of the map for a comment, since it starts with #`;
  say(lost.index, `${cause}. ${lost.fix}`, ["map"]);
}

function lostRow(lines: string[], head: number): { index: number; fix: string } | undefined {
  const indentOf = (line: string): number => line.search(/\S/);
  const heading = lines[head] as string;
  const hasBar = /: +(&\S+ +)?[|>]/.test(heading);
  const noBar = "Write map: | and indent every row below it";
  if (MAP_ROW.test(heading)) return { index: head, fix: noBar };
  // Under a bar, rows are kept for as long as they are indented as far as the first.
  let margin: number | undefined;
  for (let index = head + 1; index < lines.length; index++) {
    const line = lines[index] as string;
    const indent = indentOf(line);
    if (indent === -1) continue;
    const isOutside = indent <= indentOf(heading);
    // After a gap, a line of signs at the margin is a divider.
    if (isOutside && (line[indent] !== "#" || lines[index - 1]?.trim() === "")) return undefined;
    margin ??= isOutside ? Infinity : indent;
    if (hasBar && indent >= margin) continue;
    if (MAP_ROW.test(line))
      return { index, fix: hasBar ? "Indent every row of the map alike" : noBar };
  }
  return undefined;
}

/** Finds teams whose names look like two spellings of one. */
export function warnOfTeams(layout: Layout, warn: Warn): void {
  const teams = new Map<string, Path>();
  for (const { id, team, path } of [...layout.figures, ...arrivalsOf(layout.actions)])
    if (team !== id && !teams.has(team)) teams.set(team, [...path, "team"]);
  const earlier: { team: string; bare: string }[] = [];
  for (const [team, path] of teams) {
    const bare = bareName(team);
    const twin = earlier.find((other) => other.bare === bare || isSlip(other.bare, bare));
    earlier.push({ team, bare });
    if (twin === undefined) continue;
    const cause = /[“”‘’„«»]/.test(team + twin.team) ? ", since YAML keeps curly quotes" : "";
    const text = `is ${quote(team)}, which is not the same team as ${quote(twin.team)}${cause}. If they are friends, spell both alike`;
    report(warn, { about: path, text }, path);
  }
}

/** Without case, accents, punctuation or leading zeros. */
function bareName(name: string): string {
  const bare = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<!\d)0+(?=\d)|[\u0300-\u036f\p{Cf}\p{Z}]|(?!(?<=\d)\.\d|-\d)\p{P}/gu, "");
  return bare || name;
}

/** A letter dropped, doubled or swapped. One that is replaced usually tells teams apart: A and B. */
function isSlip(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (long.length < 4 || long.length > 40 || long.length - short.length > 1) return false;
  if (!/^[a-z]+$/.test(a + b) || a[0] !== b[0]) return false;
  if (long.startsWith(short)) return long.endsWith("s") || long.endsWith("e");
  const sorted = (name: string): string => [...name].sort().join("");
  return editDistance(a, b) === 1 && (a.length !== b.length || sorted(a) === sorted(b));
}

/** Finds conditions that none of the rulesets has. */
export function warnOfConditions(
  scene: FilledScene,
  rulesets: readonly Ruleset[],
  warn: Warn,
): void {
  if (rulesets.length === 0) return;
  const known = [...new Set(rulesets.flatMap(({ conditions = [] }) => conditions))];
  const met = new Set(known.map(looseName));
  const states = [
    ...scene.figures.map(({ state }, i) => ({ state, at: ["figures", i] })),
    ...(scene.actions ?? []).map(({ add, set }, i) => ({
      state: (add ?? set)?.state,
      at: ["actions", i, add ? "add" : "set"],
    })),
  ];
  for (const { state, at } of states)
    state?.conditions?.forEach((condition, i) => {
      const name = typeof condition === "string" ? condition : condition.name;
      // A house rule may give a condition of its own.
      if (met.has(looseName(name)) || JSON.stringify(scene.rules ?? {}).includes(quote(name)))
        return;
      met.add(looseName(name));
      const posture = POSTURES.find((each) => each === looseName(name));
      const path = [...at, "state", "conditions", i];
      const under = rulesets.length === 1 ? rulesets[0]?.meta.id : "any of the rulesets";
      const fix = posture ? `Write posture: ${posture}` : known.length ? suggest(name, known) : "";
      const text = `${quote(name)} is not a condition of ${under}, so no rule acts on it. ${fix}`;
      report(warn, { about: path, text: text.trim() }, path);
    });
}
