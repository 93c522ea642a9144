import { formatNumber, lessArmor, type Outcome, scaleDamage, stepsOver } from "@lobber/core";
import { quote, suggest } from "@lobber/core/files";
import { compileAmount, compileFormula } from "../formula/compile.js";
import { floored } from "../formula/dice.js";
import { parseFormula } from "../formula/parse.js";
import { meaningOf } from "../formula/scope.js";
import type { Run, Scope, Value } from "../formula/types.js";
import { isRandom, whole } from "../formula/value.js";
import { entriesOf, type Keys, mistake, type Written } from "../mistake.js";
import type { CheckRules, Step, Steps } from "../schema.js";
import { rolling, type Situation } from "../situation.js";
import { capitalised, inWords, labelOf, namesIn } from "../words.js";
import { counterOf } from "./names.js";
import type { SharedRoll } from "./shared.js";

export type Action = Run<void>;

/** What steps may do at one place in the file. */
export interface Setting {
  readonly checks: Written<CheckRules> | undefined;
  /** The counters that the file declares. */
  readonly counters: readonly string[];
  /** Reserves room for what a step rolls. */
  slots(count: number): number;
  /** Declares a counter that the format keeps for itself. */
  keep(counter: string, description: string): void;
  /** Makes the step that gives a condition. */
  gives(keys: Keys<Step>, scope: Scope): Action;
  /** In a blast: the grenade's own effect, a roll that serves everyone, and leave to push. */
  readonly effect?: (() => Written<Steps> | undefined) | undefined;
  readonly shared?: ((formula: Written<string>, label: string) => SharedRoll) | undefined;
  readonly pushes?: (() => void) | undefined;
  readonly isCondition?: boolean;
  readonly isWall?: boolean;
}

interface Verb {
  readonly keys: readonly string[];
  readonly forFigures?: boolean;
  compile(keys: Keys<Step>, scope: Scope, setting: Setting): Action;
}

const scale =
  (by: number): Action =>
  (now) => {
    now.harm.damage = floored(scaleDamage(now.harm.damage, by, now));
  };

export function worsen({ harm }: Situation, outcome: Outcome): void {
  if (harm.outcome !== "dead") harm.outcome = outcome;
}

function spare({ harm }: Situation): void {
  harm.damage = 0;
  harm.stopped = true;
}

/** The steps that are one word. */
export const WORDS: Readonly<Record<string, Action>> = {
  half: scale(0.5),
  double: scale(2),
  unharmed(now) {
    if (now.harm.damage > 0) now.log?.note("It takes no damage.");
    spare(now);
  },
  stop({ harm }) {
    harm.stopped = true;
  },
  prone({ harm, self, log }) {
    if (!harm.prone && self?.posture !== "prone") log?.note("It is left prone.");
    harm.prone = true;
  },
  down: (now) => worsen(now, "down"),
  dead: (now) => worsen(now, "dead"),
  ends({ harm }) {
    harm.ended = true;
  },
};

export function setCounter({ harm }: Situation, name: string, value: number): void {
  harm.counters = { ...harm.counters, [name]: value };
}

/** The roll that serves everyone, if a step asks for one. */
export function sharedRollOf(
  keys: Keys<Step>,
  formula: Written<string>,
  label: string,
  { shared }: Setting,
): SharedRoll | undefined {
  const sharing = keys("shared");
  if (!sharing?.value) return undefined;
  if (!shared) mistake(sharing, "is only for the steps of a blast, and not for those that repeat");
  return shared(formula, label);
}

/** The value of a key that the step is known to have, rolled under a label. */
function amount(
  keys: Keys<Step>,
  key: "multiply" | "armor" | "threshold" | "becomes" | "push",
  scope: Scope,
  label: string,
): Run {
  const run = whole(compileAmount(keys(key) as Written<string>, scope));
  const name = keys("name")?.value ?? label;
  return (now) => run(rolling(now, name));
}

/** The steps that neither roll against a number nor hold other steps. */
export const VERBS: Readonly<Record<string, Verb>> = {
  condition: {
    keys: ["rounds", "damage", "times"],
    forFigures: true,
    compile: (keys, scope, setting) => setting.gives(keys, scope),
  },
  damage: {
    keys: ["shared", "name"],
    compile(keys, scope, setting) {
      const written = keys("damage") as Written<string>;
      const name = keys("name")?.value;
      const label = name ?? "Damage";
      const shared = sharedRollOf(keys, written, label, setting);
      const value: Value = shared
        ? { rest: (now) => shared.take(now).total }
        : compileAmount(written, scope);
      const roll = whole(value);
      const formula = parseFormula(written);
      const isPlainRoll = value.dice !== undefined && !value.rolls;
      const what = name ?? (formula.kind === "name" ? capitalised(inWords(formula.name)) : label);
      return (now) => {
        const { harm, log } = now;
        const dealt = floored(roll(rolling(now, label, true)));
        const isTold = log && isPlainRoll && value.dice?.(now) !== "";
        if (harm.damage > 0 && dealt > 0)
          log?.note(`${what} adds ${dealt}, which makes ${harm.damage + dealt}.`);
        else if (!isTold && (dealt > 0 || isRandom(value))) log?.note(`${what} is ${dealt}.`);
        harm.damage = floored(harm.damage + dealt);
      };
    },
  },
  multiply: {
    keys: ["name"],
    compile(keys, scope) {
      const by = amount(keys, "multiply", scope, "Multiplier");
      return (now) => scale(by(now))(now);
    },
  },
  armor: {
    keys: ["name"],
    compile(keys, scope) {
      const armor = amount(keys, "armor", scope, "Armour");
      const what =
        inWords(keys("name")?.value ?? "") ||
        labelOf(parseFormula(keys("armor") as Written<string>), "armour");
      return (now) => {
        now.harm.damage = floored(lessArmor(now.harm.damage, armor(now), now, what));
      };
    },
  },
  soak: {
    keys: [],
    forFigures: true,
    compile(keys, scope, setting) {
      const { value: stat, path } = keys("soak") as Written<string>;
      const store = meaningOf(stat, { ...scope, path });
      if (isRandom(store) || store.choices) mistake({ path }, "must name a stat that is a number");
      const counter = `${stat}Used`;
      setting.keep(counter, `How much of its ${inWords(stat)} is used up`);
      return (now) => {
        const { damage } = now.harm;
        if (damage === 0) return;
        const used = counterOf(now, counter);
        now.harm.damage = floored(lessArmor(damage, store.rest(now) - used, now, inWords(stat)));
        if (now.harm.damage < damage) setCounter(now, counter, used + damage - now.harm.damage);
      };
    },
  },
  threshold: {
    keys: ["every", "name"],
    compile(keys, scope) {
      const threshold = amount(keys, "threshold", scope, "Threshold");
      const names = namesIn(parseFormula(keys("threshold") as Written<string>));
      const what = keys("name")?.value ?? [...new Set(names)].map(inWords).join(" and ");
      const written = keys("every");
      const every = written && whole(compileFormula(written, scope));
      return (now) => {
        const { harm } = now;
        const least = threshold(now);
        if (every === undefined && harm.damage >= least) return;
        const rule = { threshold: least, every: every?.(now) ?? 0, what };
        const steps = stepsOver(harm.damage, rule, now);
        if (steps === undefined) spare(now);
        else harm.damage = floored(steps);
      };
    },
  },
  becomes: {
    keys: ["name"],
    compile(keys, scope) {
      const value = amount(keys, "becomes", scope, "Damage");
      const what = keys("name")?.value;
      return (now) => {
        const before = now.harm.damage;
        now.harm.damage = floored(value(now));
        if (now.harm.damage !== before)
          now.log?.note(`${what ? `${what}: ` : ""}${before} becomes ${now.harm.damage}.`);
      };
    },
  },
  ends: {
    keys: [],
    forFigures: true,
    compile(keys, scope) {
      const { value: name, path } = keys("ends") as Written<string>;
      compileFormula({ value: `has(${name})`, path }, scope);
      return ({ harm }) => {
        harm.ends = [...(harm.ends ?? []), name];
        if (harm.gains) harm.gains = harm.gains.filter((gain) => gain.name !== name);
      };
    },
  },
  push: {
    keys: ["name"],
    forFigures: true,
    compile(keys, scope, { pushes }) {
      if (pushes === undefined)
        mistake(keys("push") as Written<string>, "is only for the steps of a blast");
      pushes();
      const length = amount(keys, "push", scope, "Push");
      return (now) => {
        now.harm.pushed = (now.harm.pushed ?? 0) + Math.max(0, length(now));
      };
    },
  },
  set: {
    keys: ["name"],
    forFigures: true,
    compile(keys, scope, { counters }) {
      const changes = entriesOf(keys("set")).map(([name, written]) => {
        if (!counters.includes(name))
          mistake(
            written,
            `${quote(name)} is not among the file's counters. ${suggest(name, counters)}`,
            "unknown-name",
          );
        return {
          name,
          label: capitalised(inWords(name)),
          run: whole(compileFormula(written, scope)),
        };
      });
      return (now) => {
        for (const { name, label, run } of changes) {
          const value = run(rolling(now, label));
          if (value === counterOf(now, name)) continue;
          setCounter(now, name, value);
          now.log?.note(`${label}: now ${formatNumber(value)}.`);
        }
      };
    },
  },
  note: {
    keys: [],
    compile(keys) {
      const text = keys("note")?.value ?? "";
      return ({ log }) => log?.note(text);
    },
  },
};
