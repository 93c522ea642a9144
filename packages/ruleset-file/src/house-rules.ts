import { LobberError, z } from "@lobber/core";
import { looseName, type Path, quote, suggest } from "@lobber/core/files";
import { type Fields, isFields, own, put } from "@lobber/core/json";
import { mistake } from "./mistake.js";
import { checkFile, checkSize } from "./read.js";
import type { Inputs } from "./rules/inputs.js";
import { compileProgram, type Program } from "./rules/program.js";
import { cardValue, RULES, type RulesetFile } from "./schema.js";
import { capitalised, inWords } from "./words.js";

const KEPT_PROGRAMS = 50;

/** A file's rules as a scene's `catalogue` and `house` options change them. */
export class HouseRules {
  private readonly byOptions = new WeakMap<Fields, Program>();
  private readonly byChanges = new Map<string, Program>();

  constructor(
    private readonly file: RulesetFile,
    private readonly inputs: Inputs,
    private readonly asWritten: Program,
  ) {}

  /** The options' schema. Changes are compiled as they are read, so a mistake never waits for a throw. */
  schema(): z.ZodType<Fields> {
    const fields = {
      ...this.inputs.optionFields,
      catalogue: z
        .record(z.string().min(1), this.entrySchema())
        .default({})
        .describe("Grenades to change or add, by id"),
      house: z
        .record(z.string(), z.unknown())
        .default({})
        .describe("Changes to the rules, by the keys of their file")
        // A form shows these as the values that there are to change. The catalogue has the grenades.
        .meta({
          title: "House rules",
          overrides: Object.fromEntries(
            Object.entries(this.file).filter(([key]) => key in RULES && key !== "grenades"),
          ),
        }),
    };
    return z.object(fields).check(({ value, issues }) => {
      try {
        this.programFor(value);
      } catch (error) {
        if (!(error instanceof LobberError)) throw error;
        const isCard = error.path?.[0] === "grenades" && Object.keys(value.catalogue).length > 0;
        const option = isCard || Object.keys(value.house).length === 0 ? "catalogue" : "house";
        issues.push({ code: "custom", input: value, path: [option], message: error.message });
      }
    });
  }

  programFor(options: Fields): Program {
    let program = this.byOptions.get(options);
    if (program === undefined) {
      program = this.compile(options.catalogue as Fields, options.house as Fields);
      this.byOptions.set(options, program);
    }
    return program;
  }

  /** Whether any figure of a grenade is still the file's own. */
  keepsOwn(grenade: string, options: Fields): boolean {
    const card = this.asWritten.book.cards.all.find(({ id }) => id === grenade);
    if (card === undefined) return true;
    const entries = Object.entries(options.catalogue as Record<string, Fields>);
    const given = Object.assign(
      {},
      ...entries.filter(([name]) => this.idOf(name) === grenade).map(([, entry]) => entry),
    );
    const { radius, rounds } = (given.cloud ?? {}) as Fields;
    const keepsCloud =
      card.keys("cloud") !== undefined && (radius === undefined || rounds === undefined);
    return keepsCloud || [...card.values.keys()].some((key) => given[key] === undefined);
  }

  private idOf(name: string): string {
    const lower = name.toLowerCase();
    return own(this.file.kinds, lower) ?? lower;
  }

  private entrySchema(): z.ZodType<Fields> {
    const { all, valueKeys } = this.asWritten.book.cards;
    const figures = [...new Set(["radius", ...valueKeys])].map((key) => {
      const isPlain = all.every(({ values }) => typeof (values.get(key)?.value ?? "") === "string");
      return [
        key,
        (isPlain ? z.string() : cardValue).optional().describe(capitalised(inWords(key))),
      ];
    });
    return z.object({
      ...Object.fromEntries(figures),
      ...(this.file.damageTypes && {
        type: z.enum(this.file.damageTypes).optional().describe("The type of its damage"),
      }),
      like: z.string().optional().describe("The grenade that a new one starts from"),
      cloud: z
        .record(z.string(), z.unknown())
        .optional()
        .describe("Its cloud")
        .meta({
          properties: {
            radius: { type: "string", description: "Its radius" },
            rounds: { description: "How many rounds it lasts" },
          },
        }),
    });
  }

  private compile(catalogue: Fields, house: Fields): Program {
    if (Object.keys(catalogue).length + Object.keys(house).length === 0) return this.asWritten;
    checkSize([catalogue, house]);
    const key = JSON.stringify([catalogue, house]);
    const known = this.byChanges.get(key);
    if (known) return known;

    const sections = Object.keys(RULES);
    for (const name of Object.keys(house)) {
      if (sections.some((section) => looseName(section) === looseName(name))) continue;
      mistake(
        { path: [name] },
        `is not a part that house rules can change. ${suggest(name, sections)}`,
        "unknown-key",
      );
    }
    const grenades = Object.fromEntries(
      Object.entries(catalogue).map(([name, entry]) => [this.idOf(name), entry]),
    );
    const { measure, tests: _, ...rest } = this.file;
    const written = { ...rest, measure: typeof measure === "string" ? { by: measure } : measure };
    const program = compileProgram(
      checkFile(changed(changed(written, house, []), { grenades }, [])),
      this.inputs,
    );
    this.checkFits(program);
    if (this.byChanges.size >= KEPT_PROGRAMS) this.byChanges.clear();
    this.byChanges.set(key, program);
    return program;
  }

  /** A ruleset's stages and counters are fixed when it is loaded. */
  private checkFits({ book }: Program): void {
    const { needs, counters, units } = this.asWritten.book;
    const lacking =
      [...book.needs].find((need) => !needs.has(need)) ??
      Object.keys(book.counters).find((name) => !(name in counters)) ??
      (book.units.unit === units.unit ? undefined : "unit");
    if (lacking === undefined) return;
    const what = own(LACKS, lacking) ?? `the counter ${quote(lacking)}`;
    throw new LobberError(
      "input",
      "bad-value",
      `cannot add ${what}, which this game lacks; copy its file and change that`,
    );
  }
}

const LACKS = {
  aim: "another way to aim",
  intercept: "a dud, a closest figure or a cloud with a shared roll",
  launcher: "a launcher",
  push: "a push",
  upkeep: "a condition that acts each round",
  walls: "breaking walls",
  unit: "another unit",
};

/** `change` laid over `base`. A list's entries go by their number from 0 or their name, and null deletes. */
function changed(base: unknown, change: unknown, path: Path): unknown {
  if (!isFields(change)) return change;
  if (Array.isArray(base)) {
    const items: unknown[] = [...base];
    const names = base.map((item, i) =>
      isFields(item) && typeof item.name === "string" ? item.name : `${i}`,
    );
    for (const [key, value] of Object.entries(change)) {
      const place = /^\d+$/.test(key)
        ? Number(key)
        : names.findIndex((name) => looseName(name) === looseName(key));
      if (place < 0 || place >= base.length)
        mistake(
          { path: [...path, key] },
          `is not in that list. ${suggest(key, names)}`,
          "unknown-key",
        );
      items[place] = changed(items[place], value, [...path, place]);
    }
    return items.filter((item) => item !== null);
  }
  const fields: Fields = isFields(base) ? { ...base } : {};
  for (const [given, value] of Object.entries(change)) {
    const isWord = /^[A-Za-z]/.test(given);
    const key =
      Object.keys(fields).find((known) =>
        isWord
          ? looseName(known) === looseName(given)
          : known.replaceAll(" ", "") === given.replaceAll(" ", ""),
      ) ?? given;
    if (value === null) delete fields[key];
    else put(fields, key, changed(own(fields, key), value, [...path, key]));
  }
  return fields;
}
