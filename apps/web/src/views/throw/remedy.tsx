import type { Note } from "@lobber/core/files";
import { withValue } from "@lobber/core/json";
import type { ComponentChildren } from "preact";
import { asSentence } from "../../problem.js";
import { draftOrder } from "../../state/aiming.js";
import { attempt, dialog } from "../../state/screen.js";
import { edit } from "../../state/store.js";

/** A button that gets round a refusal: it declares something for the throw, or goes to an option. */
export function Remedy({ remedy }: Pick<Note, "remedy">): ComponentChildren {
  if (remedy === undefined) return null;
  const { to, set, value } = remedy;
  const [top, ...path] = set;
  if (top !== "rules" && (top !== "throw" || value === undefined)) return null;
  const take = (): void => {
    const [ruleset = "", ...option] = path.map(String);
    if (top === "rules") dialog.value = { kind: "options", ruleset, option: option.join(".") };
    else edit({ type: "aim", order: withValue(draftOrder.value, path, value) });
  };
  return (
    <button type="button" class="link" onClick={() => attempt(take)}>
      {asSentence(to).slice(0, -1)}
    </button>
  );
}
