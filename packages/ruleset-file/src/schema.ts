import { z } from "@lobber/core";
import { LIMITS } from "@lobber/core/files";
import { FILE_LIMITS } from "./limits.js";

// The keys of a ruleset file. Formulas are text here, and are read when the rules are compiled.

/** YAML reads 10 and true as a number and a truth, which are made text as the file is read. */
const formula = z.string().meta({ type: ["string", "number", "boolean"] as never });
const may = <S extends z.ZodType>(schema: S, about: string): z.ZodOptional<S> =>
  schema.optional().describe(about);
const sentence = z.string().min(1).max(2_000);
const label = z.string().min(1).max(60);
const name = z
  .string()
  .max(40)
  .regex(/^[A-Za-z][A-Za-z0-9_]*$/, "must be one word of letters and digits, such as hitPoints");
const id = z
  .string()
  .max(40)
  .regex(/^[a-z0-9][a-z0-9-]*$/, "must be lower-case letters, digits and hyphens");
const many = <S extends z.ZodType>(schema: S): z.ZodArray<S> =>
  z.array(schema).max(200, "is over the limit of 200 entries");

const valueRules = z.object({
  about: may(sentence, "What it is, for forms and help"),
  default: may(
    formula,
    "A number, true or false, a length, dice or a choice. For a stat, also a formula",
  ),
  choices: may(many(id).min(2), "The words that it may be. The first is the default"),
  bySkill: may(z.array(formula).length(4), "For untrained, average, trained and expert figures"),
  byArmor: may(z.array(formula).length(3), "For figures with no, light and heavy armour"),
  byType: may(z.boolean(), "A figure gives this stat for each damage type: a list, or a table"),
  common: may(z.boolean(), "This option is among the few that a form shows first"),
  min: may(z.number(), "The least that it may be"),
  max: may(z.number(), "The most that it may be"),
  assumed: may(z.boolean(), "The default is a stand-in, and results that lean on it say so"),
  decisive: may(
    many(formula),
    "Values of this stat that a comparison tries, since its verdict rests on them",
  ),
});
const values = z.record(name, z.union([formula, valueRules]));
export type ValueRules = z.output<typeof valueRules>;

const span = z
  .string()
  .regex(/^\d{1,3}([-–]\d{1,3}|\+)?$/, "must be a roll such as 6, or a span such as 3-5 or 7+");
const natural = z.enum(["fumble", "failure", "success", "critical", "better", "worse"]);
const checkRules = z.object({
  needs: may(formula, "The roll must come to this or more"),
  atMost: may(formula, "The roll must come to this or less"),
  under: may(formula, "The roll must come to less than this"),
  countsAs: may(formula, "What the dice count as, in place of their total: highest(natural)"),
  bonus: may(formula, "Added to the roll"),
  orRoll: may(formula, "A second roll, such as a wild die. The better one counts"),
  orRollIs: may(label, "What the explanation calls that second roll, such as Wild Die"),
  criticalIf: may(formula, "When a success is critical, by its margin or its natural roll"),
  criticalIs: may(label, "What the explanation calls a critical success, such as a raise"),
  fumbleIf: may(formula, "When a failure is a fumble, by its margin or its natural roll"),
  failsIf: may(formula, "When a roll fails, whatever it comes to"),
  naturals: may(
    z.record(span, natural),
    "What the dice alone decide, such as { 1: failure, 20: success }",
  ),
  banes: may(
    z.int().min(0).max(1_000),
    "Also counts the dice of a pool that show this or less, as banes",
  ),
});
export type CheckRules = z.output<typeof checkRules>;
export const CHECK_RULES: readonly string[] = Object.keys(checkRules.shape);

export interface Results {
  passed?: Steps | undefined;
  failed?: Steps | undefined;
  critical?: Steps | undefined;
  fumble?: Steps | undefined;
}

const stepValues = z.object({
  if: may(formula, "The step is taken only if this holds"),
  repeat: may(formula, "The step is taken this many times, each as a hit of its own"),
  name: may(label, "What the explanation calls it"),
  check: may(formula, "A roll that is always made"),
  save: may(formula, "A roll that a surprised or fallen figure fails"),
  plain: may(z.boolean(), "The game's usual checks do not apply to this one"),
  byThrower: may(z.boolean(), "With real dice, the thrower makes this roll"),
  ...checkRules.shape,
  damage: may(formula, "Adds to the damage; with a condition, what it deals each round"),
  shared: may(z.boolean(), "One roll serves everyone"),
  multiply: may(formula, "Multiplies the damage, rounding down"),
  armor: may(formula, "Comes off the damage"),
  soak: may(name, "A stat that absorbs damage, and is used up by as much"),
  threshold: may(
    formula,
    "Less damage than this does nothing; more becomes 1 for each full `every` over",
  ),
  every: may(formula, "The step of a threshold"),
  becomes: may(formula, "Replaces the damage"),
  condition: may(id, "Gives a condition"),
  rounds: may(formula, "How long the condition lasts, counting this round"),
  times: may(formula, "Multiplies what the condition deals"),
  ends: may(id, "Ends a condition"),
  push: may(formula, "Moves the figure this far from the blast"),
  roll: may(formula, "Rolls on a table, or a number for later steps to use"),
  as: may(name, "The name that later steps use for that roll"),
  set: may(z.record(name, formula), "Gives counters new values"),
  note: may(sentence, "A sentence for the explanation"),
});
export type Step = z.output<typeof stepValues> &
  Results & {
    then?: Steps | undefined;
    else?: Steps | undefined;
    table?: Record<string, Steps> | undefined;
  };
export type Steps = string | Step | (string | Step)[];

const word = z.string().meta({
  examples: [
    "half",
    "double",
    "unharmed",
    "stop",
    "prone",
    "down",
    "dead",
    "ends",
    "grenade.effect",
  ],
});
const steps: z.ZodType<Steps> = z
  .lazy(() => z.union([word, step, many(z.union([word, step]))]))
  .meta({ id: "steps" });
const results = {
  passed: may(steps, "What a success does"),
  failed: may(steps, "What a failure does"),
  critical: may(steps, "What a critical success does. By default, what a success does"),
  fumble: may(steps, "What a fumble does. By default, what a failure does"),
};
export const RESULTS: readonly string[] = Object.keys(results);
const step: z.ZodType<Step> = stepValues
  .extend({
    ...results,
    // biome-ignore lint/suspicious/noThenProperty: It is the file's own word, and never a function.
    then: may(steps, "Steps to take if `if` holds"),
    else: may(steps, "Steps to take if `if` does not hold"),
    table: may(z.record(span, steps), "Steps by what `roll` comes to: { 1-2: prone, 3+: down }"),
  })
  .meta({ id: "step" });

const delivered = z.object({
  aim: may(
    z.enum(["point", "corner", "square", "figure", "figure or square", "figure or corner"]),
    "What is aimed at. By default, any point",
  ),
  range: may(
    z.union([formula, z.record(z.string(), formula)]),
    "The longest throw, or bands with their modifiers: { 10 m: 0, 30 m: -2 }",
  ),
  increments: may(
    z.object({
      of: formula.describe("The length of one"),
      upTo: formula.describe("How many make the longest throw"),
      each: formula.describe("What each adds to the roll"),
      count: may(
        z.enum(["started", "full"]),
        "Each one started after the first (the default), or each full one",
      ),
    }),
    "Range by increments, in place of bands",
  ),
  shortest: may(formula, "The shortest throw"),
  roll: may(formula, "The roll to hit. Without one, it always hits"),
  ...checkRules.shape,
  automatic: may(formula, "When it hits without a roll"),
  confirm: may(formula, "When a critical hit needs a second roll that hits"),
  fuse: may(formula, "It goes off as this many rounds end, counting this one"),
  dud: may(formula, "When it does not go off"),
  ...results,
});
const throwRules = delivered
  .extend({
    launcher: may(delivered, "What differs by launcher. Without this, there is no launcher"),
  })
  .meta({ id: "throw" });
export type Delivered = z.output<typeof delivered>;

const way = z.union([z.enum(["long", "right", "short", "left"]), z.number().min(-360).max(360)]);
const offset = z.number().min(-100).max(100);
const scatterRow = z.object({
  if: may(formula, "This row counts only if this holds"),
  lands: may(z.enum(["aim", "thrower"]), "It lands on the aim point, or at the thrower's feet"),
  direction: may(
    z.union([z.string(), many(way).min(2)]),
    "A die, such as d12, or the direction for each face",
  ),
  roll: may(
    z.string().max(30),
    "The dice for a list of directions, from their lowest total. By default, one die",
  ),
  one: may(way, "Where a 1 on that die points. By default, its top face points long"),
  distance: may(formula, "How far it goes"),
  table: may(
    many(z.tuple([offset, offset])).min(2),
    "For each face, the squares [right, beyond] from the aim point",
  ),
});
const scatter = z.union([scatterRow, many(scatterRow)]).meta({ id: "scatter" });
export type ScatterRow = z.output<typeof scatterRow>;

const cloud = z.object({
  label: may(label, "What it is called. By default, smoke"),
  radius: z
    .union([formula, many(formula).min(1)])
    .describe("Its radius, or one for each round as it spreads"),
  rounds: formula.describe("How long it lasts, counting this round"),
  effect: may(steps, "What it does to those in it, on landing and in each later round"),
});

const rings = z.record(z.string(), formula);
export const cardValue = z.union([formula, z.array(formula).min(1).max(FILE_LIMITS.grades), rings]);
const cardRules = z.object({
  like: may(id, "Another grenade, of which this one gives only what differs"),
  assumed: may(z.boolean(), "Its figures are stand-ins, and results that use it say so"),
  secondHand: may(z.boolean(), "Its figures do not come from the game's own text"),
  throw: may(throwRules, "What differs in its throw"),
  hit: may(scatter, "Its own scatter on a hit"),
  miss: may(scatter, "Its own scatter on a miss"),
  blast: may(steps, "Its own steps for those caught"),
  effect: may(steps, "The steps that grenade.effect stands for"),
  cloud: may(cloud, "The cloud that it leaves"),
});
export const CARD_RULES: readonly string[] = Object.keys(cardRules.shape);
const card = cardRules
  .extend({ radius: may(cardValue, "How far its blast reaches") })
  .catchall(cardValue);
export type CardValue = z.output<typeof cardValue>;
export type Card = z.output<typeof cardRules>;
export type CloudRules = z.output<typeof cloud>;

const metric = z.enum(["straight", "centres", "squares", "alternating", "steps"]);
const measure = z.object({
  by: may(metric, "How distance is counted. By default, straight"),
  blast: may(metric, "How a blast's distance is counted, if that differs"),
  unit: may(
    z.enum(["m", "ft", "yd", "inch", "square"]),
    "The game's unit. By default, that of its first length",
  ),
  square: may(z.string(), "One cell is this long, whatever the scene says"),
  inch: may(z.string(), "What an inch stands for. By default, one cell"),
  base: may(formula, "The width of a figure's base, which a blast need only touch"),
  from: may(z.enum(["grenade", "corner"]), "What a blast's distance counts from"),
  lowWalls: may(
    z.enum(["anywhere", "near"]),
    "Which low walls give cover: any on the line, or those nearer the figure",
  ),
});

const condition = z.object({
  type: may(id, "The type of its damage"),
  damage: may(
    formula,
    "What it deals as each round ends, unless the step that gives it says otherwise",
  ),
  eachRound: may(steps, "What follows as each round ends"),
  stacks: may(z.boolean(), "Each time that it is given, it runs separately"),
  afterCloud: may(formula, "It lasts while the figure is in a cloud, and this many rounds more"),
});
export type ConditionRules = z.output<typeof condition>;

const loose = z.record(z.string(), z.unknown());
const test = z.object({
  name: sentence.describe("What it shows"),
  figures: may(z.record(z.string(), loose), "By id, each with its place (at) and any stats"),
  throw: may(loose, "The scene's throw, with any declarations"),
  options: may(loose, "This ruleset's options"),
  wait: may(z.int().min(1).max(LIMITS.rounds), "Rounds to wait after the throw"),
  scene: may(loose, "Any other keys of the scene, such as walls or cell"),
  dice: may(
    many(z.union([z.int(), many(z.int())])),
    "The total of each roll in order, or a list of its dice",
  ),
  expect: z
    .object({
      lands: may(z.tuple([z.number(), z.number()]), "Where it goes off"),
      figures: may(
        z.record(
          z.string(),
          z.object({
            outcome: may(
              z.enum(["unharmed", "hindered", "wounded", "down", "dead"]),
              "How it ends up",
            ),
            damage: may(z.number(), "All the damage that it has taken"),
            conditions: may(many(id), "All its conditions"),
          }),
        ),
        "What becomes of some figures",
      ),
      says: may(many(sentence), "Words that the explanation must have"),
      refused: may(id, "The code of the refusal, such as out-of-range"),
    })
    .describe("What must come of it"),
});
export type Test = z.output<typeof test>;

/** The parts that a house rule may change. */
export const RULES = {
  measure: may(z.union([metric, measure]), "How the game measures"),
  terms: may(z.record(name, formula), "Formulas with names, for other formulas to use"),
  checks: may(checkRules, "What holds for every roll to hit, check and save"),
  grenades: z
    .record(id, card)
    .describe("The grenades, by id. Formulas read a grenade's own keys as grenade.damage"),
  kinds: may(z.record(id, id), "The grenade that each generic kind stands for"),
  throw: may(throwRules, "How a grenade is thrown"),
  hit: may(scatter, "Where a hit goes. By default, to the aim point"),
  miss: may(scatter, "Where a miss goes. Of several rows, the first that holds counts"),
  blast: may(steps, "The steps for each figure caught"),
  injury: may(steps, "Steps that follow any damage"),
  conditions: may(z.record(id, condition), "What conditions do as rounds end"),
  outcome: may(
    z.object({
      down: may(formula, "When a figure is out of the fight"),
      dead: may(formula, "When it is dead"),
    }),
    "What damage comes to",
  ),
  walls: may(
    z.object({
      kinds: may(
        z.array(z.enum(["wall", "door", "window", "low"])),
        "These can break even if the scene gives them no stats",
      ),
      stats: may(values, "What a wall may give"),
      blast: steps.describe("The steps for each wall in reach"),
      broken: formula.describe("When it breaks"),
    }),
    "How blasts break walls, doors and windows",
  ),
};

export const fileSchema = z.object({
  id: id.describe("What scenes and the command call it"),
  title: label.describe("The game's name"),
  version: may(label, "This file's version"),
  requires: may(label, "The earliest version of Lobber that can read it"),
  summary: may(sentence, "A sentence on how it plays"),
  source: may(sentence, "Where the rules come from, with credit"),
  rulings: may(many(sentence), "Choices made where the source is silent"),
  stats: may(values, "What a figure may give"),
  options: may(values, "What a scene may give"),
  declarations: may(values, "What a throw may give"),
  counters: may(
    z.record(name, sentence),
    "Numbers kept for each figure, from 0, each with what it counts",
  ),
  damageTypes: may(
    many(id).min(1),
    "The types of damage, of which a grenade names one as its type",
  ),
  hitPoints: may(
    z.object({
      stat: may(name, "Its name. By default, hp"),
      label: may(label, "What follows a number of them. By default, hit points"),
      guard: may(z.number(), "What an ordinary guard has. By default, the stat's default"),
      veteran: may(z.number(), "What a veteran has. By default, twice what a guard has"),
    }),
    "The stat that says how much a figure can take, whose range a comparison tries",
  ),
  ...RULES,
  tests: may(many(test), "Throws with given dice, and what must come of them"),
});

export type RulesetFile = z.output<typeof fileSchema>;
