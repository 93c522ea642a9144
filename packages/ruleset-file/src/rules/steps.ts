import { type Degree, maySave } from "@lobber/core";
import { quote, suggest } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { compileAmount, compileFormula } from "../formula/compile.js";
import { withNames } from "../formula/scope.js";
import type { Names, Run, Scope, Value } from "../formula/types.js";
import { whole } from "../formula/value.js";
import { itemsOf, type Keys, keysOf, mistake, type Written } from "../mistake.js";
import { CHECK_RULES, RESULTS, type Results, type Step, type Steps } from "../schema.js";
import { rolling, type Situation } from "../situation.js";
import { capitalised, rollLabel } from "../words.js";
import { compileCheck, goalOf } from "./check.js";
import { checkName } from "./inputs.js";
import { NamedRoll } from "./named-roll.js";
import { repeated } from "./repeat.js";
import { rowsOf } from "./spans.js";
import { type Action, type Setting, sharedRollOf, VERBS, WORDS } from "./verbs.js";

const OF_A_CHECK = ["name", "plain", "byThrower", ...CHECK_RULES, ...RESULTS];

/** The keys that go with each verb, besides `if`, `else` and `repeat`. The first verb that a step has is its own. */
const KEYS: Readonly<Record<string, readonly string[]>> = {
  check: OF_A_CHECK,
  save: OF_A_CHECK,
  roll: ["as", "table", "name", "byThrower", "shared"],
  ...Object.fromEntries(Object.entries(VERBS).map(([verb, { keys }]) => [verb, keys])),
  // biome-ignore lint/suspicious/noThenProperty: It is the file's own word, and never a function.
  then: [],
};

type Declare = (names: Names) => void;

/** Steps that are taken in order, until one stops them. */
export function compileSteps(
  written: Written<Steps> | undefined,
  scope: Scope,
  setting: Setting,
): Action {
  let known = scope;
  const actions = itemsOf<string | Step>(written).map(({ value, path }) => {
    known.budget.spend({ path });
    const before = known;
    const declare = (names: Names): void => {
      known = withNames(known, names);
    };
    return known.budget.recovering<Action>(
      () => {},
      () =>
        typeof value === "string"
          ? compileWord({ value, path }, before, setting)
          : compileStep({ value, path }, before, setting, declare),
    );
  });
  if (actions.length === 1) return actions[0] as Action;
  return (now) => {
    for (const action of actions) {
      if (now.harm.stopped) return;
      action(now);
    }
  };
}

/** What each degree of a check does. */
export function compileResults(
  keys: Keys<Results>,
  scope: Scope,
  setting: Setting,
): Record<Degree, Action> {
  const [success, failure] = [keys("passed"), keys("failed")].map((steps) =>
    compileSteps(steps, scope, setting),
  ) as [Action, Action];
  const [critical, fumble] = [keys("critical"), keys("fumble")].map(
    (steps) => steps && compileSteps(steps, scope, setting),
  );
  return { success, failure, critical: critical ?? success, fumble: fumble ?? failure };
}

function compileWord(word: Written<string>, scope: Scope, setting: Setting): Action {
  if (word.value === "grenade.effect") {
    if (setting.effect === undefined) mistake(word, "grenade.effect can only be a step of a blast");
    return compileSteps(setting.effect(), scope, { ...setting, effect: undefined });
  }
  const action = own(WORDS, word.value);
  if (action === undefined) {
    const hint = suggest(word.value, [...Object.keys(WORDS), "grenade.effect"]);
    mistake(
      word,
      `${quote(word.value)} is not a step. ${hint} To give a condition, write { condition: its-name }`,
      "unknown-name",
    );
  }
  if (word.value === "ends" && !setting.isCondition)
    mistake(word, "must name its condition here: { ends: burning }");
  if (setting.isWall && ["prone", "down", "dead"].includes(word.value))
    mistake(word, "cannot happen to a wall");
  return action;
}

/** `declare` gives later steps the name of a roll. */
function compileStep(
  step: Written<Step>,
  scope: Scope,
  setting: Setting,
  declare: Declare,
): Action {
  const keys = keysOf(step);
  const given = Object.keys(step.value);
  const verb = Object.keys(KEYS).find((name) => given.includes(name));
  if (verb === undefined) mistake(step, `must do one of these: ${Object.keys(KEYS).join(", ")}`);
  const stray = given.find(
    (key) => ![verb, "if", "else", "repeat", ...(KEYS[verb] ?? [])].includes(key),
  );
  if (stray !== undefined) {
    const cause =
      stray in KEYS
        ? `a step does one thing, so give ${verb} and ${stray} a step each`
        : `does not go with ${verb}`;
    const hint = verb === "roll" ? ". A roll against a number is a check or a save" : "";
    mistake({ path: [...step.path, stray] }, `${cause}${hint}`, "unknown-key");
  }

  const times = keys("repeat");
  const once = compileVerb(
    verb,
    step,
    scope,
    times ? { ...setting, shared: undefined } : setting,
    declare,
  );
  const action = times ? repeated(once, whole(compileAmount(times, scope))) : once;
  const [when, otherwise] = [keys("if"), keys("else")];
  if (otherwise && !when) mistake(otherwise, "needs an if");
  if (when === undefined) return action;
  const holds: Run = whole(compileFormula(when, scope));
  const instead = compileSteps(otherwise, scope, setting);
  return (now) => (holds(rolling(now, "Roll")) === 0 ? instead(now) : action(now));
}

/** An earlier blow of the same moment may have put the figure down. */
function maySaveNow(now: Situation, label: string): boolean {
  const { self, harm } = now;
  if (self === undefined) return false;
  const { outcome } = harm;
  return maySave(outcome ? { ...self, state: { ...self.state, outcome } } : self, label, now);
}

function compileVerb(
  verb: string,
  step: Written<Step>,
  scope: Scope,
  setting: Setting,
  declare: Declare,
): Action {
  const keys = keysOf(step);
  const plain = own(VERBS, verb);
  if (plain) {
    if (setting.isWall && plain.forFigures) mistake(step, `${verb} cannot happen to a wall`);
    return plain.compile(keys, scope, setting);
  }
  if (verb === "then") return compileSteps(keys("then"), scope, setting);
  if (verb === "roll") return compileRoll(step, scope, setting, declare);

  const label = step.value.name ?? capitalised(verb);
  const roll = (keys("check") ?? keys("save")) as Written<string>;
  const goal = goalOf([step.value.plain || setting.isWall ? undefined : setting.checks, step]);
  const check = compileCheck(roll, goal, { label }, scope, setting.slots(2));
  const results = compileResults(keys, withNames(scope, check.names), setting);
  return (now) => {
    const isMade = verb === "check" || setting.isWall || maySaveNow(now, label);
    if (!isMade) return results.failure(now);
    const rules = check.rules(now);
    if (step.value.byThrower) now.log?.byThrower();
    results[check.roll(now, rules)](now);
  };
}

function compileRoll(
  step: Written<Step>,
  scope: Scope,
  setting: Setting,
  declare: Declare,
): Action {
  const keys = keysOf(step);
  const [name, table] = [keys("as"), keys("table")];
  if (name === undefined && table === undefined)
    mistake(
      step,
      "needs a table, or a name for later steps to use, such as as: location. A roll against a number is a check or a save",
    );
  if (name)
    checkName(name.value, name, new Set(scope.names.flatMap((names) => Object.keys(names))));
  const written = keys("roll") as Written<string>;
  const [label, slot] = [rollLabel(step.value), setting.slots(1)];
  const shared = sharedRollOf(keys, written, label, setting);
  const named = shared?.roll ?? new NamedRoll(written, scope);
  const names: Names = name ? { [name.value]: () => named.valueIn(slot) } : {};
  declare(names);
  const value = shared ? undefined : compileAmount(written, scope);
  const rows = rowsOf(table).map(({ low, high, entry }) => ({
    low,
    high,
    action: compileSteps(entry, withNames(scope, names), setting),
  }));
  return (now) => {
    rolling(now, label, step.value.byThrower);
    const rolled = shared?.take(now) ?? named.roll(now, value as Value);
    now.rolled[slot] = rolled;
    rows.find(({ low, high }) => low <= rolled.total && rolled.total < high + 1)?.action(now);
  };
}
