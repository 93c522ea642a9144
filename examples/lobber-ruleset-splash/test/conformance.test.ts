import { checkRuleset } from "@lobber/ruleset-kit";
import { expect, it } from "vitest";
import ruleset from "../src/index.js";

it("passes the conformance check", async () => {
  const { checks } = await checkRuleset(ruleset);
  expect(checks.filter(({ ok }) => !ok)).toEqual([]);
});
