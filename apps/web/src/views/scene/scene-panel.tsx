import { formatPoint, type Grid } from "@lobber/core";
import type { ComponentChildren } from "preact";
import { SchemaForm } from "../../forms/schema-form.js";
import { fitMap, reveal } from "../../map/camera.js";
import { PartyRow } from "../../party/party-row.js";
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
  ["raise", "Raise"],
  ["sink", "Sink"],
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
        {!part && <PartyRow />}
        <PartPick />
      </div>
      <div class="report" key={table.value.id}>
        {Form ? <Form key={part.key} /> : <SceneForm />}
      </div>
    </section>
  );
}

/** The way to a wall or a rectangle of ground, for those who cannot point at it. */
function PartPick(): ComponentChildren {
  const { walls, ground: patches } = layout.value.board;
  const parts = [
    ...walls.map((wall, index) => ({
      ...wall,
      list: "walls" as const,
      index,
      name: nameOfWall(wall),
    })),
    ...patches.map((patch, index) => {
      const name = `Ground ${patch.id ? `“${patch.id}”` : `from ${formatPoint(patch.from)}`}`;
      return { ...patch, list: "ground" as const, index, name };
    }),
  ];
  if (parts.length === 0) return null;
  const choose = (place: string): void => {
    const part = parts[Number(place)];
    select(part && { list: part.list, index: part.index });
    if (part) reveal([part.from, part.to]);
  };
  return (
    <Pick
      label="Walls"
      value={String(parts.findIndex(({ list, index }) => selectedIn(list) === index))}
      choices={[
        ["-1", "Choose a wall, a door or some ground"],
        ...parts.map(({ name }, i) => [String(i), name] as const),
      ]}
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
        fields={sceneFields([], ["title", "grid", "cell", "ceiling", "misses"])}
        value={ground.value}
        onChange={set}
      />
      <PictureForm />
    </>
  );
}
