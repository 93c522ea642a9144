import { quote, suggest } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { FILE_LIMITS } from "../limits.js";
import { entriesOf, type Keys, keysOf, mistake, type Written } from "../mistake.js";
import { CARD_RULES, type Card, type CardValue, type RulesetFile } from "../schema.js";

/** A grenade of the file, with all that it takes from those that it is like. */
export interface FileCard {
  readonly id: string;
  readonly at: Written<unknown>;
  /** The grenades that it is `like`, the most remote first, and then the grenade itself. */
  readonly layers: readonly Written<Card>[];
  readonly keys: Keys<Card>;
  /** Its own figures, such as `radius` and `damage`. */
  readonly values: ReadonlyMap<string, Written<CardValue>>;
  readonly type: string | undefined;
  readonly grades: number;
}

export interface Cards {
  readonly all: readonly FileCard[];
  /** Every key that any of them has a figure for. */
  readonly valueKeys: readonly string[];
  /** How many grades they come in. */
  readonly grades: number;
  /** For the engine: each card as written, and each kind. */
  readonly listed: Readonly<Record<string, object | string>>;
}

export function cardsOf(file: RulesetFile): Cards {
  const keys = keysOf({ value: file, path: [] });
  const written = Object.fromEntries(entriesOf(keys("grenades"))) as Record<string, Written<Card>>;
  const ids = Object.keys(written);
  if (ids.length === 0)
    mistake({ path: ["grenades"] }, "needs a grenade, such as frag: { radius: 5 m, damage: 2d6 }");
  if (ids.length > FILE_LIMITS.grenades)
    mistake(
      { path: ["grenades"] },
      `is over the limit of ${FILE_LIMITS.grenades} grenades`,
      "limit",
    );
  const named = (name: Written<string>): Written<Card> =>
    own(written, name.value) ??
    mistake(
      name,
      `there is no grenade ${quote(name.value)}. ${suggest(name.value, ids)}`,
      "unknown-name",
    );

  const cards = Object.entries(written).map(([id, at]) => {
    const layers = [at];
    for (let like = keysOf(at)("like"); like; like = keysOf(layers[0])("like")) {
      if (layers.includes(named(like)) || layers.length > FILE_LIMITS.depth)
        mistake(like, "goes round in a circle, or on too long", "endless");
      layers.unshift(named(like));
    }
    const entries = layers.flatMap((layer) =>
      entriesOf(layer as Written<Record<string, CardValue>>),
    );
    const values = new Map(entries.filter(([key]) => !CARD_RULES.includes(key)));
    // A file with no damage types may have a figure of its own called type.
    const type = file.damageTypes && typeOf(values.get("type"), file);
    if (type) values.delete("type");
    return { id, at, layers, keys: keysOf(...layers), values, type, grades: gradesOf(values) };
  });
  const grades = Math.max(...cards.map((card) => card.grades ?? 1));
  const all = cards.map((card): FileCard => ({ ...card, grades: card.grades ?? grades }));

  const kinds = entriesOf(keys("kinds")).map(([kind, id]) => {
    if (ids.includes(kind)) mistake(id, `${quote(kind)} is a grenade already`, "duplicate-key");
    named(id);
    return [kind, id.value];
  });
  const valueKeys = [...new Set(all.flatMap(({ values }) => [...values.keys()]))];
  if (valueKeys.length > FILE_LIMITS.names)
    mistake(
      { path: ["grenades"] },
      `is over the limit of ${FILE_LIMITS.names} different keys`,
      "limit",
    );
  return {
    all,
    valueKeys,
    grades,
    listed: Object.fromEntries([...all.map((card) => [card.id, summaryOf(card)]), ...kinds]),
  };
}

/** How many grades a grenade's lists give. One with no list comes in every grade. */
function gradesOf(values: FileCard["values"]): number | undefined {
  const [first, ...rest] = [...values.values()].filter(({ value }) => Array.isArray(value));
  const grades = first && Number(first.value.length);
  const odd = rest.find(({ value }) => value.length !== grades);
  if (odd) mistake(odd, `must list ${grades} grades, as this grenade's first list does`);
  return grades;
}

export function typeOf(
  written: Written<unknown> | undefined,
  file: RulesetFile,
): string | undefined {
  const { damageTypes = [] } = file;
  const type = String(written?.value);
  if (written === undefined || damageTypes.includes(type)) return written && type;
  const hint = suggest(type, damageTypes);
  return mistake(
    written,
    `${quote(type)} is not among the file's damageTypes. ${hint}`,
    "unknown-name",
  );
}

/** What listings show of a card: its figures, and not its steps. */
function summaryOf({ values, keys, type }: FileCard): object {
  const { effect: _, ...cloud } = keys("cloud")?.value ?? {};
  return {
    ...Object.fromEntries([...values].map(([key, { value }]) => [key, value])),
    ...(type && { type }),
    ...(keys("cloud") && { cloud }),
    ...(keys("assumed")?.value && { assumed: true }),
    ...(keys("secondHand")?.value && { secondHand: true }),
  };
}
