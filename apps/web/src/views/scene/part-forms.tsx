import type { Scene, SceneWall } from "@lobber/core";
import { type LaidFigure, reported } from "@lobber/core/geometry";
import { own } from "@lobber/core/json";
import { type RulePart, rulesetFields } from "@lobber/core/plugins";
import type { ComponentChildren } from "preact";
import { SchemaForm } from "../../forms/schema-form.js";
import { canOpen, keyOf } from "../../game/ground-edits.js";
import { attempt, selection } from "../../state/screen.js";
import { edit, ground, layout, ruleset } from "../../state/store.js";
import { IconButton } from "../icon.js";
import { WALL_KINDS } from "../wall-names.js";
import { sceneFields } from "./scene-fields.js";

type Setter = (path: readonly string[], value: unknown) => void;

/** A form belongs to a place in the list, which a rename keeps, and finds its figure as it acts. */
export function FigureForm({ index }: { index: number }): ComponentChildren {
  const idNow = (): string => layout.value.figures[index]?.id ?? "";
  const figure = layout.value.figures[index] as LaidFigure;
  const set: Setter = (path, value) => edit({ type: "figure", id: idNow(), path, value });
  const under =
    (...keys: string[]): Setter =>
    (path, value) =>
      set([...keys, ...path], value);
  const basics = sceneFields(
    ["figures"],
    ["id", "team", "skill", "armor", "posture", "reacts", "size", "at"],
  );
  return (
    <>
      <Heading name={`Figure ${figure.id}`} remove={() => edit({ type: "remove", id: idNow() })} />
      <SchemaForm fields={basics} value={{ ...figure, at: reported(figure.at) }} onChange={set} />
      <Stats part="figure" rules={figure.rules} onChange={under("rules")} />
      <details class="group">
        <summary>Wounds and conditions</summary>
        <SchemaForm
          fields={sceneFields(["figures", "state"], ["outcome", "damage", "conditions"])}
          value={figure.state}
          suggestions={{ conditions: ruleset.value.conditions ?? [] }}
          onChange={under("state")}
        />
        <Stats part="counters" rules={figure.state?.rules} onChange={under("state", "rules")} />
      </details>
    </>
  );
}

export function WallForm({ index }: { index: number }): ComponentChildren {
  const wall = ground.value.walls?.[index];
  if (wall === undefined) return null;
  const keyNow = () => keyOf(ground.value.walls?.[index] as SceneWall);
  const set: Setter = (path, value) => edit({ type: "wall", wall: keyNow(), path, value });
  const harm = wall.broken || wall.damage ? ["broken", "damage"] : [];
  const keys = ["kind", ...(canOpen(wall) ? ["open"] : []), ...harm, "id", "from", "to"];
  return (
    <>
      <Heading
        name={WALL_KINDS[wall.kind ?? "wall"]}
        remove={() => edit({ type: "erase", wall: keyNow() })}
      />
      <SchemaForm fields={sceneFields(["walls"], keys)} value={wall} onChange={set} />
      <Stats
        part="wall"
        rules={wall.rules}
        onChange={(path, value) => set(["rules", ...path], value)}
      />
    </>
  );
}

function Heading({ name, remove }: { name: string; remove: () => void }): ComponentChildren {
  const deselect = (): void => {
    selection.value = {};
  };
  const removeIt = (): void => {
    remove();
    deselect();
  };
  return (
    <div class="row heading">
      <h2>{name}</h2>
      <button type="button" onClick={() => attempt(removeIt)}>
        Remove
      </button>
      <IconButton icon="close" label="Deselect" onClick={deselect} />
    </div>
  );
}

/** What the present ruleset takes at one level of the scene. */
function Stats(props: {
  part: RulePart;
  rules: Scene["rules"];
  onChange: Setter;
}): ComponentChildren {
  const { id, title } = ruleset.value.meta;
  const fields = rulesetFields(ruleset.value, props.part);
  if (fields.length === 0) return null;
  return (
    <>
      <h3>Under {title}</h3>
      <SchemaForm
        key={id}
        fields={fields}
        value={own(props.rules, id)}
        onChange={(path, value) => props.onChange([id, ...path], value)}
      />
    </>
  );
}
