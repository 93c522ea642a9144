import type { Note } from "@lobber/core/files";
import type { ComponentChildren } from "preact";
import { asSentence } from "../../problem.js";
import { attempt } from "../../state/screen.js";
import type { Setter } from "../scene/stats.js";

interface Props extends Pick<Note, "remedy"> {
  readonly onDeclare: Setter;
  /** It is given the option's dotted key. */
  readonly onOption: (option: string) => void;
}

/** A button that gets round a refusal: it declares something for the throw, or goes to an option. */
export function Remedy({ remedy, onDeclare, onOption }: Props): ComponentChildren {
  if (remedy === undefined) return null;
  const { to, set, value } = remedy;
  const [top, ...path] = set;
  if (top !== "rules" && (top !== "throw" || value === undefined)) return null;
  const take = (): void =>
    top === "rules" ? onOption(path.slice(1).join(".")) : onDeclare(path.map(String), value);
  return (
    <button type="button" class="link" onClick={() => attempt(take)}>
      {asSentence(to).slice(0, -1)}
    </button>
  );
}
