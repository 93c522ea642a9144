import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The repository. This file is as deep in it as its bundle is. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** A fenced block of a page. */
export interface Snippet {
  readonly language: string;
  readonly title: string | undefined;
  readonly code: string;
  /** The `text` block that follows it, which is what it prints. */
  readonly prints: string | undefined;
}

export function snippetsOf(page: string): Snippet[] {
  const text = readFileSync(ROOT + page, "utf8");
  const blocks = [...text.matchAll(/^```(\w*)(?: title="(.*?)")?\n(.*?)^```$/gms)];
  return blocks.map(([, language = "", title, code = ""], i) => {
    const [, nextLanguage, , next] = blocks[i + 1] ?? [];
    return { language, title, code, prints: nextLanguage === "text" ? next : undefined };
  });
}

/** The blocks with one title, which together make a file or a script. */
export function titled(page: string, title: string): string {
  const pieces = snippetsOf(page).filter((snippet) => snippet.title === title);
  if (pieces.length === 0) throw new Error(`${page} has no block titled "${title}"`);
  return pieces.map(({ code }) => code).join("\n");
}

export const GUIDE = "docs/writing-a-ruleset.md";

/** Every example in the docs that prints something. */
export function programs(): (Snippet & { page: string })[] {
  const readmes = [
    "core",
    "games",
    "import",
    "odds",
    "quick",
    "render",
    "ruleset-file",
    "ruleset-kit",
  ].map((name) => `packages/${name}/README.md`);
  return [GUIDE, "docs/library.md", ...readmes].flatMap((page) =>
    snippetsOf(page)
      .filter(({ language, prints }) => language === "js" && prints !== undefined)
      .map((snippet) => ({ ...snippet, page })),
  );
}
