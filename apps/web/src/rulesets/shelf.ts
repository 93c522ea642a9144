import type { Ruleset } from "@lobber/core";
import { badInput, type Config } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { GAMES } from "@lobber/games";
import { computed, signal } from "@preact/signals";
import type { Table } from "../game/table.js";
import { messageOf } from "../problem.js";
import { table } from "../state/document.js";
import { report } from "../state/screen.js";
import { BUILT_IN } from "./built-in.js";
import { fetchConfig } from "./config.js";
import { fetchGames, fileNameOf } from "./load.js";
import { findPlugin, loadPlugin, type Plugin } from "./plugins.js";

const config = signal<Config>({});
/** The built-in rulesets and the plugins, which every table has. */
const standing = signal(BUILT_IN);
const fetched = signal<readonly Ruleset[]>([]);
let reader: typeof import("./compile.js") | undefined;

/** Loads the page's config and its plugins. It gives those that loaded, for the worker to load too. */
export async function stockShelf(): Promise<Plugin[]> {
  config.value = await fetchConfig(report);
  const plugins: Plugin[] = [];
  for (const name of config.value.plugins ?? []) {
    try {
      const plugin = await findPlugin(name);
      const ruleset = await loadPlugin(plugin);
      const { id } = ruleset.meta;
      if (standing.value.some(({ meta }) => meta.id === id))
        throw new Error(`the id ${id} is taken`);
      standing.value = [...standing.value, ruleset];
      plugins.push(plugin);
    } catch (error) {
      report(`The plugin ${name} was not loaded: ${messageOf(error)}`);
    }
  }
  return plugins;
}

function compiled(id: string, text: string): Ruleset {
  const ruleset = reader?.compile(text, fileNameOf(id));
  if (ruleset?.meta.id === id) return ruleset;
  throw badInput("bad-value", `its ruleset file ${fileNameOf(id)} is damaged`);
}

/** A table's own file takes the place of any other ruleset with its id. */
function rulesetsWith(files: Table["files"] = {}): Ruleset[] {
  const others = [...standing.value, ...fetched.value].filter(({ meta }) => !own(files, meta.id));
  return [...others, ...Object.entries(files).map(([id, text]) => compiled(id, text))];
}

const files = computed(() => table.value.files);
export const shelf = computed(() => ({
  config: config.value,
  rulesets: rulesetsWith(files.value),
}));

/** The rulesets that a table can use, once all that it names are fetched. Await it before showing one. */
export async function rulesetsFor(
  needs: Pick<Table, "ruleset" | "files" | "compare">,
): Promise<readonly Ruleset[]> {
  const { games = [], variants = [] } = needs.compare ?? {};
  const ids = [needs.ruleset, ...games, ...variants.map(({ ruleset }) => ruleset)];
  const loaded = (): Ruleset[] => [...standing.value, ...fetched.value];
  const fresh = await fetchGames(ids, loaded());
  // Another call may have fetched the same meanwhile.
  const unseen = fresh.filter(({ meta }) => !loaded().some((one) => one.meta.id === meta.id));
  if (unseen.length > 0) fetched.value = [...fetched.value, ...unseen];
  if (Object.keys(needs.files ?? {}).length > 0) reader ??= await import("./compile.js");
  return rulesetsWith(needs.files);
}

/** Whether every copy of the app has this ruleset. */
export const isBundled = (ruleset: Ruleset): boolean =>
  BUILT_IN.includes(ruleset) || fetched.value.includes(ruleset);

/** The ids of the rulesets that are compared until others are chosen. */
export const atHand = computed(() => [
  ...standing.value.map(({ meta }) => meta.id),
  ...Object.keys(files.value ?? {}),
]);

interface Offer {
  readonly id: string;
  readonly title: string;
  readonly summary?: string | undefined;
}

/** Every ruleset that can be chosen, fetched or not. */
export const offered = computed((): Offer[] => {
  const offers: Offer[] = [
    ...BUILT_IN.map(({ meta }) => meta),
    ...Object.entries(GAMES).map(([id, { title, summary }]) => ({ id, title, summary })),
    ...shelf.value.rulesets.map(({ meta }) => meta),
  ];
  return [...new Map(offers.map((offer) => [offer.id, offer])).values()];
});
