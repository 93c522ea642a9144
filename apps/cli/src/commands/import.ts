import { parseLength } from "@lobber/core";
import { badInput, LIMITS, looseName, type Remedy, worded, writeScene } from "@lobber/core/files";
import { importFiles, importParty } from "@lobber/import";
import { fromFlag, typed, usage } from "../errors.js";
import type { Flags } from "../flags.js";
import { nameOf, readBytes } from "../input/read-file.js";
import { stdout, tell } from "../terminal/streams.js";
import { harmless } from "../terminal/text.js";

export async function run(flags: Flags, ...names: string[]): Promise<void> {
  const { cell, level, party } = flags;
  if (cell !== undefined) fromFlag(typed("--cell", cell), () => parseLength(cell));
  const openPortals = readPortals(flags.openPortals);
  if (party && (cell ?? level ?? openPortals) !== undefined)
    throw usage("--party reads character sheets, so leave out the flags for a map");
  const files = names.map((name) => ({
    name: nameOf(name),
    bytes: readBytes(name, LIMITS.importBytes),
  }));
  const made = party ? importParty(files) : importFiles(files, { cell, openPortals, level });
  const text = writeScene("config" in made ? made.config : made.scene, {
    format: flags.json ? "json" : "yaml",
  });
  stdout.write(stdout.isTerminal ? text.split("\n").map(harmless).join("\n") : text);
  for (const note of made.noted) tell(`note: ${worded(note, { setting: asFlag })}`);
}

function asFlag({ set: [option], value }: Remedy): string {
  const flag = option === "openPortals" ? "--open-portals" : `--${option}`;
  return value === undefined ? `use ${flag}` : `add ${flag} ${value}`;
}

function readPortals(text: string | undefined): "window" | "door" | undefined {
  if (text === undefined) return undefined;
  const kind = looseName(text).replace(/s$/, "");
  if (kind === "window" || kind === "door") return kind;
  throw badInput("bad-value", `${typed("--open-portals", text)}: this must be window or door`);
}
