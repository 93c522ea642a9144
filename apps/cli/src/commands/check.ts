import { formatCount, LobberError } from "@lobber/core";
import { bind, checkScene, isPending, playGame } from "@lobber/core/internal";
import { checkRuleset } from "@lobber/ruleset-kit";
import { FailedCheck } from "../errors.js";
import type { Flags } from "../flags.js";
import { type Choice, optionsOf } from "../input/choices.js";
import { readConfig } from "../input/config.js";
import { type Setup, setUp } from "../input/setup.js";
import { show } from "../page/show.js";
import type { Plugin } from "../rulesets/plugins.js";
import { openShelf } from "../rulesets/shelf.js";
import { withProgress } from "../terminal/progress.js";
import { checkPage, type Findings, type Verdict } from "../views/check.js";

export async function run(flags: Flags, scene?: string): Promise<void> {
  const isPluginOnly = scene === undefined && flags.range === undefined && flags.plugin;
  const setup = isPluginOnly
    ? undefined
    : await setUp(scene, flags, { many: true, allMistakes: true });
  const rulesets = setup
    ? await setup.explaining(() => setup.choices.map((choice) => verdictOn(choice, setup)))
    : [];
  const plugins: Findings["plugins"][number][] = [];
  for (const { name, ruleset } of await flaggedPlugins(flags)) {
    const { ok, checks } = await withProgress((watch) => checkRuleset(ruleset, watch));
    plugins.push({ name, id: ruleset.meta.id, ok, checks });
  }

  const failures = [
    ...rulesets.flatMap(({ status, message }) => (status === "failed" ? [message] : [])),
    ...plugins.flatMap(({ name, ok, checks }) => {
      const failed = checks.filter((check) => !check.ok).map(({ id }) => id);
      const count = formatCount(failed.length, "check");
      return ok ? [] : [`the plugin ${name} failed ${count}: ${failed.join(", ")}`];
    }),
  ];
  const findings: Findings = {
    ok: failures.length === 0,
    scene: setup?.source.name,
    warnings: setup?.warnings ?? [],
    rulesets,
    plugins,
  };
  if (findings.ok || !flags.json) show(flags, findings, () => checkPage(findings));
  if (!findings.ok) throw new FailedCheck(failures.join("; "), findings);
}

async function flaggedPlugins(flags: Flags): Promise<Plugin[]> {
  if (flags.plugin === undefined) return [];
  const { plugins } = await openShelf(flags, readConfig());
  return plugins.filter(({ isFlagged }) => isFlagged);
}

/** A valid scene may still hold a throw that a ruleset refuses, so it is played once. */
function verdictOn(choice: Choice, { checked }: Setup): Verdict {
  const { label, ruleset } = choice;
  const { scene } = checked;
  const rules = { ...scene.rules, [ruleset.meta.id]: optionsOf(choice, scene) };
  try {
    const varied =
      choice.options.length > 0
        ? checkScene({ ...scene, rules }, { rulesets: [ruleset] })
        : checked;
    const game = bind(varied, ruleset);
    if (game.actions.length > 0 || isPending(game.world)) playGame(game, { seed: "check" });
    return { label, status: "ok" };
  } catch (error) {
    if (!(error instanceof LobberError)) throw error;
    const { kind, code, message } = error;
    if (kind === "input" && code !== "other-ruleset") throw error;
    return { label, status: kind === "fault" ? "failed" : "refused", code, message };
  }
}
