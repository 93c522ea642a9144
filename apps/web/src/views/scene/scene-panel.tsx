import type { Grid } from "@lobber/core";
import type { ComponentChildren } from "preact";
import { SchemaForm } from "../../forms/schema-form.js";
import { fitMap, reveal } from "../../map/camera.js";
import { PictureForm } from "../../picture/picture-form.js";
import { table } from "../../state/document.js";
import { selection, type ToolName, toolName } from "../../state/screen.js";
import { select, selectedIn } from "../../state/selecting.js";
import { edit, ground, layout } from "../../state/store.js";
import { Named } from "../badges.js";
import { Pick } from "../controls.js";
import { Icon } from "../icon.js";
import { nameOfWall } from "../wall-names.js";
import { PART_FORMS } from "./part-forms.js";
import { sceneFields } from "./scene-fields.js";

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
  const figure = selectedIn("figures");
  const part = selection.value;
  const Form = part && PART_FORMS[part.list];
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
          {figures.map(({ id, team }, i) => (
            <button
              key={i}
              type="button"
              aria-pressed={i === figure}
              onClick={() => select(i === figure ? undefined : { list: "figures", index: i })}
            >
              <Named id={id} team={team} />
            </button>
          ))}
        </fieldset>
        <WallPick />
      </div>
      <div class="report" key={table.value.id}>
        {Form ? <Form key={part.key} /> : <SceneForm />}
      </div>
    </section>
  );
}

/** The way to a wall for those who cannot point at it. */
function WallPick(): ComponentChildren {
  const { walls } = layout.value.board;
  if (walls.length === 0) return null;
  const names = walls.map((wall, i): [string, string] => [String(i), nameOfWall(wall)]);
  const choose = (index: string): void => {
    const wall = index === "" ? undefined : walls[Number(index)];
    select(wall && { list: "walls", index: Number(index) });
    if (wall) reveal([wall.from, wall.to]);
  };
  return (
    <Pick
      label="Walls"
      value={String(selectedIn("walls") ?? "")}
      choices={[["", "Choose a wall, door or window"], ...names]}
      onChange={choose}
    />
  );
}

function SceneForm(): ComponentChildren {
  const set = (path: readonly string[], value: unknown): void => {
    if (path[0] === "grid") {
      edit({ type: "grid", kind: value as Grid["kind"] });
      fitMap();
    } else edit({ type: "set", path, value });
  };
  return (
    <>
      <h2>The scene</h2>
      <SchemaForm
        fields={sceneFields([], ["title", "grid", "cell", "ceiling"])}
        value={ground.value}
        onChange={set}
      />
      <PictureForm />
    </>
  );
}
