import type { Ruleset } from "@lobber/core";
import { badInput, quote } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { GAMES } from "@lobber/games";

export function rulesetNamed(rulesets: readonly Ruleset[], id: string): Ruleset {
  const found = rulesets.find(({ meta }) => meta.id === id.toLowerCase());
  if (found) return found;
  const cause = `it needs the ruleset ${quote(id)}, which is not loaded here`;
  throw badInput("unknown-ruleset", `${cause}. Open it in a copy of the app that has that plugin`);
}

export const fileNameOf = (id: string): string => `${id}.ruleset.yaml`;

/** Fetches the games that come as files and have these ids, unless one of that id is `loaded`. */
export function fetchGames(ids: readonly string[], loaded: readonly Ruleset[]): Promise<Ruleset[]> {
  const wanted = [...new Set(ids)].filter((id) => !loaded.some(({ meta }) => meta.id === id));
  return Promise.all(wanted.flatMap((id) => own(GAMES, id)?.load() ?? []));
}
