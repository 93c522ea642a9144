import { formatCount, type Scene } from "@lobber/core";
import { badInput, grouped, quote } from "@lobber/core/files";
import { isFields, put, sameValue } from "@lobber/core/json";
import type { OpenFile } from "../file/open.js";
import { idOf } from "../ids.js";
import { type Card, cardOf } from "./card.js";
import { textOf } from "./rows.js";
import { usesOf } from "./uses.js";

interface Grenade {
  readonly name: string;
  readonly techLevel: string;
  readonly card: Card;
}

/** A catalogue entry with one of these ids would change the ruleset's own grenade. */
const RESERVED = new Set([
  ...["frag", "concussion", "flashbang", "smoke", "gas", "incendiary", "emp"],
  ...["black-powder", "concussion-tl6", "frag-tl6", "concussion-tl7", "frag-tl7"],
  ...["plasma", "stun", "chemical", "molotov", "40mm"],
]);
const MOST_GRENADES = 1_000;

/** The scene, with the grenades of a character or a library in its GURPS catalogue. */
export function withGrenades(scene: Scene, source: OpenFile): Scene {
  const grenades = grenadesOf(source);
  if (grenades.length === 0) {
    if (source.kind === "gcs-library") source.note("it holds no grenades.");
    return scene;
  }
  const gurps = isFields(scene.rules?.gurps) ? scene.rules.gurps : {};
  const catalogue = { ...(isFields(gurps.catalogue) ? gurps.catalogue : {}) };
  const entries = new Map<string, Card>();
  for (const grenade of grenades) {
    const wanted = wantedId(grenade, grenades);
    const isTaken = (id: string): boolean =>
      RESERVED.has(id) || (Object.hasOwn(catalogue, id) && !sameValue(catalogue[id], grenade.card));
    let id = wanted;
    for (let copy = 2; isTaken(id); copy++) id = `${wanted}-${copy}`;
    put<unknown>(catalogue, id, grenade.card);
    entries.set(id, grenade.card);
  }

  const ids = [...entries.keys()].join(", ");
  source.note(`added ${formatCount(entries.size, "grenade")} to the GURPS catalogue: ${ids}.`);
  for (const [id, { note }] of entries) if (note) source.note(`${quote(id)}: ${note}`);
  return { ...scene, rules: { ...scene.rules, gurps: { ...gurps, catalogue } } };
}

/** Namesakes from different ages are told apart by their tech level. */
function wantedId({ name, techLevel }: Grenade, all: readonly Grenade[]): string {
  const hasNamesake = all.some((other) => other.name === name && other.techLevel !== techLevel);
  return hasNamesake && techLevel ? `${name}-tl${techLevel}` : name;
}

function grenadesOf(source: OpenFile): Grenade[] {
  const uses = usesOf(source);
  if (uses.length > MOST_GRENADES) {
    const limit = grouped(MOST_GRENADES);
    throw badInput("limit", `${source.name} is over the limit of ${limit} grenades`);
  }
  const named = uses.map((use) => ({
    use,
    name: textOf(use.item, "description") || "Grenade",
    usage: use.weapon.get("usage").text(),
  }));
  return named.map(({ use, name, usage }) => {
    const isShared =
      use.hasSiblings || named.some((other) => other.name === name && other.usage !== usage);
    const title = usage && isShared ? `${name} (${usage})` : name;
    const techLevel = idOf(use.item.get("tech_level").text());
    return { name: idOf(title) || "grenade", techLevel, card: cardOf(use, title) };
  });
}
