import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

const LOBBER = `lobber() { "${process.execPath}" "${join(ROOT, "apps/cli/bin/lobber.cjs")}" "$@"; }`;

/** Runs a page's `console` blocks in an empty folder, having saved each block above them that has a title. */
export function runExamples(page: string): Example[] {
  const folder = mkdtempSync(join(tmpdir(), "lobber-docs-"));
  const examples: Example[] = [];
  try {
    for (const [, info = "", body = ""] of page.matchAll(/^```(.*)\n([\s\S]*?)^```$/gm)) {
      const file = /title="([\w.-]+)"/.exec(info)?.[1];
      if (file) writeFileSync(join(folder, file), body);
      if (info !== "console") continue;
      for (const step of body.split(/^\$ /m).slice(1)) {
        const [, command = "", shown = ""] = /^((?:.*\\\n)*.*)\n([\s\S]*)$/.exec(step) ?? [];
        const env = { ...process.env, NO_COLOR: "1" };
        const { stdout } = spawnSync("sh", ["-c", `${LOBBER}\nexec 2>&1\n${command}`], {
          cwd: folder,
          env,
          encoding: "utf8",
        });
        const name = /--svg (\S+)/.exec(command)?.[1] ?? "";
        const picture = page.includes(`](images/${name})`) && {
          picture: { file: `docs/images/${name}`, svg: readFileSync(join(folder, name), "utf8") },
        };
        examples.push({ command, shown: shown.trimEnd(), printed: stdout.trimEnd(), ...picture });
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return examples;
}

/** The README's comparison of the five, as the command draws it now. */
export function comparisonPicture(): string {
  const [drawn] = runExamples(
    "```console\n$ lobber compare room --svg out.svg >/dev/null 2>&1 && cat out.svg\n```",
  );
  return `${drawn?.printed}\n`;
}

export function isFaithful({ shown, printed }: Example): boolean {
  const literally = (line: string): string => `${line.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}\\n`;
  const pattern = shown
    .split("\n")
    .map((line) => (line.trim() === "..." ? "(?:.*\\n)*?" : literally(line)));
  return new RegExp(`^${pattern.join("")}$`).test(`${printed}\n`);
}
