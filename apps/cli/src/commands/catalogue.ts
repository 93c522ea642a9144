import type { Flags } from "../flags.js";

export interface Flag {
  readonly name: string;
  readonly short?: string;
  /** What its value is called in help. A flag without one is a switch. */
  readonly value?: string;
  readonly repeats?: boolean;
  readonly about: string;
}

export interface Command {
  readonly name: string;
  /** In brackets if it may be left out, and ending in dots if there may be many. */
  readonly operand?: string;
  readonly about: string;
  readonly flags: readonly Flag[];
  /** A command's code is set up only when it is the one that runs. */
  load(): Promise<{ run(flags: Flags, ...operands: string[]): Promise<void> }>;
}

const toggle = (name: string, about: string): Flag => ({ name, about });
const one = (name: string, value: string, about: string): Flag => ({ name, value, about });
const many = (name: string, value: string, about: string): Flag => ({
  name,
  value,
  about,
  repeats: true,
});

export const SCENE_OPERAND = "[RANGE|SCENE]";

const PLUGIN = many("plugin", "NAME", "a package, module or ruleset file to load");
const RULESET: Flag = {
  ...many(
    "ruleset",
    "ID",
    "the game or its file, with any options and a name: Wild=frag:bounces=3",
  ),
  short: "r",
};
const THROW = [
  one("skill", "N|WORD", "the thrower's own number, or untrained, average, trained or expert"),
  one("by", "ID", "who throws: one of the config's party, or of the scene"),
  one("grenade", "KIND", "frag, smoke, incendiary... or a ruleset's own id"),
  many("thrower", "STATS", "the thrower's stats: st=12,elevation=12ft"),
  many("target", "STATS", "the other figures' stats: armor=light,size=2"),
  many("with", "DECLARED", "the throw's declarations: aim=2"),
];
const SCENE = [
  RULESET,
  one("foes", "N", "with a range, how many stand in a row there"),
  ...THROW,
  one("range", "LENGTH", "the same as a range in place of a scene"),
  one("targets", "LIST", "in place of --foes, distances past the aim: 0,2,5"),
  one("cell", "LENGTH", "with a range, the length of a cell: 5ft"),
  one("at", "ID|X,Y", "the figure or point to aim at; a hex is hex:3,4"),
  many("set", "PATH=VALUE", "any scene value: figures.A.rules.gurps.st=13"),
  PLUGIN,
];
const ALL = toggle("all", "include the games that load only when they are named");
const SEED = one("seed", "TEXT", "any text, to make Lobber's dice repeat");
const TRIALS = one("trials", "N", "how many throws to sample, in place of exact odds");
const BRIEF = toggle("brief", "only the roll, where it fell, and who is hurt");
const JSON_FLAG = toggle("json", "print JSON");
const MARKDOWN = toggle("markdown", "print Markdown");
const FORMS = [JSON_FLAG, MARKDOWN, one("svg", "FILE", "a file to draw it in as well")];
const ODDS = [TRIALS, SEED, toggle("csv", "print a table for a spreadsheet"), ...FORMS];

export const COMMANDS: readonly Command[] = [
  {
    name: "throw",
    operand: SCENE_OPERAND,
    about: "throw it: where it falls, who is hurt, and why",
    flags: [
      ...SCENE,
      SEED,
      one("dice", "LIST", "your own totals: 12,7,5 or 11,auto; or ask"),
      many("ask-for", "IDS", "ask only for the rolls of these figures or teams"),
      one("save", "FILE", "a file for the scene as it stands afterwards"),
      one("wait", "N", "end N more rounds, and stop there"),
      toggle("no-wait", "stop with grenades still live"),
      BRIEF,
      ...FORMS,
    ],
    load: () => import("./throw.js"),
  },
  {
    name: "odds",
    operand: SCENE_OPERAND,
    about: "the roll to make, and the odds for each figure",
    flags: [...SCENE, toggle("brief", "only the roll, and who is put out"), ...ODDS],
    load: () => import("./odds.js"),
  },
  {
    name: "compare",
    operand: SCENE_OPERAND,
    about: "set rulesets or house rules side by side",
    flags: [
      ...SCENE,
      ALL,
      toggle("best-aim", "let each ruleset throw at its own best spot"),
      toggle("brief", "only the verdict and its table"),
      ...ODDS,
    ],
    load: () => import("./compare.js"),
  },
  {
    name: "sweep",
    operand: SCENE_OPERAND,
    about: "the odds as a rule, a stat or the range varies",
    flags: [
      many(
        "vary",
        "PATH=VALUES",
        "once or twice: rules.frag.bounces=1..3, target.armor=none,heavy or range=10yd..40yd:5",
      ),
      one(
        "goal",
        "WHO=CHANCE",
        "name the row that comes nearest to putting a figure or team out so often: red=40%",
      ),
      ...SCENE,
      ...ODDS,
    ],
    load: () => import("./sweep.js"),
  },
  {
    name: "aim",
    operand: SCENE_OPERAND,
    about: "score every spot as the aim point, and name the best",
    flags: [
      ...SCENE,
      one("friendly-weight", "N", "how many times harm to friends counts; by default 2"),
      ...ODDS,
    ],
    load: () => import("./aim.js"),
  },
  {
    name: "card",
    about: "one page for a character sheet, to throw with no device",
    flags: [RULESET, ...THROW, PLUGIN, ...FORMS],
    load: () => import("./card.js"),
  },
  {
    name: "replay",
    operand: "RESULT",
    about: "run a saved throw --json again, and check it",
    flags: [PLUGIN, BRIEF, ...FORMS],
    load: () => import("./replay.js"),
  },
  {
    name: "rulesets",
    operand: "[ID]",
    about: "list the rulesets, or one's options and assumptions",
    flags: [PLUGIN, JSON_FLAG, MARKDOWN],
    load: () => import("./rulesets.js"),
  },
  {
    name: "new",
    operand: "ID",
    about: "write a ruleset file to change",
    flags: [one("from", "GAME", "a bundled game to copy, in place of the starter"), JSON_FLAG],
    load: () => import("./new.js"),
  },
  {
    name: "check",
    operand: SCENE_OPERAND,
    about: "list a scene's mistakes, or test a ruleset file or --plugin",
    flags: [...SCENE, ALL, toggle("tests", "run only a ruleset file's own tests"), JSON_FLAG],
    load: () => import("./check.js"),
  },
  {
    name: "import",
    operand: "FILE...",
    about: "print a scene made from maps and character sheets",
    flags: [
      toggle("party", "print the characters as the figures of a config"),
      one("cell", "LENGTH", "the length of a map's cell: 1.5m"),
      one("open-portals", "KIND", "window or door, for a Universal VTT map's open portals"),
      one("level", "NAME", "the floor of a Foundry scene; by default, the lowest"),
      JSON_FLAG,
    ],
    load: () => import("./import.js"),
  },
  {
    name: "web",
    about: "open the table app in a browser",
    flags: [
      one("port", "N", "the port to serve it on; 0 takes a free one"),
      toggle("no-open", "only print its address"),
      one("export", "FILE", "write it as one HTML file, which works from a disk"),
      PLUGIN,
    ],
    load: () => import("./web.js"),
  },
  {
    name: "demo",
    about: "one throw, and what to try next",
    flags: [SEED],
    load: () => import("./demo.js"),
  },
];
