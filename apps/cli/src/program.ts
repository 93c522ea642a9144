import { EXAMPLES } from "@lobber/examples";
import { Command, CommanderError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { usage } from "./errors.js";
import { stdout } from "./terminal/streams.js";
import { COLUMNS } from "./terminal/text.js";

type Flag = readonly [syntax: string, description: string, repeats?: "repeats"];

const PLUGIN: Flag = ["--plugin <name>", "load a ruleset from a package or a path", "repeats"];
const SCENE: readonly Flag[] = [
  ["-r, --ruleset <id>", "the ruleset, with any options: frag:template=d6", "repeats"],
  PLUGIN,
  ["--set <path=value>", "override a value: figures.A.rules.gurps.st=13", "repeats"],
  ["--by <id>", "who throws"],
  ["--at <id|x,y>", "the figure or point to aim at"],
  ["--grenade <kind>", "frag, smoke, incendiary... or a ruleset's own id"],
  ["--range <length>", "in place of a scene, a throw on open ground: 20yd"],
  ["--targets <list>", "with --range, distances past the aim point: 0,2,5"],
  ["--thrower <stats>", "for the thrower: skill=expert,st=12", "repeats"],
  ["--target <stats>", "for the other figures: posture=prone,dr=4", "repeats"],
  ["--with <declared>", "for the throw: aim=2", "repeats"],
];
const SEED: Flag = ["--seed <text>", "makes Lobber's dice repeat; by default a fresh one"];
const BRIEF: Flag = ["--brief", "one line for the landing and one for each figure"];
const JSON_FLAG: Flag = ["--json", "print JSON"];
const MARKDOWN: Flag = ["--markdown", "print Markdown"];
const FORMS: readonly Flag[] = [JSON_FLAG, MARKDOWN];

interface Entry {
  readonly syntax: string;
  readonly summary: string;
  readonly flags: readonly Flag[];
  /** A command's code is set up only when it is the one that runs. */
  readonly load: () => Promise<{ run(...args: never[]): Promise<void> }>;
}

const COMMANDS: readonly Entry[] = [
  {
    syntax: "throw [scene]",
    summary: "resolve a throw and explain each step",
    flags: [
      ...SCENE,
      SEED,
      ["--dice <list>", "your own totals: 12,7,5 or 11,auto; or ask"],
      ["--save <file>", "write the scene as it stands afterwards"],
      ["--no-wait", "stop with grenades still live"],
      BRIEF,
      ...FORMS,
    ],
    load: () => import("./commands/throw.js"),
  },
  {
    syntax: "replay <result>",
    summary: "run a saved throw --json again, and check it",
    flags: [PLUGIN, BRIEF, ...FORMS],
    load: () => import("./commands/replay.js"),
  },
  {
    syntax: "rulesets [id]",
    summary: "list the rulesets, or one's options and assumptions",
    flags: [PLUGIN, JSON_FLAG, MARKDOWN],
    load: () => import("./commands/rulesets.js"),
  },
];

const AFTERWORD = `
A scene is a YAML or JSON file, - for standard input, or one of the examples:
  ${Object.keys(EXAMPLES).join(", ")}

Try:
  lobber throw sandbags
  lobber throw --range 20yd -r gurps --dice ask
  lobber compare room`;

function optionFor([syntax, description, repeats]: Flag): Option {
  const option = new Option(syntax, description);
  if (repeats) option.argParser((value, before: string[] = []) => [...before, value]);
  return syntax === "--json" ? option.conflicts(["markdown", "brief"]) : option;
}

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command("lobber")
    .description("Resolves a thrown grenade under any tabletop ruleset, and gives the odds.")
    .version(manifest.version, "-V, --version", "print the version")
    .helpOption("-h, --help", "print help")
    .helpCommand("help [command]", "print a command's flags")
    .addHelpText("after", AFTERWORD)
    .configureHelp({
      helpWidth: COLUMNS,
      subcommandTerm: (command) => `${command.name()} ${command.usage()}`.replace(" [options]", ""),
    })
    .configureOutput({ writeOut: (text) => stdout.write(text), writeErr: () => {} })
    .exitOverride();

  const named = COMMANDS.filter(({ syntax }) => syntax.split(" ")[0] === args[0]);
  for (const { syntax, summary, flags, load } of named.length > 0 ? named : COMMANDS) {
    const command = program.command(syntax).description(summary);
    for (const flag of flags) command.addOption(optionFor(flag));
    command.action(async (...given) => (await load()).run(...(given as never[])));
  }

  try {
    await program.parseAsync(args.length > 0 ? args : ["--help"], { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const cause =
      error.code === "commander.help"
        ? "there is no such command"
        : error.message.replace(/^error: |\.$/g, "").replace(/\n\((.*)\)$/, ". $1");
    const help = `lobber ${named.length > 0 ? `${args[0]} ` : ""}--help`;
    throw usage(`${cause}${cause.endsWith("?") ? "" : "."} See ${help}`);
  }
}
