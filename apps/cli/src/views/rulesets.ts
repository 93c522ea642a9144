import { isFields } from "@lobber/core/json";
import type { Block, Item, Page } from "../page/page.js";
import type { Description, Key, Outline } from "../rulesets/describe.js";
import { assumptionBlocks, withOption } from "./assumptions.js";

export function shelfPage(rulesets: readonly Outline[], usualIds: readonly string[]): Page {
  const listed = (isUsual: boolean): Item[] =>
    rulesets
      .filter(({ id }) => usualIds.includes(id) === isUsual)
      .flatMap(({ id, title, version, summary }) => [
        { text: `${id}: ${title}`, tone: "bold", aside: version },
        ...(summary ? [{ text: summary, depth: 1 }] : []),
      ]);
  return [
    { outline: listed(true) },
    { text: "These load when they are named. compare --all and check --all include them." },
    { outline: listed(false) },
    { text: "For one's options, grenades, rulings and assumptions: lobber rulesets ID" },
  ];
}

export function rulesetPage(ruleset: Description): Page {
  const { id, title, version, summary, source, rulings, deliveries, conditions } = ruleset;
  const grenades = Object.entries(ruleset.grenades).map(([name, card]) => [
    name,
    typeof card === "string" ? `the same as ${card}` : written(card).replace(/^\{|\}$/g, ""),
  ]);
  return [
    { title: `${title} (${id} ${version})` },
    ...(summary ? [{ text: summary }] : []),
    { text: `Source: ${source}` },
    ...keyBlocks(`Options (rules.${id}, or -r ${id}:key=value)`, ruleset.options),
    ...keyBlocks(`Stats (a figure's rules.${id}, --thrower or --target)`, ruleset.figure),
    ...keyBlocks(`Declarations (a throw's rules.${id}, or --with)`, ruleset.throw),
    ...keyBlocks(`Walls (a wall's rules.${id})`, ruleset.wall),
    ...keyBlocks(`Counters (a figure's state.rules.${id})`, ruleset.counters),
    { heading: "Grenades (--grenade)" },
    { rows: grenades, align: "l" },
    {
      text: `Deliveries: ${deliveries.join(", ")}. Conditions: ${conditions.join(", ") || "none"}.`,
    },
    ...(rulings.length > 0
      ? [
          { heading: "Rulings, where the source is silent or unclear" },
          { list: rulings.map((ruling) => withOption(ruling, id)) },
        ]
      : []),
    ...assumptionBlocks(ruleset.assumptions, id),
  ];
}

function keyBlocks(heading: string, keys: readonly Key[]): Block[] {
  if (keys.length === 0) return [];
  const rows = keys.map(({ key, description, values, default: usual }) => {
    const shown = usual === undefined ? "" : written(usual);
    const byDefault = ["", "{}", "[]"].includes(shown) ? "" : `; by default ${shown}`;
    const sentence = description && `${description.replace(/\.$/, "")}. `;
    return [{ text: key, tone: "cyan" as const }, `${sentence}(${values}${byDefault})`];
  });
  return [{ heading }, { rows, align: "l" }];
}

/** A value as a scene would write it on one line. */
function written(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (!isFields(value)) return String(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{${entries.map(([key, item]) => `${key}: ${written(item)}`).join(", ")}}`;
}
