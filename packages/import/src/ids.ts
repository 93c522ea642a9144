/** A name as an id that is easy to type: "Grenade à Main" is `grenade-a-main`. */
export function idOf(name: string): string {
  return name
    .slice(0, 100)
    .normalize("NFD")
    .replace(/(?<=[a-z])\p{M}+|['’]/giu, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
}

/** Hands out each id once: `guard`, `guard-2`, `guard-3`. */
export class Ids {
  private readonly taken: Set<string>;

  constructor(taken: Iterable<string> = []) {
    this.taken = new Set(taken);
  }

  claim(wanted: string): string {
    let id = wanted;
    for (let copy = 2; this.taken.has(id); copy++) id = `${wanted}-${copy}`;
    this.taken.add(id);
    return id;
  }
}
