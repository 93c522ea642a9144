import { formatCount } from "@lobber/core";
import { isFields } from "@lobber/core/json";
import type { ComponentChildren } from "preact";
import { labelOfPath, valueInWords } from "../../forms/labels.js";
import type { Variant } from "../../game/compare-choices.js";
import { offered, rulesetsFor } from "../../rulesets/shelf.js";
import { table } from "../../state/document.js";
import { attempt } from "../../state/screen.js";
import { IconButton } from "../icon.js";
import {
  choices,
  choose,
  chosenGames,
  contenders,
  editVariant,
  freeName,
  isPlayable,
  variants,
} from "./choices.js";

const titleOf = (id: string): string => offered.value.find((one) => one.id === id)?.title ?? id;

async function chooseGames(games: string[]): Promise<void> {
  choose({ games });
  await rulesetsFor(table.value);
}

async function addVariant(ruleset: string): Promise<void> {
  await rulesetsFor({ ...table.value, ruleset });
  const taken = contenders.value.map(({ label }) => label);
  const name = freeName(`${titleOf(ruleset)} variant`, taken);
  choose({ variants: [...variants.value, { name, ruleset, options: {} }] });
  editVariant(variants.value.length - 1);
}

/** The games and variants to set side by side. */
export function LineUp(): ComponentChildren {
  const ids = chosenGames.value.map(({ id }) => id);
  const all = offered.value.map(({ id }) => id);
  const toggled = (id: string): string[] =>
    ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
  return (
    <details class="group line-up">
      <summary>
        <span>
          Games and variants
          <small>{contenders.value.map(({ label }) => label).join(", ") || "None is chosen"}</small>
        </span>
      </summary>
      <fieldset class="chips" aria-label="Games">
        {offered.value.map(({ id, title, summary }) => (
          <button
            key={id}
            type="button"
            title={summary}
            aria-pressed={ids.includes(id)}
            onClick={() => attempt(() => chooseGames(toggled(id)))}
          >
            {title}
          </button>
        ))}
        <button type="button" class="link" onClick={() => attempt(() => chooseGames(all))}>
          All
        </button>
        <button type="button" class="link" onClick={() => choose({ games: [] })}>
          None
        </button>
      </fieldset>
      {variants.value.map((variant, i) => (
        <div key={i} class="row variant">
          <p>
            <b>{variant.name}</b> <small>{aboutVariant(variant)}</small>
          </p>
          <button
            type="button"
            aria-label={`Change ${variant.name}`}
            disabled={!isPlayable(variant)}
            onClick={() => editVariant(i)}
          >
            Change
          </button>
          <IconButton
            icon="close"
            label={`Remove ${variant.name}`}
            onClick={() => choose({ variants: variants.value.toSpliced(i, 1) })}
          />
        </div>
      ))}
      <select
        class="add"
        aria-label="Add a variant"
        value=""
        onChange={({ currentTarget }) => attempt(() => addVariant(currentTarget.value))}
      >
        <option value="">Add a variant of…</option>
        {offered.value.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </details>
  );
}

/** Offers the games that are left out, until the user has made a choice of games. */
export function MoreGames(): ComponentChildren {
  const more = offered.value.filter((game) => !chosenGames.value.includes(game));
  if (choices.value.games || more.length === 0) return null;
  const addAll = (): Promise<void> => chooseGames(offered.value.map(({ id }) => id));
  return (
    <p class="aside">
      Not compared yet: {more.map(({ title }) => title).join(", ")}.{" "}
      <button type="button" class="link" onClick={() => attempt(addAll)}>
        Add {formatCount(more.length, "more game")}
      </button>
    </p>
  );
}

function aboutVariant(variant: Variant): string {
  const title = titleOf(variant.ruleset);
  if (!isPlayable(variant)) return `It needs the ruleset “${title}”, which is not loaded here.`;
  return `${title}, with ${changesIn(variant.options, []).join("; ") || "nothing changed yet"}`;
}

function changesIn(value: unknown, keys: readonly string[]): string[] {
  if (!isFields(value)) return [`${labelOfPath(keys)}: ${valueInWords(value)}`];
  return Object.entries(value).flatMap(([key, inner]) => changesIn(inner, [...keys, key]));
}
