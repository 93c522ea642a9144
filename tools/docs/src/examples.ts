import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./pages.js";

export interface Example {
  readonly command: string;
  /** What the page shows. A line of `...` stands for any lines. */
  readonly shown: string;
  readonly printed: string;
  /** What its `--svg` drew, if the page shows a picture of that name. */
  readonly picture?: { readonly file: string; readonly svg: string };
}

/** The built command, which is called in this process. */
const { main } = createRequire(import.meta.url)(join(ROOT, "apps/cli/dist/main.js"));

/** What a line such as `lobber throw room` prints, on both streams. It may have quotes, and no other syntax of a shell. */
async function printedBy(command: string): Promise<string> {
  const words = command.replaceAll("\\\n", " ").match(/(?:'[^']*'|"[^"]*"|\S)+/g) ?? [];
  if (words[0] !== "lobber" || words.some((word) => /^[|<>&]/.test(word)))
    throw new Error(`an example must be one plain lobber command, unlike: ${command}`);
  const args = words.slice(1).map((word) => word.replace(/'([^']*)'|"([^"]*)"/g, "$1$2"));
  let printed = "";
  const print = (text: string): string => (printed += text);
  await main(args, { stdin: new Uint8Array(), stdout: print, stderr: print });
  return printed;
}

async function inEmptyFolder<V>(work: () => Promise<V>): Promise<V> {
  const [home, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), "lobber-docs-"))];
  process.chdir(folder);
  try {
    return await work();
  } finally {
    process.chdir(home);
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs a page's `console` blocks in an empty folder, having saved each block above them that has a title. */
export function runExamples(page: string): Promise<Example[]> {
  return inEmptyFolder(async () => {
    const examples: Example[] = [];
    for (const [, info = "", body = ""] of page.matchAll(/^```(.*)\n([\s\S]*?)^```$/gm)) {
      const file = /title="([\w.-]+)"/.exec(info)?.[1];
      if (file) writeFileSync(file, body);
      if (info !== "console") continue;
      for (const step of body.split(/^\$ /m).slice(1)) {
        const [, command = "", shown = ""] = /^((?:.*\\\n)*.*)\n([\s\S]*)$/.exec(step) ?? [];
        const printed = await printedBy(command);
        const name = /--svg (\S+)/.exec(command)?.[1] ?? "";
        const picture = page.includes(`](images/${name})`) && {
          picture: { file: `docs/images/${name}`, svg: readFileSync(name, "utf8") },
        };
        examples.push({ command, shown: shown.trimEnd(), printed: printed.trimEnd(), ...picture });
      }
    }
    return examples;
  });
}

/** The README's comparison of the five, as the command draws it now. */
export function comparisonPicture(): Promise<string> {
  return inEmptyFolder(async () => {
    await printedBy("lobber compare room --svg out.svg");
    return readFileSync("out.svg", "utf8");
  });
}

export function isFaithful({ shown, printed }: Example): boolean {
  const literally = (line: string): string => `${line.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}\\n`;
  const pattern = shown
    .split("\n")
    .map((line) => (line.trim() === "..." ? "(?:.*\\n)*?" : literally(line)));
  return new RegExp(`^${pattern.join("")}$`).test(`${printed}\n`);
}
