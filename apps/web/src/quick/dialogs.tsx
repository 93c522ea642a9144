import { z } from "@lobber/core";
import { own, withValue } from "@lobber/core/json";
import { fieldsOf } from "@lobber/core/plugins";
import type { ComponentChildren } from "preact";
import { OptionsForm } from "../forms/options-form.js";
import { SchemaForm } from "../forms/schema-form.js";
import { attempt, dialog } from "../state/screen.js";
import { Dialog } from "../views/controls.js";
import { sceneFields } from "../views/scene/scene-fields.js";
import { type Setter, Stats } from "../views/scene/stats.js";
import { ask, asked, foes, game, inherited, nameOfFoe, setFoes } from "./asked.js";

const PLACE = fieldsOf(
  z.object({
    distance: z
      .union([z.number().min(0), z.string()])
      .optional()
      .describe("From the aim point, in the unit of the range. By default they stand side by side"),
    cover: z.boolean().default(false).describe("A low wall stands between it and the aim point"),
  }),
);

export function openFoe(index: number): void {
  dialog.value = { kind: "view", show: () => <FoeDialog index={index} /> };
}

function FoeDialog({ index }: { index: number }): ComponentChildren {
  const foe = foes.value[index];
  // Another tab may have taken it off.
  if (foe === undefined) return <Dialog title="Foe">This foe is no longer there.</Dialog>;
  const set: Setter = (path, value) =>
    setFoes(foes.value.map((one, i) => (i === index ? withValue(one, path, value) : one)));
  const likeThis = (): void => {
    setFoes(
      foes.value.map(({ id, distance, cover }) => ({ ...foes.value[index], id, distance, cover })),
    );
    dialog.value = undefined;
  };
  const fields = [...PLACE, ...sceneFields(["figures"], ["armor", "elevation", "posture"])];
  return (
    <Dialog title={`Foe ${nameOfFoe(index)}`}>
      <SchemaForm fields={fields} value={foe} onChange={set} />
      {foes.value.length > 1 && (
        <button type="button" onClick={() => attempt(likeThis)}>
          Give every foe these stats
        </button>
      )}
      <Stats ruleset={game.value} part="figure" holder={foe} onChange={set} />
    </Dialog>
  );
}

/** `option` is the dotted key to go to. */
export function openOptions(option?: string): void {
  dialog.value = { kind: "view", show: () => <QuickOptions option={option} /> };
}

function QuickOptions({ option }: { option: string | undefined }): ComponentChildren {
  const { id, title } = game.value.meta;
  return (
    <Dialog title={`${title}: options`}>
      <OptionsForm
        ruleset={game.value}
        option={option}
        given={() => own(asked.value.rules, id)}
        inherited={{ options: own(inherited.value, id), from: "the config or the thrower's sheet" }}
        onChange={(path, value) =>
          ask({ rules: withValue(asked.value.rules ?? {}, [id, ...path], value) })
        }
      />
    </Dialog>
  );
}
