import type { Ruleset } from "@lobber/core";
import { configSchema, sceneSchema } from "@lobber/core/files";
import { isFields } from "@lobber/core/json";
import {
  type Field,
  fieldsOf,
  type JsonSchema,
  rulesetFields,
  rulesOf,
} from "@lobber/core/plugins";
import { grenadesOf } from "@lobber/core/runner";
import { GAMES } from "@lobber/games";
import aliens from "@lobber/ruleset-aliens";
import frag from "@lobber/ruleset-frag";
import grit from "@lobber/ruleset-grit";
import gurps from "@lobber/ruleset-gurps";
import unit9 from "@lobber/ruleset-unit9";

const RULESETS: readonly Ruleset[] = [
  gurps,
  frag,
  grit,
  aliens,
  unit9,
  ...(await Promise.all(Object.values(GAMES).map((game) => game.load()))),
];

/** A page with each of its `generated` blocks filled from the schemas. */
export function withReference(page: string): string {
  return page.replace(
    /(<!-- generated: (.+?) -->)[\s\S]*?(<!-- \/generated -->)/g,
    (_, open, name: string, close) => `${open}\n\n${block(name)}\n\n${close}`,
  );
}

function block(name: string): string {
  const [kind, subject] = name.split(" ");
  const ruleset = RULESETS.find(({ meta }) => meta.id === subject);
  if (kind === "ruleset" && ruleset) return rulesetReference(ruleset);
  if (kind === "config") return fieldTable(fieldsOf(configSchema()));
  if (kind === "scene")
    return fieldTable((subject?.split(".") ?? []).reduce(fieldsUnder, fieldsOf(sceneSchema)));
  throw new Error(`there is no generated block "${name}"`);
}

function fieldsUnder(fields: Field[], key: string): Field[] {
  const schema = fields.find((field) => field.key === key)?.schema;
  if (schema === undefined) throw new Error(`the scene has no key "${key}"`);
  return fieldsOf(isFields(schema.items) ? (schema.items as JsonSchema) : schema);
}

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

/** A value as a scene would write it. */
function written(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (!isFields(value)) return String(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return entries.length === 0
    ? "{}"
    : `{ ${entries.map(([key, item]) => `${key}: ${written(item)}`).join(", ")} }`;
}

/** A group of keys shows the defaults of its members. */
function defaultOf(field: Field): unknown {
  const members = field.default === undefined ? [] : fieldsOf(field.schema);
  return members.length === 0
    ? field.default
    : Object.fromEntries(members.map((member) => [member.key, defaultOf(member)]));
}

function fieldTable(fields: readonly Field[]): string {
  const rows = fields.map((field) => {
    const shown = written(defaultOf(field));
    const isEmpty = ["undefined", "{}", "[]"].includes(shown);
    return [
      `\`${field.key}\``,
      field.values.length > 70 ? "several forms" : field.values,
      isEmpty ? "" : `\`${shown}\``,
      field.description,
    ];
  });
  return table(["Key", "Values", "Default", "Meaning"], rows);
}

function rulesetReference(ruleset: Ruleset): string {
  const { id, rulings = [], assumptions = [] } = ruleset.meta;
  const levels = [
    ["options", "Options", `Under the scene's \`rules.${id}\`.`],
    ["figure", "Stats", `Under a figure's \`rules.${id}\`.`],
    ["throw", "Declarations", `Under a throw's \`rules.${id}\`.`],
    ["wall", "Walls", `Under a wall's \`rules.${id}\`.`],
    ["counters", "Counters", `Under a figure's \`state.rules.${id}\`, in a saved game.`],
  ] as const;
  const sections = levels.flatMap(([part, title, where]) => {
    const fields = rulesetFields(ruleset, part);
    return fields.length === 0 ? [] : [`## ${title}`, where, fieldTable(fields)];
  });
  const grenades = Object.entries(grenadesOf(rulesOf(ruleset))).map(([name, card]) => [
    `\`${name}\``,
    typeof card === "string" ? `the same as \`${card}\`` : `\`${written(card)}\``,
  ]);
  const optionOf = (option: string | undefined): string => (option ? `\`${option}\`` : "");
  return [
    ...sections,
    "## Grenades",
    table(["Id", "Card"], grenades),
    "## Rulings",
    "Our choices where the source is silent, or can be read two ways.",
    table(
      ["Ruling", "Option"],
      rulings.map(({ text, option }) => [text, optionOf(option)]),
    ),
    "## Assumptions",
    "These are stand-ins, not the real game's rules. A result lists those that it leans on.",
    table(
      ["Assumed", "Replace it with"],
      assumptions.map(({ text, option }) => [text, optionOf(option)]),
    ),
  ].join("\n\n");
}
