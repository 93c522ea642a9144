import { formatPoint, type SceneThrow } from "@lobber/core";
import { grenadesOf, own, rulesetFields, rulesOf } from "@lobber/core/internal";
import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { SchemaForm } from "../../forms/schema-form.js";
import { withOrder } from "../../game/order.js";
import { withValue } from "../../game/with-value.js";
import { aimAt, draftOrder, order, sighting } from "../../state/aiming.js";
import { nextSeed } from "../../state/playing.js";
import { attempt } from "../../state/screen.js";
import { change, ground, layout, ruleset, table } from "../../state/store.js";
import { Pick } from "../controls.js";

const setOrder = (next: SceneThrow): void => change(withOrder(table.value.scene, next));

/** A throw that is not aimed yet cannot be kept, so its first choice aims it at someone. */
function current(): SceneThrow {
  return order.value ?? { ...draftOrder.value, at: layout.value.figures.at(-1)?.id ?? [0, 0] };
}

const grenades = computed(() => {
  try {
    return Object.keys(
      grenadesOf(rulesOf(ruleset.value, own(ground.value.rules, ruleset.value.meta.id))),
    );
  } catch {
    // A ruleset that fails here fails in the odds too, which say so.
    return [];
  }
});

const named = (names: readonly string[], chosen: string): [string, string][] =>
  [...new Set([...names, chosen])].map((name) => [name, name]);

export function OrderForm(): ComponentChildren {
  const { by = "", placed, at, grenade = "frag", delivery = "hand" } = draftOrder.value;
  const figures = layout.value.figures.map(({ id }): [string, string] => [id, id]);
  const deliveries = named(ruleset.value.deliveries ?? ["hand"], delivery);
  const set = (key: string) => (value: string) =>
    attempt(() => setOrder(withValue(current(), [key], value)));
  const setThrower = (id: string): void => {
    const { by: _by, placed: _placed, ...rest } = current();
    attempt(() => setOrder(id === "" ? { ...rest, placed: true } : { by: id, ...rest }));
  };
  const aim = sighting.value?.aim;
  return (
    <div class="picks">
      <Pick
        label="Thrower"
        value={placed ? "" : by}
        choices={[...figures, ["", "nobody (placed)"]]}
        onChange={setThrower}
      />
      <Pick
        label="Aim at"
        value={typeof at === "string" ? at : ""}
        choices={[["", aim ? formatPoint(aim) : "a spot"], ...figures]}
        onChange={(id) => attempt(() => aimAt(id || (aim ?? [0, 0])))}
      />
      <Pick
        label="Grenade"
        value={grenade}
        choices={named(grenades.value, grenade)}
        onChange={set("grenade")}
      />
      {deliveries.length > 1 && (
        <Pick label="Delivery" value={delivery} choices={deliveries} onChange={set("delivery")} />
      )}
    </div>
  );
}

const declarable = computed(() => rulesetFields(ruleset.value, "throw"));
const declared = computed(() => own(draftOrder.value.rules, ruleset.value.meta.id));

export function Declarations(): ComponentChildren {
  const { id } = ruleset.value.meta;
  const count = Object.keys(declared.value ?? {}).length;
  return (
    <details class="group">
      <summary>More about this throw{count > 0 && ` (${count} set)`}</summary>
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
      <SchemaForm
        key={id}
        fields={declarable.value}
        value={declared.value}
        onChange={(path, value) => setOrder(withValue(current(), ["rules", id, ...path], value))}
      />
    </details>
  );
}
