import { lstatSync } from "node:fs";
import { badInput, quote, suggest } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { GAMES } from "@lobber/games";
import { copyOf, starterFile } from "@lobber/ruleset-file";
import { typed, usage } from "../errors.js";
import type { Flags } from "../flags.js";
import { show } from "../page/show.js";
import { BUILT_IN_IDS } from "../rulesets/shelf.js";
import { tryNext } from "../views/try-next.js";
import { writeFiles } from "../write-files.js";

export async function run(flags: Flags, id: string): Promise<void> {
  if (!/^[a-z][a-z0-9-]*$/.test(id))
    throw usage(
      `${quote(id)} cannot be an id. Use lower-case letters, digits and hyphens: street-fight`,
    );
  if (BUILT_IN_IDS.includes(id)) throw usage(`${id} is a built-in ruleset. Choose another id`);
  const text = flags.from === undefined ? starterFile(id) : copyOf(await textOf(flags.from), id);
  const file = `${id}.ruleset.yaml`;
  if (lstatSync(file, { throwIfNoEntry: false }))
    throw badInput(
      "cannot-write",
      `there is already a ${file}. Choose another id, or delete it first`,
    );
  writeFiles([{ file, text }]);

  const rival = flags.from === undefined || flags.from === id ? "frag" : flags.from;
  show(flags, { id, file }, () => [
    { text: `Wrote ${file}. Change it in any text editor.` },
    ...tryNext([
      [`throw room -r ${file}`, "one throw, explained"],
      [`compare room -r ${file} -r ${rival}`, "beside another"],
      [`check ${file}`, "run its tests"],
    ]),
  ]);
}

function textOf(game: string): Promise<string> {
  const id = game.trim().toLowerCase();
  const found = own(GAMES, id);
  if (found) return found.text();
  const cause = BUILT_IN_IDS.includes(id)
    ? `${id} is code, not a file, so change it by its options: -r ${id}:key=value`
    : `there is no game ${quote(game)}`;
  const wayOut = suggest(BUILT_IN_IDS.includes(id) ? "" : id, Object.keys(GAMES), GAMES);
  throw badInput("unknown-ruleset", `${typed("--from", game)}: ${cause}. ${wayOut}`);
}
