import type { Ruleset } from "@lobber/core";
import { badInput, quote, suggest } from "@lobber/core/internal";
import type { Flags } from "../flags.js";
import type { ConfigFile } from "../input/config.js";
import type { Plugin } from "./plugins.js";

type Loader = () => Promise<{ readonly default: Ruleset }>;

/** Building a ruleset's schemas takes time, so each is set up only when it is needed. */
const BUILT_IN: Readonly<Record<string, Loader>> = {
  gurps: () => import("@lobber/ruleset-gurps"),
  frag: () => import("@lobber/ruleset-frag"),
  grit: () => import("@lobber/ruleset-grit"),
  aliens: () => import("@lobber/ruleset-aliens"),
  unit9: () => import("@lobber/ruleset-unit9"),
};

/** The rulesets on offer: the built-in ones, then the user's plugins. */
export class Shelf {
  private readonly loaders = new Map(Object.entries(BUILT_IN));

  constructor(readonly plugins: readonly Plugin[]) {
    for (const { ruleset } of plugins)
      this.loaders.set(ruleset.meta.id, async () => ({ default: ruleset }));
  }

  get ids(): string[] {
    return [...this.loaders.keys()];
  }

  /** `place` says where the id was given, should it be unknown. */
  async take(id: string, place?: () => string): Promise<Ruleset> {
    const load = this.loaders.get(id.trim().toLowerCase());
    if (load) return (await load()).default;
    const cause = `no ruleset ${quote(id)} is loaded. ${suggest(id, this.ids)}`;
    const plugin = cause.endsWith("?") ? "" : " Load any other with --plugin.";
    const where = place ? `${place()}: ` : "";
    throw badInput("unknown-ruleset", `${where}${cause}${plugin}`);
  }

  all(): Promise<Ruleset[]> {
    return Promise.all(this.ids.map((id) => this.take(id)));
  }

  /** If any is unknown it gives them all, so that a warning can suggest the nearest. */
  some(ids: readonly string[]): Promise<Ruleset[]> {
    if (!ids.every((id) => this.loaders.has(id))) return this.all();
    return Promise.all([...new Set(ids)].map((id) => this.take(id)));
  }
}

export async function openShelf(flags: Flags, file: ConfigFile | undefined): Promise<Shelf> {
  if (!flags.plugin?.length && !file?.config.plugins?.length) return new Shelf([]);
  const { loadPlugins } = await import("./plugins.js");
  return new Shelf(await loadPlugins(flags.plugin ?? [], file, Object.keys(BUILT_IN)));
}
