import { parseScene } from "@lobber/core";
import { EXAMPLES } from "@lobber/examples";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { takeFiles } from "../keep/take-files.js";
import { labelOf } from "../plain-words.js";
import { exampleTable, open, tableFor } from "../state/opening.js";
import { attempt, toolName, view } from "../state/screen.js";
import { Dialog } from "./controls.js";

export function OpenDialog(): ComponentChildren {
  const examples = useMemo(
    () => Object.entries(EXAMPLES).map(([name, text]) => ({ name, title: parseScene(text).title })),
    [],
  );
  const startEmpty = (): void => {
    open(tableFor({}));
    view.value = "scene";
    toolName.value = "figure";
  };
  return (
    <Dialog title="Open">
      <div class="cards">
        <label class="choice">
          <b>Your files</b>
          <small>
            A scene, a result, a Universal VTT or Foundry map, or GCS sheets. Or drop them on the
            page.
          </small>
          <input
            class="unseen"
            type="file"
            multiple
            onChange={({ currentTarget }) => takeFiles(currentTarget.files)}
          />
        </label>
        <button type="button" class="choice" onClick={startEmpty}>
          <b>Empty scene</b>
          <small>Place your own figures and walls.</small>
        </button>
      </div>
      <h3>Examples</h3>
      <div class="cards">
        {examples.map(({ name, title }) => (
          <button
            key={name}
            type="button"
            class="choice"
            onClick={() => attempt(() => open(exampleTable(name)))}
          >
            <b>{labelOf(name).replaceAll("-", " ")}</b>
            <small>{title}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
