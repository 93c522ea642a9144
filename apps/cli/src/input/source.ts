import { existsSync, statSync } from "node:fs";
import {
  badInput,
  LIMITS,
  type Path,
  readDocument,
  type SourceDocument,
  suggest,
} from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { EXAMPLES } from "@lobber/examples";
import { typed, usage } from "../errors.js";
import type { Flags } from "../flags.js";
import { readDocumentFile } from "./read-file.js";

/** A scene before any flag or config has touched it. */
export interface Source {
  readonly name: string;
  readonly value: unknown;
  /** Absent for a range, whose scene is empty until its ruleset is known. */
  readonly document?: SourceDocument;
  place(path: Path): string;
}

export function readSource(scene: string | undefined, { range }: Flags): Source {
  if (range !== undefined) {
    if (scene !== undefined) throw usage(`--range stands in place of a scene; leave out ${scene}`);
    const name = typed("--range", range);
    return { name, value: {}, place: () => name };
  }
  if (scene === undefined)
    throw usage(`give a range such as 15yd, a scene file, or an example: ${examples().join(", ")}`);
  const document = documentFor(scene);
  if (document.text.trim() === "") throw badInput("bad-syntax", `${document.file} is empty`);
  return { name: document.file, value: document.value, document, place: document.place };
}

const examples = (): string[] => Object.keys(EXAMPLES);

/** A file of the user's wins over an example of the same name. */
function documentFor(scene: string): SourceDocument {
  const isThere = scene === "-" || existsSync(scene);
  const example = own(EXAMPLES, scene.toLowerCase());
  if (example !== undefined && (!isThere || statSync(scene).isDirectory()))
    return readDocument(example, `the example ${scene}`);
  if (isThere || /[./\\]/.test(scene)) return readDocumentFile(scene, LIMITS.sceneBytes);
  throw badInput(
    "cannot-read",
    `there is no file or example named ${scene}. ${suggest(scene, examples())}`,
  );
}
