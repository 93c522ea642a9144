import type { Ruleset } from "@lobber/core";
import aliens from "@lobber/ruleset-aliens";
import frag from "@lobber/ruleset-frag";
import grit from "@lobber/ruleset-grit";
import gurps from "@lobber/ruleset-gurps";
import unit9 from "@lobber/ruleset-unit9";

/** The first is the one that the app opens with. */
export const BUILT_IN: readonly Ruleset[] = [gurps, frag, grit, aliens, unit9];
