import aliens from "@lobber/ruleset-aliens";
import frag from "@lobber/ruleset-frag";
import grit from "@lobber/ruleset-grit";
import gurps from "@lobber/ruleset-gurps";
import { checkRuleset } from "@lobber/ruleset-kit";
import unit9 from "@lobber/ruleset-unit9";
import { expect, it } from "vitest";

// A whole check takes seconds, so the quick run tries only the one with throws back and clouds.
const tried = process.env.LOBBER_THOROUGH === "1" ? [gurps, frag, grit, aliens, unit9] : [unit9];

it.each(tried)("$meta.id conforms", async (ruleset) => {
  const { ok, checks } = await checkRuleset(ruleset);
  expect(checks.filter((check) => !check.ok)).toEqual([]);
  expect(ok).toBe(true);
});
