import type { SceneFigure, SceneGround, SceneWall } from "@lobber/core";
import { type LaidFigure, reported } from "@lobber/core/geometry";
import type { ComponentChildren } from "preact";
import { SchemaForm } from "../../forms/schema-form.js";
import { canHaveTop, canOpen, drawnOut, keyOf } from "../../game/ground-edits.js";
import { admitAs } from "../../party/party.js";
import { attempt, selection, tell } from "../../state/screen.js";
import { removalOf, select, selectedIn } from "../../state/selecting.js";
import { edit, ground, layout, renameFigure, ruleset } from "../../state/store.js";
import { IconButton } from "../icon.js";
import { WALL_KINDS } from "../wall-names.js";
import { sceneFields } from "./scene-fields.js";
import { type Setter, Stats } from "./stats.js";

// Each form finds its part as it acts, since a field may hand on its value after the part has changed.

const figureNow = (): LaidFigure | undefined => layout.value.figures[selectedIn("figures") ?? -1];
const wallNow = (): SceneWall | undefined => ground.value.walls?.[selectedIn("walls") ?? -1];

const patchNow = (): SceneGround | undefined => ground.value.ground?.[selectedIn("ground") ?? -1];

const writtenNow = (): SceneFigure | undefined =>
  drawnOut(ground.value).figures?.find(({ id }) => id === figureNow()?.id);

function keepInParty(): void {
  const { id, skill, armor, size, rules } = writtenNow() as SceneFigure;
  admitAs({ id, skill, armor, size, rules });
  tell({ text: `${id} is in the party, which Quick and every table offer.` });
}

function FigureForm(): ComponentChildren {
  const figure = figureNow();
  if (figure === undefined) return null;
  const set: Setter = (path, value) => {
    const id = figureNow()?.id ?? "";
    if (path[0] === "id") renameFigure(id, value);
    else edit({ type: "figure", id, path, value });
  };
  const setState: Setter = (path, value) => set(["state", ...path], value);
  const basics = sceneFields(
    ["figures"],
    ["id", "team", "skill", "armor", "posture", "reacts", "size", "at", "elevation"],
  );
  return (
    <>
      <Heading name={`Figure ${figure.id}`} />
      <Sides team={figure.team} onChange={(team) => attempt(() => set(["team"], team))} />
      <SchemaForm
        fields={basics}
        value={{ ...figure, at: reported(figure.at), elevation: writtenNow()?.elevation }}
        onChange={set}
      />
      <Stats ruleset={ruleset.value} part="figure" holder={figure} onChange={set} />
      <details class="group">
        <summary>Wounds and conditions</summary>
        <SchemaForm
          fields={sceneFields(["figures", "state"], ["outcome", "damage", "conditions"])}
          value={figure.state}
          suggestions={{ conditions: ruleset.value.conditions ?? [] }}
          onChange={setState}
        />
        <Stats ruleset={ruleset.value} part="counters" holder={figure.state} onChange={setState} />
      </details>
      <button type="button" onClick={() => attempt(keepInParty)}>
        Keep in the party
      </button>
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
  const top = canHaveTop(wall) ? ["height"] : [];
  const keys = ["kind", ...top, ...(canOpen(wall) ? ["open"] : []), ...harm, "id", "from", "to"];
  return (
    <>
      <Heading name={WALL_KINDS[wall.kind ?? "wall"]} />
      <SchemaForm fields={sceneFields(["walls"], keys)} value={wall} onChange={set} />
      <Stats ruleset={ruleset.value} part="wall" holder={wall} onChange={set} />
    </>
  );
}

function GroundForm(): ComponentChildren {
  const patch = patchNow();
  if (patch === undefined) return null;
  const set: Setter = (path, value) =>
    edit({ type: "ground", ground: keyOf(patchNow() ?? patch), path, value });
  const fields = sceneFields(["ground"], ["elevation", "id", "from", "to"]);
  return (
    <>
      <Heading name="Ground" />
      <SchemaForm fields={fields} value={patch} onChange={set} />
    </>
  );
}

export const PART_FORMS = { figures: FigureForm, walls: WallForm, ground: GroundForm } as const;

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
