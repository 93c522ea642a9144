import type { Grid } from "@lobber/core";
import type { ComponentChildren } from "preact";
import { SchemaForm } from "../../forms/schema-form.js";
import { withGrid } from "../../game/edits.js";
import { withValue } from "../../game/with-value.js";
import { fitMap } from "../../map/camera.js";
import { selection, type ToolName, toolName } from "../../state/screen.js";
import { change, ground, layout, rebuild, table } from "../../state/store.js";
import { Named } from "../badges.js";
import { Icon } from "../icon.js";
import { FigureForm, sceneFields, WallForm } from "./part-forms.js";

const TOOLS: readonly (readonly [ToolName, string])[] = [
  ["select", "Select"],
  ["figure", "Figure"],
  ["wall", "Wall"],
  ["door", "Door"],
  ["window", "Window"],
  ["low", "Sandbags"],
  ["solid", "Solid"],
  ["clutter", "Clutter"],
  ["erase", "Erase"],
];

export function ScenePanel(): ComponentChildren {
  const { figures } = layout.value;
  const figure = figures.find(({ id }) => id === selection.value.figure);
  const { wall } = selection.value;
  return (
    <section class="panel" aria-label="The scene">
      <div class="controls">
        <fieldset class="tools" aria-label="Tool">
          {TOOLS.map(([name, label]) => (
            <button
              key={name}
              type="button"
              aria-pressed={toolName.value === name}
              onClick={() => {
                toolName.value = name;
              }}
            >
              <Icon name={name} />
              {label}
            </button>
          ))}
        </fieldset>
        <fieldset class="cast" aria-label="Figures">
          {figures.map(({ id, team }) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === figure?.id}
              onClick={() => {
                selection.value = id === figure?.id ? {} : { figure: id };
              }}
            >
              <Named id={id} team={team} />
            </button>
          ))}
        </fieldset>
      </div>
      <div class="report">
        {figure ? (
          <FigureForm key={figure.id} figure={figure} />
        ) : wall === undefined ? (
          <SceneForm />
        ) : (
          <WallForm key={wall} index={wall} />
        )}
      </div>
    </section>
  );
}

function SceneForm(): ComponentChildren {
  const set = (path: readonly string[], value: unknown): void => {
    if (path[0] === "grid") {
      rebuild(withGrid(table.value.scene, value as Grid["kind"]));
      fitMap();
    } else change(withValue(table.value.scene, path, value));
  };
  return (
    <>
      <h2>The scene</h2>
      <SchemaForm
        fields={sceneFields([], ["title", "grid", "cell", "ceiling"])}
        value={ground.value}
        onChange={set}
      />
    </>
  );
}
