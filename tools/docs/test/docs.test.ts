import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { comparisonPicture, isFaithful, runExamples } from "../src/examples.js";
import { PICTURE, pages, ROOT } from "../src/pages.js";
import { withReference } from "../src/reference.js";

const read = (name) => readFileSync(join(ROOT, name), "utf8");
const anchorsOf = (page) =>
  [...page.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

describe.each(pages())("%s", (name) => {
  const page = read(name);

  if (page.includes("<!-- generated"))
    it("has the tables that the schemas give (npm run docs)", () => {
      expect(page).toBe(withReference(page));
    });

  if (page.includes("```console"))
    it("shows what its commands print (npm run docs)", async () => {
      const examples = await runExamples(page);
      expect(examples.filter((example) => !isFaithful(example))).toEqual([]);
      for (const { picture } of examples) if (picture) expect(read(picture.file)).toBe(picture.svg);
    });

  it("links only to what exists", () => {
    const broken = [...page.matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([\w-]+))?\)/g)].filter(
      ([, file, anchor]) => {
        const target = file ? join(dirname(name), file) : name;
        return (
          !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(read(target)).includes(anchor))
        );
      },
    );
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

it("tells a faithful example from a stale one", () => {
  const printed = "one\ntwo (2)\nthree";
  const verdicts = ["one\n...", "...\ntwo (2)\n...", "one\nthree", "...\ntwo (3)\n..."].map(
    (shown) => isFaithful({ shown, printed }),
  );
  expect(verdicts).toEqual([true, true, false, false]);
});

it("has the comparison that the command draws (npm run docs)", async () => {
  expect(read(PICTURE)).toBe(await comparisonPicture());
});
