import { parseLength } from "@lobber/core";
import { badInput, LIMITS, looseName, writeScene } from "@lobber/core/files";
import { importFiles } from "@lobber/import";
import { fromFlag, typed } from "../errors.js";
import type { Flags } from "../flags.js";
import { nameOf, readBytes } from "../input/read-file.js";
import { stdout, tell } from "../terminal/streams.js";
import { harmless } from "../terminal/text.js";

export async function run(flags: Flags, ...names: string[]): Promise<void> {
  const { cell } = flags;
  if (cell !== undefined) fromFlag(typed("--cell", cell), () => parseLength(cell));
  const openPortals = readPortals(flags.openPortals);
  const files = names.map((name) => ({
    name: nameOf(name),
    bytes: readBytes(name, LIMITS.importBytes),
  }));
  const { scene, notes } = importFiles(files, { cell, openPortals, level: flags.level });
  const text = writeScene(scene, { format: flags.json ? "json" : "yaml" });
  stdout.write(stdout.isTerminal ? text.split("\n").map(harmless).join("\n") : text);
  for (const note of notes) tell(`note: ${note}`);
}

function readPortals(text: string | undefined): "window" | "door" | undefined {
  if (text === undefined) return undefined;
  const kind = looseName(text).replace(/s$/, "");
  if (kind === "window" || kind === "door") return kind;
  throw badInput("bad-value", `${typed("--open-portals", text)}: this must be window or door`);
}
