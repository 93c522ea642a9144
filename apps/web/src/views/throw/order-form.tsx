import { formatCount, formatPoint, type SceneThrow } from "@lobber/core";
import { own, sameValue, withValue } from "@lobber/core/json";
import { rulesetFields } from "@lobber/core/plugins";
import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { SchemaForm } from "../../forms/schema-form.js";
import { actionsOf } from "../../game/order.js";
import { aimAt, draftOrder, isSequence, order, sighting } from "../../state/aiming.js";
import { table } from "../../state/document.js";
import { nextSeed } from "../../state/playing.js";
import { attempt } from "../../state/screen.js";
import { edit, ground, layout, ruleset, written } from "../../state/store.js";
import { Pick } from "../controls.js";
import { sceneFields } from "../scene/scene-fields.js";
import type { Setter } from "../scene/stats.js";
import { GrenadePicks } from "./grenade-picks.js";

const setOrder = (next: SceneThrow): void => edit({ type: "aim", order: next });

/** A throw that is not aimed yet cannot be kept, so its first choice aims it at someone. */
function current(): SceneThrow {
  return order.value ?? { ...draftOrder.value, at: layout.value.figures.at(-1)?.id ?? [0, 0] };
}

const declare: Setter = (path, value) => setOrder(withValue(current(), path, value));

/** What one figure declared for a throw that it has made does not pass to the next thrower. */
function setThrower(id: string): void {
  const { by, placed: _placed, fuse: _fuse, rules, smash, ...rest } = current();
  const isSpent = table.value.steps
    .flatMap((step) => (step.type === "play" ? step.play.actions : []))
    .some(({ throw: made }) => made?.by === by && sameValue(made?.rules, rules));
  const kept = isSpent ? rest : { ...rest, rules, smash };
  setOrder(id === "" ? { ...kept, delivery: undefined, placed: true } : { by: id, ...kept });
}

export function OrderForm(): ComponentChildren {
  const { by = "", placed, at } = draftOrder.value;
  const figures = layout.value.figures.map(({ id }): [string, string] => [id, id]);
  const aim = sighting.value?.aim;
  return (
    <>
      <div class="picks">
        <Pick
          label="Thrower"
          value={placed ? "" : by}
          choices={[...figures, ["", "nobody (placed)"]]}
          onChange={(id) => attempt(() => setThrower(id))}
        />
        <Pick
          label="Aim at"
          value={typeof at === "string" ? at : ""}
          choices={[["", aim ? formatPoint(aim) : "a spot"], ...figures]}
          onChange={(id) => attempt(() => aimAt(id || (aim ?? [0, 0])))}
        />
        <GrenadePicks
          ruleset={ruleset.value}
          rules={ground.value.rules}
          order={draftOrder.value}
          onChange={declare}
        />
      </div>
      {isSequence.value && <Sequence />}
    </>
  );
}

function Sequence(): ComponentChildren {
  const count = actionsOf(written.value).length;
  const drop = (): void => attempt(() => edit({ type: "aim", order: current(), isAlone: true }));
  return (
    <p class="aside">
      This scene is a sequence of {formatCount(count, "action")}, which are played together. You are
      aiming its first throw.{" "}
      <button type="button" class="link" onClick={drop}>
        Keep only that throw
      </button>
    </p>
  );
}

const declarable = computed(() => rulesetFields(ruleset.value, "throw"));
const declared = computed(() => own(draftOrder.value.rules, ruleset.value.meta.id));

export function Declarations(): ComponentChildren {
  const { id } = ruleset.value.meta;
  const general = sceneFields(["throw"], [draftOrder.value.placed ? "fuse" : "smash"]);
  const generalSet = general.filter(({ key }) => own<unknown>(draftOrder.value, key));
  const count = Object.keys(declared.value ?? {}).length + generalSet.length;
  return (
    <details class="group">
      <summary>More about this throw{count > 0 && ` (${count} set)`}</summary>
      <SchemaForm fields={general} value={draftOrder.value} onChange={declare} />
      <SchemaForm
        key={id}
        fields={declarable.value}
        value={declared.value}
        onChange={(path, value) => declare(["rules", id, ...path], value)}
      />
      <div class="field">
        <div>
          <label for="seed">Seed</label>
          <small>For the next roll of Lobber's dice. The same seed gives the same throw</small>
        </div>
        <input
          id="seed"
          type="text"
          autocomplete="off"
          autocapitalize="off"
          placeholder="fresh"
          value={nextSeed.value}
          onInput={({ currentTarget }) => {
            nextSeed.value = currentTarget.value;
          }}
        />
      </div>
    </details>
  );
}
