import type { ComponentChildren } from "preact";

/** A ruleset's own words, as they are written. What stands between backticks is set as code. */
export function Prose({ text }: { text: string }): ComponentChildren {
  return text.split("`").map((part, i) => (i % 2 === 1 ? <code key={i}>{part}</code> : part));
}
