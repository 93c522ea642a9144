import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { badInput } from "@lobber/core/internal";
import { usage } from "./errors.js";
import type { Flags } from "./flags.js";
import { causeOf } from "./input/read-file.js";

export interface Output {
  readonly file: string;
  readonly text: string;
}

function writing<V>(file: string, work: () => V): V {
  try {
    return work();
  } catch (error) {
    throw badInput("cannot-write", `cannot write ${file}: ${causeOf(error)}`);
  }
}

/** Where a name leads, even through a link to a file that is not there yet. */
function targetOf(file: string): string {
  if (fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return fs.realpathSync(file);
  const folder = fs.realpathSync(dirname(file));
  const isLink = fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || fs.existsSync(file)) return join(folder, basename(file));
  return targetOf(resolve(folder, fs.readlinkSync(file)));
}

function checkWritable(file: string): string {
  if (file === "" || file === "-") throw usage("--save and --svg need the name of a file");
  return writing(file, () => {
    const target = targetOf(file);
    const found = fs.statSync(target, { throwIfNoEntry: false });
    if (found?.isDirectory() || /[\\/]$/.test(file)) throw new Error("it is a folder");
    if (found) fs.accessSync(target, fs.constants.W_OK);
    if (!found || found.isFile()) fs.accessSync(dirname(target), fs.constants.W_OK);
    return target;
  });
}

/** Finds what would stop `--save` or `--svg`, before any dice are rolled or time is spent. */
export function checkOutputs({ save, svg }: Flags, input: string | undefined): void {
  const saved = save === undefined ? undefined : checkWritable(save);
  if (svg === undefined) return;
  const drawn = checkWritable(svg);
  const read = input !== undefined && fs.existsSync(input) ? targetOf(input) : undefined;
  if (drawn === saved || drawn === read)
    throw usage(`--svg would overwrite ${svg}, which this command also uses. Give another name`);
}

/** Writes each file whole, and none of them unless all could be written. */
export function writeFiles(outputs: readonly Output[]): void {
  const staged: { file: string; draft: string; target: string }[] = [];
  try {
    for (const { file, text } of outputs) {
      writing(file, () => {
        const target = targetOf(file);
        const found = fs.statSync(target, { throwIfNoEntry: false });
        // A device or a pipe must be written to, not replaced.
        if (found && !found.isFile()) return fs.writeFileSync(target, text);
        const draft = join(
          dirname(target),
          `.lobber-${process.pid}-${Date.now()}-${staged.length}`,
        );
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
  }
}

/** Draws the picture that `--svg` asks for, if it does. */
export async function writeSvg(
  { svg }: Flags,
  draw: (render: typeof import("@lobber/render")) => string,
): Promise<void> {
  if (svg !== undefined) writeFiles([{ file: svg, text: draw(await import("@lobber/render")) }]);
}
