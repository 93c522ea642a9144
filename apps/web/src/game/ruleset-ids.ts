import type { Scene } from "@lobber/core";
import { type Config, listLetters, withConfig } from "@lobber/core/files";
import { isFields } from "@lobber/core/json";
import { changesBetween, withChanges } from "./changes.js";
import type { Table } from "./table.js";

// Stats and options are filed under a ruleset's id, so they must follow when that id changes.

/** Any part of a table, with all that was filed under one id now under the other. */
function refiled<V>(part: V, from: string, to: string): V {
  const within = (value: unknown, key: unknown): unknown => {
    if (value === from && (key === "ruleset" || key === "games")) return to;
    if (Array.isArray(value))
      return value.map((item, i) =>
        key === "path" && item === from && value[i - 1] === "rules" ? to : within(item, key),
      );
    if (!isFields(value)) return value;
    // An edit or a change holds the value that belongs at the end of its path.
    const last = Array.isArray(value.path) ? value.path.at(-1) : undefined;
    const entries = Object.entries(value).map(([name, inner]) => [
      name === from && key === "rules" ? to : name,
      within(inner, name === "value" ? last : name),
    ]);
    return Object.fromEntries(entries);
  };
  return within(part, undefined) as V;
}

/** A scene in which a second ruleset has the stats and options of a first, the config's included. */
export function withStatsCopied(scene: Scene, config: Config, from: string, to: string): Scene {
  const whole = withConfig(scene, config);
  const copies = changesBetween(whole, refiled(whole, from, to)).filter(
    ({ path, value }) => path.includes(to) && value !== undefined,
  );
  return copies.length > 0 ? withChanges(listLetters(scene), copies) : scene;
}

/** The same table and the same fight, after its ruleset file has been given another id. */
export function withRulesetRenamed(table: Table, config: Config, to: string): Table {
  const { ruleset: from, steps, asked, compare } = table;
  const start = withStatsCopied(table.start, config, from, to);
  return { ...table, ...refiled({ ruleset: from, start, steps, asked, compare }, from, to) };
}
