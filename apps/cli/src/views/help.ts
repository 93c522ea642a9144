import { EXAMPLES } from "@lobber/examples";
import { GAME_IDS } from "@lobber/games";
import { COMMANDS, type Command, SCENE_OPERAND } from "../commands/catalogue.js";
import type { Page } from "../page/page.js";
import { FIRST_THROW } from "./try-next.js";

const aboutScenes = (): string =>
  `A RANGE, such as 15yd, 45ft, 10m, 8in or 6sq, is a throw on open ground. A SCENE is a YAML or JSON file, - for standard input, or one of the examples: ${Object.keys(EXAMPLES).join(", ")}.`;

export function generalHelp(): Page {
  const rows = COMMANDS.map(({ name, operand = "", about }) => [`${name} ${operand}`, about]);
  return [
    { heading: "Lobber resolves a thrown grenade under any tabletop ruleset." },
    { rows: [[`lobber ${FIRST_THROW}`]], align: "l" },
    { heading: "Usage: lobber COMMAND [flags]" },
    {
      rows: [...rows, ["help COMMAND", "a command's flags"], ["--version", "the version"]],
      align: "l",
    },
    { text: aboutScenes() },
    { text: `The games for -r: ${GAME_IDS.join(", ")}.` },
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
    ...(operand === SCENE_OPERAND ? [{ text: aboutScenes() }] : []),
  ];
}
