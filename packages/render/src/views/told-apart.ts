/** Shortens names to about this many letters, keeping of each the part that no other has. */
export function toldApart(names: readonly string[], letters: number): string[] {
  const spelt = names.map((name) => [...name]);
  const short = spelt.map((name) => {
    if (name.length <= letters) return name.join("");
    const differsAt = spelt.reduce((most, other) => Math.max(most, sharedStart(name, other)), 0);
    if (differsAt < letters - 2) return `${name.slice(0, letters - 1).join("")}…`;
    const head = Math.floor(letters * 0.3);
    const room = letters - head - 1;
    // The rest of the name is shown to its end if that holds the difference, and else around it.
    const from = Math.min(name.length - room, Math.max(head, differsAt - Math.floor(room / 2)));
    const rest = name.slice(from);
    const tail = rest.length > room ? [...rest.slice(0, room - 1), "…"] : rest;
    return [...name.slice(0, head), "…", ...tail].join("");
  });
  const taken = new Set<string>();
  return short.map((name) => {
    let free = name;
    for (let count = 2; taken.has(free); count++) free = `${name} (${count})`;
    taken.add(free);
    return free;
  });
}

/** Equal names have no difference to show. */
function sharedStart(name: readonly string[], other: readonly string[]): number {
  const index = name.findIndex((letter, i) => letter !== other[i]);
  return index === -1 && other.length > name.length ? name.length : Math.max(0, index);
}
