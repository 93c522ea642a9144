import { existsSync } from "node:fs";
import type { Ruleset } from "@lobber/core";
import { badInput, quote, suggest } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { GAMES } from "@lobber/games";
import type { Flags } from "../flags.js";
import type { ConfigFile } from "../input/config.js";
import { isRulesetFile } from "./files.js";
import type { Plugin, Wanted } from "./plugins.js";
import { splitVariant } from "./variant.js";

type Loader = () => Promise<{ readonly default: Ruleset }>;

/** Building a ruleset's schemas takes time, so each is set up only when it is needed. */
const BUILT_IN: Readonly<Record<string, Loader>> = {
  gurps: () => import("@lobber/ruleset-gurps"),
  frag: () => import("@lobber/ruleset-frag"),
  grit: () => import("@lobber/ruleset-grit"),
  aliens: () => import("@lobber/ruleset-aliens"),
  unit9: () => import("@lobber/ruleset-unit9"),
};

/** No plugin or file may take one of these. */
export const BUILT_IN_IDS: readonly string[] = Object.keys(BUILT_IN);

/** The rulesets on offer: the built-in ones, the user's own, and the games that load when named. */
export class Shelf {
  /** Those that a command uses when none is named. */
  readonly usualIds: readonly string[];
  readonly ids: readonly string[];
  private readonly taken = new Map<string, Ruleset>();

  constructor(readonly plugins: readonly Plugin[]) {
    for (const { ruleset } of plugins) this.taken.set(ruleset.meta.id, ruleset);
    this.usualIds = [...BUILT_IN_IDS, ...this.taken.keys()];
    this.ids = [...new Set([...this.usualIds, ...Object.keys(GAMES)])];
  }

  /** Takes an id, or a ruleset file's path. `place` says where that was given, should it be unknown. */
  async take(name: string, place?: () => string): Promise<Ruleset> {
    const id = name.trim().toLowerCase();
    const ruleset =
      (isRulesetFile(name) ? this.loadedAs(name) : undefined) ??
      this.taken.get(id) ??
      (await own(BUILT_IN, id)?.())?.default ??
      (await own(GAMES, id)?.load());
    if (ruleset === undefined) {
      const cause = `no ruleset ${quote(name)} is loaded. ${this.wayOut(name)}`;
      throw badInput("unknown-ruleset", place ? `${place()}: ${cause}` : cause);
    }
    this.taken.set(ruleset.meta.id, ruleset);
    return ruleset;
  }

  /** The ruleset of a plugin or file, by the name that a flag or the config gave it. */
  loadedAs(name: string): Ruleset | undefined {
    return this.plugins.find(({ paths }) => paths.includes(name))?.ruleset;
  }

  private wayOut(name: string): string {
    const file = isRulesetFile(name) ? name : `./${name}.ruleset.yaml`;
    if (file === name || existsSync(file)) return `To load the file, give -r ${file}`;
    const nearest = suggest(name, this.ids, GAMES);
    return nearest.endsWith("?") ? nearest : `${nearest} Load any other with --plugin.`;
  }

  takeAll(ids: readonly string[]): Promise<Ruleset[]> {
    return Promise.all(ids.map((id) => this.take(id)));
  }

  /**
   * The rulesets with these ids that check their parts of a scene. A game that is not in use does
   * not.
   */
  checking(ids: Iterable<string>): Promise<Ruleset[]> {
    const isChecked = (id: string): boolean => this.usualIds.includes(id) || this.taken.has(id);
    return this.takeAll([...new Set(ids)].filter(isChecked));
  }

  /** Every id on the shelf, except those of these rulesets. */
  idsBesides(rulesets: readonly Ruleset[]): string[] {
    return this.ids.filter((id) => !rulesets.some(({ meta }) => meta.id === id));
  }
}

/** Loads every plugin and ruleset file that the flags or the config name. */
export async function openShelf(flags: Flags, file: ConfigFile | undefined): Promise<Shelf> {
  const chosen = (flags.ruleset ?? []).map((given) => splitVariant(given).ruleset);
  const { ruleset: usual = "", plugins = [] } = file?.config ?? {};
  const wanted: Wanted[] = [
    ...(flags.plugin ?? []).map((name) => ({ name })),
    ...chosen.filter(isRulesetFile).map((name) => ({ name })),
    ...plugins.map((name, i) => ({ name, place: file?.place(["plugins", i]) })),
    ...(isRulesetFile(usual) ? [{ name: usual, place: file?.place(["ruleset"]) }] : []),
  ];
  if (wanted.length === 0) return new Shelf([]);
  const { loadPlugins } = await import("./plugins.js");
  return new Shelf(await loadPlugins(wanted, BUILT_IN_IDS));
}
