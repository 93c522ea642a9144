import { readFileSync } from "node:fs";
import { readDocument } from "@lobber/core/internal";
import { runCase } from "@lobber/ruleset-kit";
import { expect, it } from "vitest";
import { casesOf, loadRuleset, rulesetFileSchema } from "../src/index.js";

const GUIDE = readFileSync(new URL("../../../docs/ruleset-files.md", import.meta.url), "utf8");
const [FIRST, ...PARTS] = [...GUIDE.matchAll(/^```yaml.*\n([\s\S]*?)^```/gm)]
  .map(([, text]) => text)
  .filter((text) => /^\w/m.test(text))
  .map((text) => readDocument(text, "the guide").value);

it.each(PARTS.map((part) => [Object.keys(part).join(", "), part]))(
  "has an example of %s that works in the first game",
  (_, part) => {
    const stats = { ...FIRST.stats, agility: 3, throwing: 2, save: 5, grit: 1, ...part.stats };
    const needsDamage = part.blast ? { grenades: { frag: { radius: "5 m" } } } : {};
    const text = JSON.stringify({ ...FIRST, ...needsDamage, ...part, stats });
    const ruleset = loadRuleset(text);
    for (const each of casesOf(text)) runCase(ruleset, each);
    expect(ruleset.meta.id).toBe("street");
  },
);

it("names every key that a file can have", () => {
  const keysIn = (schema) =>
    typeof schema !== "object" || schema === null
      ? []
      : [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(keysIn)];
  const unnamed = keysIn(rulesetFileSchema()).filter(
    (key) => !new RegExp(`\`${key}[\`:]|\\b${key}: `).test(GUIDE),
  );
  expect(unnamed).toEqual([]);
});
