/// <reference path="./text.d.ts" />
import type { Ruleset } from "@lobber/core";
import { badInput, quote, suggest } from "@lobber/core/files";
import { own } from "@lobber/core/json";

/** A game that is loaded when it is asked for. */
export interface Game {
  readonly title: string;
  /** A sentence on how it plays. */
  readonly summary: string;
  load(): Promise<Ruleset>;
  /** Its ruleset file, to read or to change. */
  text(): Promise<string>;
}

function game(
  id: string,
  title: string,
  summary: string,
  file: () => Promise<{ default: string }>,
): Game {
  const text = async (): Promise<string> => (await file()).default;
  let loaded: Ruleset | undefined;
  return {
    title,
    summary,
    text,
    async load() {
      const [{ loadRuleset }, rules] = await Promise.all([import("@lobber/ruleset-file"), text()]);
      if (loaded) return loaded;
      // A result names a bundled game by its id, so that a corrected rule reaches old results.
      const { file: _, ...ruleset } = loadRuleset(rules, { file: `${id}.ruleset.yaml` });
      loaded = ruleset;
      return loaded;
    },
  };
}

/** The games that come as packages, by id. */
const PACKAGES: Readonly<Record<string, () => Promise<{ default: Ruleset }>>> = {
  gurps: () => import("@lobber/ruleset-gurps"),
  frag: () => import("@lobber/ruleset-frag"),
  grit: () => import("@lobber/ruleset-grit"),
  aliens: () => import("@lobber/ruleset-aliens"),
  unit9: () => import("@lobber/ruleset-unit9"),
};

/** The games that come as ruleset files, by id. */
export const GAMES: Readonly<Record<string, Game>> = {
  dnd5e: game(
    "dnd5e",
    "Fifth edition",
    "Nothing rolls to hit: an explosive lands on the corner aimed at, and everyone near saves for half. A flask is dodged whole or not at all.",
    () => import("../rules/dnd5e.ruleset.yaml?raw"),
  ),
  pf2e: game(
    "pf2e",
    "Pathfinder 2e",
    "A bomb is an attack on one figure, in four degrees of success. Its neighbours take only a little splash, and nothing scatters.",
    () => import("../rules/pf2e.ruleset.yaml?raw"),
  ),
  starfinder: game(
    "starfinder",
    "Starfinder",
    "An easy throw at a corner of the grid, which strays a few squares on a miss. Everyone near saves for half, and a long throw makes the save easier.",
    () => import("../rules/starfinder.ruleset.yaml?raw"),
  ),
  d20modern: game(
    "d20modern",
    "d20 Modern",
    "Even a hit lands on a random corner of the square aimed at. Everyone near saves for half, and a big blow can drop a figure whatever its hit points.",
    () => import("../rules/d20modern.ruleset.yaml?raw"),
  ),
  cepheus: game(
    "cepheus",
    "Cepheus Engine",
    "2d6 against 8 places the grenade, and a miss goes wide. Damage falls off in rings, and anyone alert may dive or dodge without a roll.",
    () => import("../rules/cepheus.ruleset.yaml?raw"),
  ),
  cwn: game(
    "cwn",
    "Cities Without Number",
    "A d20 against 10 places the grenade. A trauma die can double the damage, and armour soaks it up until it is spent.",
    () => import("../rules/cwn.ruleset.yaml?raw"),
  ),
  savage: game(
    "savage",
    "Savage Worlds",
    "Dice explode, so anything can happen. An Agility roll evades the whole blast; otherwise damage against Toughness shakes a figure or wounds it.",
    () => import("../rules/savage.ruleset.yaml?raw"),
  ),
};

/** The ids of all twelve games. */
export const GAME_IDS: readonly string[] = [...Object.keys(PACKAGES), ...Object.keys(GAMES)];

/** Loads any of the twelve games, by its id in any case. */
export async function loadGame(id: string): Promise<Ruleset> {
  const key = id.trim().toLowerCase();
  const ruleset = (await own(PACKAGES, key)?.())?.default ?? (await own(GAMES, key)?.load());
  if (ruleset) return ruleset;
  throw badInput("unknown-id", `there is no game ${quote(id)}. ${suggest(id, GAME_IDS, GAMES)}`);
}
