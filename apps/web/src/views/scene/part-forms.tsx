import type { Scene, SceneWall } from "@lobber/core";
import { type LaidFigure, reported } from "@lobber/core/geometry";
import { own } from "@lobber/core/json";
import { type RulePart, rulesetFields } from "@lobber/core/plugins";
import type { ComponentChildren } from "preact";
import { SchemaForm } from "../../forms/schema-form.js";
import { canOpen, keyOf } from "../../game/ground-edits.js";
import { attempt, selection } from "../../state/screen.js";
import { removalOf, select, selectedIn } from "../../state/selecting.js";
import { edit, ground, layout, renameFigure, ruleset } from "../../state/store.js";
import { IconButton } from "../icon.js";
import { WALL_KINDS } from "../wall-names.js";
import { sceneFields } from "./scene-fields.js";

type Setter = (path: readonly string[], value: unknown) => void;

// Each form finds its part as it acts, since a field may hand on its value after the part has changed.

const figureNow = (): LaidFigure | undefined => layout.value.figures[selectedIn("figures") ?? -1];
const wallNow = (): SceneWall | undefined => ground.value.walls?.[selectedIn("walls") ?? -1];

function FigureForm(): ComponentChildren {
  const figure = figureNow();
  if (figure === undefined) return null;
  const set: Setter = (path, value) => {
    const id = figureNow()?.id ?? "";
    if (path[0] === "id") renameFigure(id, value);
    else edit({ type: "figure", id, path, value });
  };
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
      <Heading name={`Figure ${figure.id}`} />
      <Sides team={figure.team} onChange={(team) => attempt(() => set(["team"], team))} />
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

/** The teams on the map. There is always another side to join. */
function Sides(props: { team: string; onChange: (team: string) => void }): ComponentChildren {
  const teams = new Set(layout.value.figures.map(({ team }) => team));
  if (teams.size === 1) teams.add(teams.has("red") ? "blue" : "red");
  return (
    <fieldset class="switcher wraps" aria-label="Side">
      {[...teams].sort().map((team) => (
        <button
          key={team}
          type="button"
          aria-pressed={team === props.team}
          onClick={() => props.onChange(team)}
        >
          {team}
        </button>
      ))}
    </fieldset>
  );
}

function WallForm(): ComponentChildren {
  const wall = wallNow();
  if (wall === undefined) return null;
  const set: Setter = (path, value) =>
    edit({ type: "wall", wall: keyOf(wallNow() ?? wall), path, value });
  const harm = wall.broken || wall.damage ? ["broken", "damage"] : [];
  const keys = ["kind", ...(canOpen(wall) ? ["open"] : []), ...harm, "id", "from", "to"];
  return (
    <>
      <Heading name={WALL_KINDS[wall.kind ?? "wall"]} />
      <SchemaForm fields={sceneFields(["walls"], keys)} value={wall} onChange={set} />
      <Stats
        part="wall"
        rules={wall.rules}
        onChange={(path, value) => set(["rules", ...path], value)}
      />
    </>
  );
}

export const PART_FORMS = { figures: FigureForm, walls: WallForm } as const;

function Heading({ name }: { name: string }): ComponentChildren {
  const remove = (): void => selection.value && edit(removalOf(selection.value));
  return (
    <div class="row heading">
      <h2>{name}</h2>
      <button type="button" onClick={() => attempt(remove)}>
        Remove
      </button>
      <IconButton icon="close" label="Deselect" onClick={() => select()} />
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
