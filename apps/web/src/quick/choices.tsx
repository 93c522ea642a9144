import { LIMITS } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { rulesetFields } from "@lobber/core/plugins";
import type { ComponentChildren } from "preact";
import { SchemaForm } from "../forms/schema-form.js";
import { party } from "../party/party.js";
import { offered, rulesetsFor } from "../rulesets/shelf.js";
import { attempt, dialog } from "../state/screen.js";
import { Pick } from "../views/controls.js";
import { IconButton } from "../views/icon.js";
import { sceneFields } from "../views/scene/scene-fields.js";
import { GrenadePicks } from "../views/throw/grenade-picks.js";
import {
  ask,
  asked,
  declare,
  foes,
  game,
  member,
  nameOfFoe,
  options,
  order,
  range,
  setThrower,
  thrower,
  UNITS,
} from "./asked.js";
import { openFoe, openOptions } from "./dialogs.js";

async function playBy(ruleset: string): Promise<void> {
  await rulesetsFor({ ruleset });
  ask({ ruleset });
}

/** All that a throw on open ground needs to be told. */
export function Choices(): ComponentChildren {
  const members = party.value.map(({ key, figure }) => [key, figure.id] as const);
  const openParty = (): void => {
    dialog.value = { kind: "party", ruleset: game.value };
  };
  return (
    <section class="choices" aria-label="The throw">
      <div class="picks">
        <Pick
          label="Game"
          value={game.value.meta.id}
          choices={offered.value.map(({ id, title }) => [id, title])}
          onChange={(id) => attempt(() => playBy(id))}
        />
        <IconButton icon="options" label="Options" onClick={() => openOptions()} />
      </div>
      <div class="picks">
        <GrenadePicks
          ruleset={game.value}
          rules={options.value}
          order={order.value}
          onChange={declare}
        />
      </div>
      <div class="picks">
        <Pick
          label="Thrower"
          value={member.value?.key ?? ""}
          choices={[["", "anyone"], ...members]}
          onChange={(key) => ask({ member: key })}
        />
        <Skill key={`${game.value.meta.id} ${member.value?.key}`} />
        <IconButton icon="figure" label="Party" onClick={openParty} />
      </div>
      <div class="picks">
        <Range />
        <Count />
      </div>
      <fieldset class="cast" aria-label="Each foe">
        {foes.value.map(({ distance, armor = "none", cover, elevation }, i) => (
          <button key={i} type="button" onClick={() => openFoe(i)}>
            {nameOfFoe(i)}{" "}
            <small>
              {[
                distance !== undefined && `${distance} off`,
                armor !== "none" && armor,
                cover && "cover",
                elevation && `${elevation} up`,
              ]
                .filter(Boolean)
                .join(", ")}
            </small>
          </button>
        ))}
        <small>Tap a foe for its armour and cover.</small>
      </fieldset>
    </section>
  );
}

/** The game's own number for throwing, or else the generic skill. */
function Skill(): ComponentChildren {
  const { id, skill } = game.value.meta;
  const key = (order.value.delivery === "launcher" && skill?.launcher) || skill?.hand;
  const fields = rulesetFields(game.value, "figure").filter((field) => field.key === key);
  return fields.length === 0 ? (
    <SchemaForm
      fields={sceneFields(["figures"], ["skill"])}
      value={thrower.value}
      onChange={setThrower}
    />
  ) : (
    <SchemaForm
      fields={fields}
      value={own(thrower.value.rules, id)}
      onChange={(path, value) => setThrower(["rules", id, ...path], value)}
    />
  );
}

function Range(): ComponentChildren {
  const { typed, unit, isBare } = range.value;
  return (
    <>
      <div>
        <label for="range">How far</label>
        <input
          id="range"
          type="text"
          inputMode="decimal"
          autocomplete="off"
          value={typed}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => ask({ range: currentTarget.value, unit })}
        />
      </div>
      {(isBare || !/\d.*[^\d\s.,]/.test(typed)) && (
        <Pick
          label="Unit"
          value={unit}
          choices={UNITS.map((one) => [one, one])}
          onChange={(next) => ask({ range: typed, unit: next })}
        />
      )}
    </>
  );
}

function Count(): ComponentChildren {
  const { count } = asked.value;
  const add = (more: number) => (): void => ask({ count: count + more });
  return (
    <fieldset class="count">
      <legend>Foes</legend>
      <IconButton icon="minus" label="One foe fewer" disabled={count <= 1} onClick={add(-1)} />
      <output>{count}</output>
      <IconButton
        icon="plus"
        label="One foe more"
        disabled={count + 1 >= LIMITS.figures}
        onClick={add(1)}
      />
    </fieldset>
  );
}
