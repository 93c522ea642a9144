import { formatCount, LobberError } from "@lobber/core";
import { checkScene } from "@lobber/core/files";
import { bind, isPending, playGame } from "@lobber/core/runner";
import { FailedCheck, usage } from "../errors.js";
import type { Flags } from "../flags.js";
import { type Choice, optionsOf } from "../input/choices.js";
import { readConfig } from "../input/config.js";
import { type Setup, setUp } from "../input/setup.js";
import { show } from "../page/show.js";
import { examine } from "../rulesets/examine.js";
import { openShelf } from "../rulesets/shelf.js";
import { splitVariant } from "../rulesets/variant.js";
import { checkPage, type Findings, type Verdict } from "../views/check.js";

export async function run(given: Flags, operand?: string): Promise<void> {
  // A scene is YAML too, so only its full ending tells a ruleset file from one.
  const isFile = operand !== undefined && /\.ruleset\.ya?ml$/i.test(operand);
  const flags = isFile ? { ...given, plugin: [...(given.plugin ?? []), operand] } : given;
  const scene = isFile ? undefined : operand;
  const isRulesOnly = (scene ?? flags.range) === undefined && (flags.plugin ?? flags.ruleset);
  if (flags.tests && !isRulesOnly)
    throw usage("--tests goes with a ruleset file: lobber check my.ruleset.yaml --tests");
  const setup = isRulesOnly
    ? undefined
    : await setUp(scene, flags, { many: true, allMistakes: true });
  const rulesets = setup
    ? await setup.explaining(() => setup.choices.map((choice) => verdictOn(choice, setup)))
    : [];

  const shelf = setup?.shelf ?? (await openShelf(flags, readConfig()));
  const chosen = setup ? [] : (flags.ruleset ?? []).map((text) => splitVariant(text).ruleset);
  const plugins: Findings["plugins"][number][] = [];
  for (const name of [...(flags.plugin ?? []), ...chosen]) {
    const ruleset = shelf.loadedAs(name) ?? (await shelf.take(name));
    const { id } = ruleset.meta;
    if (plugins.some((plugin) => plugin.id === id)) continue;
    plugins.push({ name, id, ...(await examine(ruleset, name, shelf, flags.tests ?? false)) });
  }

  const failures = [
    ...rulesets.flatMap(({ status, message }) => (status === "failed" ? [message] : [])),
    ...plugins.flatMap(({ name, ok, checks }) => {
      const failed = checks.filter((check) => !check.ok).map(({ id }) => id);
      const count = formatCount(failed.length, "check");
      return ok ? [] : [`${name} failed ${count}: ${[...new Set(failed)].join(", ")}`];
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
