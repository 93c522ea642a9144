import { quote } from "../../errors.js";

/** The form in which keys and enumerated values are matched: no case, no separators, one spelling. */
export function looseName(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s_-]/g, "")
    .replace("armour", "armor");
}

/** Edits between two words, counting a swap of neighbours as one. */
export function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  const at = (i: number, j: number): number => rows[i]?.[j] ?? Infinity;
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const replaced = at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      row.push(
        Math.min(
          at(i - 1, j) + 1,
          at(i, j - 1) + 1,
          replaced,
          swapped ? at(i - 2, j - 2) + 1 : Infinity,
        ),
      );
    }
  }
  return at(a.length, b.length);
}

const LISTED = 24;

/** The way out of an unknown name: the one whose title holds it, the nearest, or else all of them. */
export function suggest(
  name: string,
  known: readonly string[],
  titled: Readonly<Record<string, { readonly title: string }>> = {},
): string {
  if (known.length === 0) return "There are none here.";
  const short = (word: string): string => looseName(word.slice(0, 60));
  const [meant, ...others] = Object.entries(titled).filter(
    ([id, { title }]) => name.length > 1 && short(`${id}/${title}`).includes(short(name)),
  );
  if (meant && others.length === 0) return `Did you mean ${quote(meant[0])}?`;
  const [nearest] = known
    .map((candidate) => ({ candidate, edits: editDistance(short(name), short(candidate)) }))
    // Three edits that include the first letter make another word: pathfinder is not starfinder.
    .filter(({ candidate, edits }) => edits < 3 || short(candidate)[0] === short(name)[0])
    .sort((a, b) => a.edits - b.edits);
  if (nearest && nearest.edits <= Math.max(1, Math.min(3, name.length / 2.5))) {
    return `Did you mean ${quote(nearest.candidate)}?`;
  }
  const completions = known.filter(
    (candidate) => name.length >= 4 && short(candidate).startsWith(short(name)),
  );
  if (completions.length === 1) return `Did you mean ${quote(completions[0])}?`;
  return `Use one of: ${known.slice(0, LISTED).join(", ")}${known.length > LISTED ? "…" : "."}`;
}

/** The one name that a message from `suggest` offers, if it offers one. */
export function suggestionIn(message: string): string | undefined {
  return /Did you mean "([^"]*)"\?$/.exec(message)?.[1];
}
