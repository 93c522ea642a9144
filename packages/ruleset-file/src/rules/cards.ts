import { quote, suggest } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { FILE_LIMITS } from "../limits.js";
import { entriesOf, type Keys, keysOf, mistake, type Written } from "../mistake.js";
import { CARD_RULES, type Card, type CardValue, type RulesetFile } from "../schema.js";

/** A grenade of the file, with all that it takes from those that it is like. */
export interface FileCard {
  readonly id: string;
  readonly at: Written<unknown>;
  /** The furthest that it is like comes first, and it comes last. */
  readonly layers: readonly Written<Card>[];
  readonly keys: Keys<Card>;
  /** Its own figures, such as `radius` and `damage`. */
  readonly values: ReadonlyMap<string, Written<CardValue>>;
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

  const all = Object.entries(written).map(([id, at]): FileCard => {
    const layers = [at];
    for (let like = keysOf(at)("like"); like; like = keysOf(layers[0])("like")) {
      if (layers.includes(named(like)) || layers.length > FILE_LIMITS.depth)
        mistake(like, "goes round in a circle, or on too long", "endless");
      layers.unshift(named(like));
    }
    const entries = layers.flatMap((layer) =>
      entriesOf(layer as Written<Record<string, CardValue>>),
    );
    return {
      id,
      at,
      layers,
      keys: keysOf(...layers),
      values: new Map(entries.filter(([key]) => !CARD_RULES.includes(key))),
    };
  });

  const lists = all
    .flatMap(({ values }) => [...values.values()])
    .filter(({ value }) => Array.isArray(value));
  const grades = lists[0]?.value.length ?? 1;
  for (const list of lists)
    if (list.value.length !== grades)
      mistake(list, `must list ${grades} grades, as the first list among the grenades does`);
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
    grades: Number(grades),
    listed: Object.fromEntries([...all.map((card) => [card.id, summaryOf(card)]), ...kinds]),
  };
}

/** What listings show of a card: its figures, and not its steps. */
function summaryOf({ values, keys }: FileCard): object {
  const { effect: _, ...cloud } = keys("cloud")?.value ?? {};
  return {
    ...Object.fromEntries([...values].map(([key, { value }]) => [key, value])),
    ...(keys("cloud") && { cloud }),
    ...(keys("assumed")?.value && { assumed: true }),
    ...(keys("secondHand")?.value && { secondHand: true }),
  };
}
