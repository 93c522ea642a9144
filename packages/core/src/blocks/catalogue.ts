import { z } from "zod";
import { own } from "../json.js";

export interface CatalogueDeclaration<Card extends object> {
  /** What a user may give for a card. Each key is optional, and has a description. */
  readonly schema: z.ZodType<{ readonly [Key in keyof Card]?: Card[Key] | undefined }>;
  readonly cards: Readonly<Record<string, Card>>;
  /** Generic kinds that stand for a card: `{ incendiary: "napalm" }`. */
  readonly kinds?: Readonly<Record<string, string>>;
  /** What a new card starts from. */
  readonly blank?: Partial<Card>;
  /** The keys that a new card must give. */
  readonly required?: readonly (keyof Card & string)[];
  readonly about?: string;
}

type Entries<Card> = Record<string, { readonly [Key in keyof Card]?: Card[Key] | undefined }>;

/** A ruleset's grenades, which a scene can change and add to. */
export interface Catalogue<Card extends object> {
  /** To spread into the options' schema. */
  readonly option: { readonly catalogue: z.ZodType<Entries<Card>> };
  /** The ruleset's `grenades` stage. */
  grenades(options: { readonly catalogue: Entries<Card> }): Record<string, Card | string>;
  /** Whether any key of a card is still the ruleset's own, and not the user's. */
  keepsOwn(id: string, options: { readonly catalogue: Entries<Card> }): boolean;
}

/** An entry of the `catalogue` option changes the card that has its id or kind, or else adds one. */
export function catalogueOf<Card extends object>(
  declaration: CatalogueDeclaration<Card>,
): Catalogue<Card> {
  const { schema, cards, kinds = {}, blank, required = [] } = declaration;
  const idOf = (name: string): string => {
    const lower = name.toLowerCase();
    return own(cards, lower) ? lower : (own(kinds, lower) ?? name);
  };
  const entries = z.record(z.string().min(1), schema).check(({ value, issues }) => {
    for (const [name, entry] of Object.entries(value)) {
      if (own(cards, idOf(name)) || required.every((key) => entry[key] !== undefined)) continue;
      const message = `is a new grenade, so it needs ${required.map((key) => `a ${key}`).join(" and ")}`;
      issues.push({ code: "custom", input: entry, path: [name], message });
    }
  });
  return {
    option: {
      catalogue: entries
        .default({})
        .describe(declaration.about ?? "Grenades to change or add, by id"),
    },
    grenades({ catalogue }) {
      const all = new Map(Object.entries(cards));
      for (const [name, entry] of Object.entries(catalogue)) {
        const id = idOf(name);
        all.set(id, { ...(all.get(id) ?? blank), ...entry } as Card);
      }
      return Object.fromEntries<Card | string>([...all, ...Object.entries(kinds)]);
    },
    keepsOwn(id, { catalogue }) {
      const given = Object.entries(catalogue).filter(([name]) => idOf(name) === id);
      return Object.keys(own(cards, id) ?? {}).some(
        (key) => !given.some(([, entry]) => key in entry),
      );
    },
  };
}
