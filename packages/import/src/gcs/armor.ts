import { quote } from "@lobber/core/files";
import { isFields, sameValue } from "@lobber/core/json";
import type { Source } from "../file/open.js";
import type { Part } from "../file/part.js";

const TYPES = ["cr", "cut", "burn"] as const;
type DamageType = (typeof TYPES)[number];
type Totals = Record<"all" | DamageType, number>;
type SplitDr = number | Partial<Totals>;
export type Dr = SplitDr | Record<string, SplitDr>;

const LOCATIONS = ["skull", "face", "neck", "torso", "groin", "arm", "hand", "leg", "foot"];
/** A humanoid has these too, but no blast singles them out. */
const UNUSED_LOCATIONS = ["eye", "eyes", "vitals"];
const SKULL_BONE = 2;
const MOST_DR = 100_000;

const TYPE_WORDS: Readonly<Record<DamageType, RegExp>> = {
  cr: /^cr(ush(ing)?)?$/,
  cut: /^cut(ting)?$/,
  burn: /^(burn(ing)?|fire|flames?|heat)$/,
};
const OTHER_TYPES =
  /^(imp(aling)?|pi(ercing)?[+-]*|tox(ic)?|cor(rosion)?|fat(igue)?|cold|and|or|vs)$/;

/** A character's armour as a scene gives it: totals, without the skull's own bone. */
export function drOf({ root, note }: Source): Dr {
  const body = root.get("settings", "body_type").or(root.get("settings", "hit_locations"));
  const found = new Map<string, Totals>();
  const [strange, uneven, unread] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const location of locationsOf(body)) {
    const id = location.get("id").text();
    const dr = location.get("calc", "dr");
    if (!LOCATIONS.includes(id)) {
      if (!UNUSED_LOCATIONS.includes(id)) strange.add(id);
    } else if (dr.isPresent) {
      const totals = totalsOf(dr, id === "skull" ? SKULL_BONE : 0, unread);
      const twin = found.get(id) ?? totals;
      if (!sameValue(twin, totals)) uneven.add(id);
      found.set(id, twin.all < totals.all ? twin : totals);
    }
  }

  const fallback = found.get("torso") ?? [...found.values()][0];
  if (fallback === undefined) {
    note("it gives no DR for any part of a humanoid body, so DR 0 is used.");
    return 0;
  }
  const missing = LOCATIONS.filter((id) => !found.has(id));
  if (missing.length > 0)
    note(`its body has no ${missing.join(", ")}, so DR ${fallback.all} is used there.`);
  if (strange.size > 0) note(`left out the hit locations ${listed(strange)}.`);
  if (uneven.size > 0) note(`each side has its own DR on ${listed(uneven)}; the lower is used.`);
  if (unread.size > 0) note(`left out its DR against ${listed(unread)}.`);

  const byLocation = LOCATIONS.map((id) => [id, shortest(found.get(id) ?? fallback)] as const);
  const isUniform = byLocation.every(([, dr]) => sameValue(dr, shortest(fallback)));
  return isUniform ? shortest(fallback) : Object.fromEntries(byLocation);
}

function locationsOf(table: Part): Part[] {
  return table
    .get("locations")
    .items()
    .flatMap((location) => [location, ...locationsOf(location.get("sub_table"))]);
}

/** Every key but `all` is free text, and an adjustment to `all`. */
function totalsOf(dr: Part, bone: number, unread: Set<string>): Totals {
  const all = (isFields(dr.value) ? dr.get("all").number(0) : dr.number()) - bone;
  const totals: Totals = { all, cr: all, cut: all, burn: all };
  for (const key of isFields(dr.value) ? Object.keys(dr.value) : []) {
    if (key === "all") continue;
    const words = key.toLowerCase().match(/[^\s,/&.]+/g) ?? [];
    const types = words.map((word) => TYPES.find((type) => TYPE_WORDS[type].test(word)));
    if (!words.every((word, i) => types[i] || OTHER_TYPES.test(word))) unread.add(key);
    else for (const type of new Set(types)) if (type) totals[type] += dr.get(key).number();
  }
  for (const key of ["all", ...TYPES] as const)
    totals[key] = Math.max(0, Math.min(MOST_DR, Math.floor(totals[key])));
  return totals;
}

function shortest(totals: Totals): SplitDr {
  const { all } = totals;
  const exceptions = TYPES.filter((type) => totals[type] !== all);
  if (exceptions.length === 0) return all;
  return { all, ...Object.fromEntries(exceptions.map((type) => [type, totals[type]])) };
}

function listed(names: ReadonlySet<string>): string {
  return [...names].slice(0, 12).map(quote).join(", ") + (names.size > 12 ? "…" : "");
}
