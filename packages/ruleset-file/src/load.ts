import {
  type Assumption,
  type DetonationContext,
  direction,
  pointSchema,
  type Ruleset,
  type RulesetMeta,
  z,
} from "@lobber/core";
import { invalid, isEarlier, VERSION } from "@lobber/core/files";
import type { Fields } from "@lobber/core/json";
import { HouseRules } from "./house-rules.js";
import { mistake } from "./mistake.js";
import { type LoadOptions, withFile } from "./read.js";
import { fieldOf, type Given } from "./rules/given.js";
import { type Inputs, inputsOf } from "./rules/inputs.js";
import { effectOf } from "./rules/outcome.js";
import { checkAllRead, compileProgram, type Plan, type Program } from "./rules/program.js";
import { unitsOf } from "./rules/units.js";
import type { CardValue, RulesetFile } from "./schema.js";
import { type Numbers, situationIn, unmarked } from "./situation.js";
import type { FileTypes } from "./types.js";
import { slipsIn } from "./warnings.js";
import { formulaInWords, inWords } from "./words.js";

/** Makes a ruleset of the text of a ruleset file. A mistake in it is thrown as a `RulesetFileError`. */
export function loadRuleset(text: string | Uint8Array, options: LoadOptions = {}): Ruleset {
  return withFile(text, options, (file, document) => {
    const ruleset = { ...rulesetOf(file), file: document.text } as Ruleset;
    const { onWarning } = options;
    for (const { path, text: cause } of onWarning ? slipsIn(file) : []) {
      const line = document.lineOf(path);
      const reason = invalid("slip", cause, path).message;
      onWarning?.(`${document.file}, line ${line}: ${reason}`, line, reason);
    }
    return ruleset;
  });
}

type Naming = Pick<DetonationContext<FileTypes>, "options" | "grenade" | "declared" | "delivery">;

const carry = z.object({
  facts: z.record(z.string(), z.number()),
  on: z.object({ id: z.string(), at: pointSchema(), size: z.number() }).optional(),
  closest: z.string().optional(),
});

function rulesetOf(file: RulesetFile): Ruleset<FileTypes> {
  const inputs = inputsOf(file, unitsOf(file));
  const asWritten = compileProgram(file, inputs);
  checkAllRead(asWritten);
  const { needs, conditions, counters, cards } = asWritten.book;
  const house = new HouseRules(file, inputs, asWritten);
  const programOf = (options: Fields): Program => house.programFor(options);
  const planOf = ({ options, grenade, declared, delivery }: Naming): Plan =>
    programOf(options).planFor(
      grenade,
      (declared.grade as number | undefined) ?? 1,
      delivery === "launcher",
    );
  const planNamed = (key: string, options: Fields): Plan | undefined =>
    programOf(options).plans.get(key);
  const grade = z.int().min(1).max(cards.grades).default(1).describe("The grade of the grenade");
  const options = house.schema();

  return {
    meta: metaOf(file, inputs, asWritten),
    schemas: {
      options,
      figure: schemaOf(inputs.stats),
      throw: schemaOf(inputs.declarations, cards.grades > 1 ? { grade } : {}),
      wall: schemaOf(inputs.wallStats),
      carry,
    },
    grenades: (given) => programOf(given).book.cards.listed,
    damageOf,
    countsHeight: true,
    deliveries: needs.has("launcher") ? ["hand", "launcher"] : ["hand"],
    conditions,
    counters,
    scale: (board, given) => programOf(given).book.units.scale(board, given),
    judge(figure, given = options.parse({})) {
      const now = situationIn({ options: given, log: undefined, assume: unmarked }, figure);
      return figure.state.damage > 0 ? programOf(given).book.judge(now) : undefined;
    },
    ...(needs.has("aim") && { aim: (context) => planOf(context).thrown.aim(context) }),
    throw: (context) => planOf(context).thrown.throw(context),
    deviation: (context) => planOf(context).scatter(context),
    ...(needs.has("upkeep") && {
      upkeep(figure, context) {
        const now = situationIn(context, figure);
        programOf(context.options).book.upkeep(now, context.waited);
        return effectOf(now);
      },
    }),
    blast: {
      ...(needs.has("intercept") && {
        intercept: (context) => planOf(context).blast.intercept(context),
      }),
      reach: (context) => planOf(context).blast.reach(context),
      expose: (figure, context) => planOf(context).blast.expose(figure, context),
      affect: (figure, exposure, context) =>
        planNamed(exposure[0], context.options)?.blast.affect(figure, exposure, context),
      shared: {
        // Every blast passes here, even if its odds are cached, so this is where assumed figures
        // are marked.
        expose(context) {
          const plan = planOf(context);
          tellStanding(plan, house, context);
          const facts = plan.blast.sharing(context);
          return facts && [plan.key, facts];
        },
        roll(exposure, context) {
          const [key, facts] = exposure as [string, Numbers];
          return planNamed(key, context.options)?.blast.rollShared(facts, context) ?? {};
        },
      },
      linger: (context) => planOf(context).blast.cloud?.linger(context),
      ...(needs.has("push") && {
        moveEach(figure, length, { at, board, heading, options: given }) {
          const { perCell } = programOf(given).book.units.ruler("blast", board, given);
          return [
            {
              to: board.slide(
                "walking",
                figure.at,
                direction(at, figure.at, heading),
                length / perCell,
              ),
              verb: "is pushed",
            },
          ];
        },
      }),
      ...(needs.has("walls") && {
        breach: {
          kinds: file.walls?.kinds ?? [],
          expose(wall, context) {
            const { key, walls } = planOf(context);
            const seen = walls?.expose(wall, context);
            return seen && [key, seen];
          },
          affect(wall, exposure, context) {
            const [key, seen] = exposure as [string, number[]];
            return planNamed(key, context.options)?.walls?.affect(wall, seen, context);
          },
        },
      }),
    },
  };
}

/** Says how far a grenade's figures can be trusted. */
function tellStanding(
  { card, thrown }: Plan,
  house: HouseRules,
  { options, carry, log, assume }: DetonationContext<FileTypes>,
): void {
  const isOwn = (key: "assumed" | "secondHand"): boolean =>
    card.keys(key)?.value === true && house.keepsOwn(card.id, options);
  if (isOwn("assumed")) assume("grenades");
  if (log === undefined) return;
  if (isOwn("secondHand"))
    log.note(`The figures for ${card.id} are second-hand, and not from the game's own text.`);
  for (const name of carry?.facts ? thrown.blastFacts.missingFrom(carry.facts) : [])
    log.warn(`This grenade was thrown before the rules asked for ${name}, which is taken as 0.`);
}

/** A card's damage as its file writes it, in its grade and at its strongest. */
function damageOf(card: object, { grade = 1 }: Fields): string | undefined {
  const { damage, type } = card as { damage?: CardValue; type?: string };
  const all = typeof damage === "object" ? Object.values(damage) : [damage];
  const dice = all[Array.isArray(damage) ? Number(grade) - 1 : 0];
  return dice && [formulaInWords(dice), type].filter(Boolean).join(" ");
}

function schemaOf(
  given: readonly Given[],
  more: Record<string, z.ZodType> = {},
): z.ZodType<Fields> {
  return z.object({
    ...more,
    ...Object.fromEntries(given.map((each) => [each.name, fieldOf(each)])),
  });
}

function metaOf(
  file: RulesetFile,
  { assumptions, decisive, stats, options }: Inputs,
  { book }: Program,
): RulesetMeta {
  const {
    id,
    title,
    version = "1",
    requires,
    summary,
    source = "A ruleset file.",
    rulings = [],
  } = file;
  if (requires !== undefined && isEarlier(VERSION, requires))
    mistake({ path: ["requires"] }, `needs Lobber ${requires} or later, and this is ${VERSION}`);
  const standIns = book.cards.all
    .filter(({ keys }) => keys("assumed")?.value)
    .map((card) => card.id);
  const ofCards: Assumption[] =
    standIns.length === 0
      ? []
      : [
          {
            id: "grenades",
            text: `The figures for these grenades: ${standIns.join(", ")}.`,
            option: "catalogue",
          },
        ];
  const ofKinds = Object.entries(file.kinds ?? {}).map(([kind, grenade]) => ({
    id: `kind-${kind}`,
    kind,
    text: `The generic ${kind} grenade is this game's ${grenade}.`,
    option: `house.kinds.${kind}`,
  }));
  const skill = stats.find(({ rules }) => rules.value.bySkill);
  const hitPoints = hitPointsOf(file, stats);
  const common = options.filter(({ rules }) => rules.value.common);
  return {
    id,
    title,
    version,
    apiVersion: 1,
    source,
    ...(requires && { requires }),
    ...(summary && { summary }),
    rulings: rulings.map((text) => ({ text })),
    assumptions: [...assumptions, ...ofCards, ...ofKinds],
    ...(decisive.length > 0 && { decisive }),
    ...(skill && { skill: { hand: skill.name } }),
    ...(hitPoints && { hitPoints }),
    measure: book.units.measure,
    commonOptions: (common.length > 0 ? common : options).map(({ name }) => name),
  };
}

function hitPointsOf(
  { hitPoints: given }: RulesetFile,
  stats: readonly Given[],
): RulesetMeta["hitPoints"] {
  const { stat = "hp", label = stat === "hp" ? "hit points" : inWords(stat) } = given ?? {};
  const found = stats.find(({ name }) => name === stat);
  const guard = given?.guard ?? found?.usual;
  if (found && typeof guard === "number")
    return { stat, label, guard, veteran: given?.veteran ?? 2 * guard };
  if (given)
    mistake(
      { path: ["hitPoints"] },
      "must name a stat whose default is a number, or a stat and what a guard has",
    );
  return undefined;
}
