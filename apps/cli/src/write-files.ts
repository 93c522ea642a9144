import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { badInput, LIMITS } from "@lobber/core/files";
import { usage } from "./errors.js";
import { type FileKind, SCENE_FILE, SVG_FILE } from "./file-kinds.js";
import type { Flags } from "./flags.js";
import { causeOf } from "./input/read-file.js";
import { writeAll } from "./terminal/streams.js";

export interface Output {
  readonly file: string;
  readonly text: string;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** Where /dev/stdout and its like lead. */
const DESCRIPTOR = /^\/(?:dev|proc\/\d+)\/fd\/(\d+)$/;

function writing<V>(file: string, work: () => V): V {
  try {
    return work();
  } catch (error) {
    throw badInput("cannot-write", `cannot write ${file}: ${causeOf(error)}`);
  }
}

/** Where a name leads, even through a link to a file that is not there yet. */
function targetOf(file: string): string {
  // This raises the error for links that lead in a circle.
  fs.statSync(file, { throwIfNoEntry: false });
  const target = join(fs.realpathSync(dirname(file)), basename(file));
  const isLink = fs.lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || DESCRIPTOR.test(target)) return target;
  return targetOf(resolve(dirname(target), fs.readlinkSync(target)));
}

/** A device, a pipe or an open stream must be written to, not replaced. */
function isStream(target: string): boolean {
  return (
    DESCRIPTOR.test(target) || fs.statSync(target, { throwIfNoEntry: false })?.isFile() === false
  );
}

/** Checks that a file can be written, and that it holds nothing of another kind. Gives its real name. */
export function checkWritable(file: string, kind: FileKind): string {
  if (file === "" || file === "-") throw usage(`${kind.flag} needs the name of a file`);
  return writing(file, () => {
    const target = targetOf(file);
    const found = fs.statSync(target, { throwIfNoEntry: false });
    if (found?.isDirectory() || /[\\/]$/.test(file)) throw new Error("it is a folder");
    if (found) fs.accessSync(target, fs.constants.W_OK);
    if (isStream(target)) return target;
    fs.accessSync(dirname(target), fs.constants.W_OK);
    if (found && (found.size > LIMITS.importBytes || !mayReplace(fs.readFileSync(target), kind)))
      throw new Error(
        `it holds something other than ${kind.name}, which would be lost. Give ${kind.flag} another name, or delete the file first`,
      );
    return target;
  });
}

function mayReplace(bytes: Uint8Array, kind: FileKind): boolean {
  return new TextDecoder().decode(bytes).trim() === "" || kind.holds(bytes);
}

/** Finds what would stop `--save` or `--svg`, before any dice are rolled or time is spent. */
export function checkOutputs({ save, svg }: Flags, input: string | undefined): void {
  const saved = save === undefined ? undefined : checkWritable(save, SCENE_FILE);
  if (svg === undefined) return;
  const overwrite = `--svg would overwrite ${svg}, which this command also uses. Give another name`;
  if (svg === input) throw usage(overwrite);
  const drawn = checkWritable(svg, SVG_FILE);
  if (drawn === saved && !isStream(drawn)) throw usage(overwrite);
}

/** Writes each file whole, and none of them unless all could be written. */
export function writeFiles(outputs: readonly Output[]): void {
  const aimed = outputs.map((output) => {
    const target = writing(output.file, () => targetOf(output.file));
    return { ...output, target };
  });
  // A pipe may keep the command waiting, so streams go first, while Ctrl-C still ends it cleanly.
  for (const { file, target, text } of aimed.filter(({ target }) => isStream(target))) {
    const descriptor = DESCRIPTOR.exec(target)?.[1];
    // Opening such a stream again would erase a file that it is appending to.
    writing(file, () =>
      descriptor ? writeAll(Number(descriptor), text) : fs.writeFileSync(target, text),
    );
  }
  replaceFiles(aimed.filter(({ target }) => !isStream(target)));
}

function replaceFiles(outputs: readonly (Output & { readonly target: string })[]): void {
  const staged: { file: string; draft: string; target: string }[] = [];
  // Ending now would leave a draft behind, and the command is about to end anyway.
  const carryOn = (): void => {};
  for (const signal of SIGNALS) process.on(signal, carryOn);
  try {
    for (const { file, target, text } of outputs) {
      const draft = join(dirname(target), `.lobber-${process.pid}-${Date.now()}-${staged.length}`);
      writing(file, () => {
        const found = fs.statSync(target, { throwIfNoEntry: false });
        const descriptor = fs.openSync(draft, "wx");
        staged.push({ file, draft, target });
        try {
          if (found) fs.fchmodSync(descriptor, found.mode);
          fs.writeFileSync(descriptor, text);
          fs.fsyncSync(descriptor);
        } finally {
          fs.closeSync(descriptor);
        }
      });
    }
    for (const { file, draft, target } of staged) writing(file, () => fs.renameSync(draft, target));
  } finally {
    for (const { draft } of staged) fs.rmSync(draft, { force: true });
    for (const signal of SIGNALS) process.off(signal, carryOn);
  }
}

/** Draws the picture that `--svg` asks for, if it does. */
export async function writeSvg(
  { svg }: Flags,
  draw: (render: typeof import("@lobber/render/pictures")) => string,
): Promise<void> {
  if (svg !== undefined)
    writeFiles([{ file: svg, text: draw(await import("@lobber/render/pictures")) }]);
}
