import { LobberError, type Ruleset, type Scene } from "@lobber/core";
import { badInput, looseName, quote, readNumber, suggest } from "@lobber/core/files";
import { openGround, type QuickThrow } from "@lobber/quick";
import { placed, typed, usage } from "../errors.js";
import type { Flags } from "../flags.js";
import { tell, warn } from "../terminal/streams.js";
import { CONFIG_FILE, type ConfigFile } from "./config.js";

/** The figures that open ground has by itself. */
const OWN_FIGURE = /^(thrower|t\d+)$/;

/** The throw that the flags ask for in place of a scene, without its stats. */
export function quickThrowOf(flags: Flags, file: ConfigFile | undefined): QuickThrow | undefined {
  const { range, targets, foes, cell, by } = flags;
  if (range === undefined) {
    if (cell !== undefined)
      throw usage(`--cell needs a range. For a scene, use --set cell=${cell}`);
    if ((targets ?? foes) === undefined) return undefined;
    throw usage(`--${foes ? "foes" : "targets"} needs a range in place of a scene, such as 20yd`);
  }
  if (readNumber(range) !== undefined)
    throw badInput(
      "bad-value",
      `${quote(range)} is not a length. Give it a unit: ${range}yd, ${range}ft, ${range}m, or ${range}sq for the game's own squares`,
    );
  if (foes !== undefined && targets !== undefined) throw usage("--foes cannot go with --targets");
  const count = foes === undefined ? undefined : readNumber(foes);
  if (foes !== undefined && count === undefined)
    throw badInput("bad-value", `${typed("--foes", foes)}: this must be a number, such as 3`);
  const member =
    by === undefined || OWN_FIGURE.test(by) ? undefined : { id: memberNamed(by, file) };
  return { range, cell, foes: count, targets: targets?.split(","), by: member };
}

function memberNamed(name: string, file: ConfigFile | undefined): string {
  const party = Object.keys(file?.config.figures ?? {});
  const id = party.includes(name) ? name : party.find((id) => looseName(id) === looseName(name));
  if (id !== undefined) return id;
  const cause =
    party.length > 0
      ? `the party in ${CONFIG_FILE} has no ${quote(name)}. ${suggest(name, party)}`
      : `there is no party here. List it under figures in ${CONFIG_FILE}, or give --skill`;
  throw badInput("unknown-id", `${typed("--by", name)}: ${cause}`);
}

/** Its scene, under one ruleset or for several side by side. It tells of any length that is not taken as typed. */
export function sceneFor(
  quick: QuickThrow,
  rulesets: Ruleset | readonly Ruleset[],
  flags: Flags,
): Scene {
  try {
    const { scene, notes } = openGround(quick, rulesets);
    for (const { code, text } of notes)
      if (code === "moved") tell(`note: ${text}`);
      else warn(`${text}, or give the length of one with --cell`);
    // The options were given only to measure by. They stay with the flags and the config that gave them.
    const { rules: _, ...ground } = scene;
    return ground;
  } catch (error) {
    if (!(error instanceof LobberError)) throw error;
    const key = (["range", "cell", "foes", "targets"] as const).find(
      (name) => name === error.path?.[0],
    );
    throw key ? placed(error, typed(`--${key}`, flags[key] ?? "")) : error;
  }
}
