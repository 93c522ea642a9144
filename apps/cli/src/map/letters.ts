import { widthOf } from "../terminal/text.js";

const SPARE = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz123456789";
const CROWD = "&";

/** A character for each figure on a map: its own letter where that is free. */
export function lettersFor(ids: readonly string[]): Map<string, string> {
  const isLetter = (id: string): boolean =>
    id.length === 1 && (SPARE.includes(id) || (/\p{Lu}|\p{Ll}/u.test(id) && widthOf(id) === 1));
  const letters = new Map(ids.filter(isLetter).map((id) => [id, id]));
  const free = new Set([...SPARE].filter((letter) => !letters.has(letter)));
  for (const id of ids) {
    if (letters.has(id)) continue;
    const number = /(?<!\d)\d$/.exec(id) ?? [];
    const wishes = [...number, id.charAt(0).toUpperCase(), ...id.slice(1, 20).toUpperCase()];
    const letter = [...wishes, ...free].find((wish) => free.has(wish)) ?? CROWD;
    free.delete(letter);
    letters.set(id, letter);
  }
  return letters;
}

/** "G gunner", or only "A" for a figure that is named by its letter. */
export function lettered(id: string, letters: ReadonlyMap<string, string>): string {
  const letter = letters.get(id);
  return letter === id || letter === undefined ? id : `${letter} ${id}`;
}
