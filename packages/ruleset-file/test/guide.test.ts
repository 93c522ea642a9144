import { readFileSync } from "node:fs";
import { resolve } from "@lobber/core";
import { readDocument } from "@lobber/core/files";
import { runCase } from "@lobber/ruleset-kit";
import { expect, it } from "vitest";
import { casesOf, loadRuleset, rulesetFileSchema } from "../src/index.js";

const GUIDE = ["files", "reference"]
  .map((page) => readFileSync(new URL(`../../../docs/ruleset-${page}.md`, import.meta.url), "utf8"))
  .join("\n");
const [FIRST, ...BLOCKS] = [...GUIDE.matchAll(/^```yaml.*\n([\s\S]*?)^```/gm)]
  .map(([, text]) => text)
  .filter((text) => /^\w/m.test(text))
  .map((text) => readDocument(text, "the guide").value);
const PARTS = BLOCKS.filter(({ id }) => id === undefined);

/** `b` stands 8 cells from `a`, and is thrown at. */
const SCENE = {
  cell: "1 m",
  figures: [
    { id: "a", at: [0, 0] },
    { id: "b", at: [8, 0] },
  ],
  actions: [{ throw: { by: "a", at: "b" } }],
};
const game = (id) => loadRuleset(JSON.stringify(BLOCKS.find((block) => block.id === id)));

it.each([
  // Two sixes hit. The thrower, in the outer ring, takes nothing. b takes 5 less 1.
  ["pools", [[6, 6, 2, 3, 4], 0, 0, 5, 1], { b: { damage: 4, outcome: "down" } }],
  // Three ones drop it. The thrower takes 3 less 1, and b, in the outer ring, 1.
  ["pools", [[1, 1, 1, 2, 3], 3, 1, 1, 0], { a: { damage: 2 }, b: { damage: 1 } }],
  // A hit for 12, by location. Then b keeps its head.
  ["percent", [55, 12, 10, 40], { b: { damage: 10 } }],
  ["percent", [55, 12, 11, 40], { b: { damage: 8 } }],
  ["percent", [55, 12, 100, 40], { b: { damage: 12, outcome: "down" } }],
  ["percent", [100, 1], { b: { outcome: "unharmed" } }],
  // A miss, but the scatter die shows a hit. It wounds, the save fails, and the injury is rolled.
  ["skirmish", [3, 5, 4, 5, 2], { b: { outcome: "wounded" } }],
  ["skirmish", [3, 5, 4, 5, 3], { b: { outcome: "down" } }],
  ["skirmish", [4, 4, 5, 6], { b: { outcome: "dead" } }],
  ["skirmish", [4, 4, 6], { b: { outcome: "hindered" } }],
])("plays the game %s with the dice %j", (id, dice, figures) => {
  expect(resolve(SCENE, game(id), { dice }).figures).toMatchObject(figures);
});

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
