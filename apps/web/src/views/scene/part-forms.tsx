import type { Scene, SceneFigure, SceneWall } from "@lobber/core";
import {
  type Field,
  fieldsOf,
  type JsonSchema,
  type LaidFigure,
  own,
  type RulePart,
  reported,
  rulesetFields,
  sceneSchema,
} from "@lobber/core/internal";
import type { ComponentChildren } from "preact";
import { SchemaForm } from "../../forms/schema-form.js";
import { withFigure, withoutFigure, withWall } from "../../game/edits.js";
import { withValue } from "../../game/with-value.js";
import { attempt, selection } from "../../state/screen.js";
import { change, ground, rebuild, ruleset, table } from "../../state/store.js";
import { IconButton } from "../icon.js";

let topFields: Field[] | undefined;

/** Some of the keys of a part of the scene file, such as one of its `figures`. */
export function sceneFields(path: readonly string[], keys: readonly string[]): Field[] {
  topFields ??= fieldsOf(sceneSchema);
  const fields = path.reduce((outer, key) => {
    const schema = outer.find((field) => field.key === key)?.schema ?? {};
    return fieldsOf((schema.items ?? schema) as JsonSchema);
  }, topFields);
  return keys.flatMap((key) => fields.filter((field) => field.key === key));
}

type Setter = (path: readonly string[], value: unknown) => void;

export function FigureForm({ figure }: { figure: LaidFigure }): ComponentChildren {
  const { id, state } = figure;
  const set: Setter = (path, value) => {
    change(withFigure(table.value.scene, id, (old: SceneFigure) => withValue(old, path, value)));
    if (path[0] === "id") selection.value = { figure: String(value) };
  };
  const under =
    (...keys: string[]): Setter =>
    (path, value) =>
      set([...keys, ...path], value);
  const basics = sceneFields(
    ["figures"],
    ["id", "team", "skill", "armor", "posture", "reacts", "at"],
  );
  return (
    <>
      <Heading name={`Figure ${id}`} without={(scene) => withoutFigure(scene, id)} />
      <SchemaForm fields={basics} value={{ ...figure, at: reported(figure.at) }} onChange={set} />
      <Stats part="figure" rules={figure.rules} onChange={under("rules")} />
      <details class="group">
        <summary>Wounds and conditions</summary>
        <SchemaForm
          fields={sceneFields(["figures", "state"], ["outcome", "damage", "conditions"])}
          value={state}
          suggestions={{ conditions: ruleset.value.conditions ?? [] }}
          onChange={under("state")}
        />
        <Stats part="counters" rules={state?.rules} onChange={under("state", "rules")} />
      </details>
    </>
  );
}

export function WallForm({ index }: { index: number }): ComponentChildren {
  const wall = ground.value.walls?.[index];
  if (wall === undefined) return null;
  const set: Setter = (path, value) => {
    const edited: SceneWall = withValue(wall, path, value);
    change(
      withWall(
        table.value.scene,
        index,
        edited.kind === "door" ? edited : withValue(edited, ["open"], undefined),
      ),
    );
  };
  const keys = ["kind", ...(wall.kind === "door" ? ["open"] : []), "id", "from", "to"];
  return (
    <>
      <Heading
        name={wall.kind === "door" ? "Door" : "Wall"}
        without={(scene) => withWall(scene, index, undefined)}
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

function Heading({
  name,
  without,
}: {
  name: string;
  without: (scene: Scene) => Scene;
}): ComponentChildren {
  const deselect = (): void => {
    selection.value = {};
  };
  const remove = (): void => {
    rebuild(without(table.value.scene));
    deselect();
  };
  return (
    <div class="row heading">
      <h2>{name}</h2>
      <button type="button" onClick={() => attempt(remove)}>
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
