import { sceneSchema } from "@lobber/core/files";
import { fieldsOf, rulesetFields } from "@lobber/core/plugins";
import { GAMES } from "@lobber/games";
import { describe, expect, it } from "vitest";
import { plainMessage, plainWords } from "../src/plain-words.js";
import { BUILT_IN } from "../src/rulesets/built-in.js";

describe("a message", () => {
  it.each([
    ["it gives no cell, so 5 ft is used (see --cell).", "it gives no cell, so 5 ft is used."],
    ["this is no result. Make one with: lobber throw SCENE --json", "this is no result"],
    ["Aim cannot go (rules.gurps.aimUnseen allows it)", "Aim cannot go (“Aim unseen” allows it)"],
    ["figures.0.rules.gurps.st must be a number", "“Figures › 1 › ST” must be a number"],
    ["it may be split: { torso: { all: 4 } }", "it may be split"],
    ["it cannot hit; set beyondReach: refuse", "it cannot hit; set “Beyond reach”: refuse"],
    ["Give the throw smash: true", "Give the throw the setting “Smash”"],
    ["Add one, such as throw: { by: A }", "Add one"],
    ["only with `smash`", "only with “Smash”"],
  ])("is reworded for the forms: %s", (message, reworded) => {
    expect(plainMessage(message)).toBe(reworded);
  });

  it.each([
    'there is no figure "figures.0 --x `y` { z }"',
    "redLeader is down, and cannot throw",
    "rules.yaml, line 2: it is cut short",
  ])("keeps the user's own words: %s", (message) => {
    expect(plainMessage(message)).toBe(message);
  });
});

function descriptionsIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === "description" && typeof inner === "string" ? [inner] : descriptionsIn(inner),
  );
}

it("leaves no braces, backticks, flags or keys in what the bundled rulesets say", async () => {
  const games = await Promise.all(Object.values(GAMES).map((game) => game.load()));
  const said = [
    ...descriptionsIn(fieldsOf(sceneSchema)),
    ...[...BUILT_IN, ...games].flatMap((ruleset) => [
      ...[...(ruleset.meta.assumptions ?? []), ...(ruleset.meta.rulings ?? [])].map(
        ({ text }) => text,
      ),
      ...(["options", "figure", "throw", "wall", "counters"] as const).flatMap((part) =>
        descriptionsIn(rulesetFields(ruleset, part)),
      ),
    ]),
  ];
  const syntax = /[{}`]|--[a-z]|\b[a-z]+[A-Z][a-z]|\b[a-z]{2,}\.[a-z]{2,}/;
  expect(said.length).toBeGreaterThan(200);
  expect(said.map(plainWords).filter((text) => syntax.test(text))).toEqual([]);
});
