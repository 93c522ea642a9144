import { EXAMPLES } from "@lobber/examples";
import { COMMANDS, type Command } from "../commands/catalogue.js";
import type { Page } from "../page/page.js";

const aboutScenes = (): string =>
  `A SCENE is a YAML or JSON file, - for standard input, or one of the examples: ${Object.keys(EXAMPLES).join(", ")}.`;

export function generalHelp(): Page {
  const rows = COMMANDS.map(({ name, operand = "", about }) => [`${name} ${operand}`, about]);
  const tries = [
    "demo",
    "throw sandbags",
    "throw --range 20yd -r gurps --dice ask",
    "compare room",
  ];
  return [
    { text: "Lobber resolves a thrown grenade under any tabletop ruleset, and gives the odds." },
    { heading: "Usage: lobber COMMAND [flags]" },
    {
      rows: [...rows, ["help COMMAND", "a command's flags"], ["--version", "the version"]],
      align: "l",
    },
    { text: aboutScenes() },
    { heading: "Try" },
    { rows: tries.map((words) => [`lobber ${words}`]), align: "l" },
  ];
}

export function commandHelp({ name, operand, about, flags }: Command): Page {
  const rows = flags.map((flag) => [
    `${flag.short ? `-${flag.short}, ` : ""}--${flag.name}${flag.value ? ` ${flag.value}` : ""}`,
    flag.about,
  ]);
  return [
    { heading: `Usage: lobber ${name} ${operand ? `${operand} ` : ""}[flags]` },
    { text: `${about.charAt(0).toUpperCase()}${about.slice(1)}.` },
    { rows, align: "l" },
    ...(operand === "[SCENE]" ? [{ text: aboutScenes() }] : []),
  ];
}
