import { distance, isOut } from "@lobber/core";
import type { LaidFigure } from "@lobber/core/geometry";
import { isFields, own } from "@lobber/core/json";
import { rulesetFields } from "@lobber/core/plugins";
import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { attempt } from "../../state/screen.js";
import { edit, ground, layout, ruleset } from "../../state/store.js";
import { Pick } from "../controls.js";

/** A ruleset lets figures choose by giving them a stat of this name, with a list of values. */
const STAT = "reaction";
const field = computed(() =>
  rulesetFields(ruleset.value, "figure").find(({ key }) => key === STAT),
);

/** While a fuse burns, what each figure does about it. The nearest comes first. */
export function Reactions(): ComponentChildren {
  const live = ground.value.state?.live ?? [];
  const choices = field.value?.schema.enum?.map(String);
  if (live.length === 0 || choices === undefined) return null;
  const { id: game } = ruleset.value.meta;
  const gap = ({ at }: LaidFigure): number => Math.min(...live.map((one) => distance(one.at, at)));
  const able = layout.value.figures
    .filter(({ reacts, state }) => reacts && !isOut(state?.outcome ?? "unharmed"))
    .sort((a, b) => gap(a) - gap(b));
  const choose = (id: string, value: string): void =>
    attempt(() =>
      edit({ type: "figure", id, path: ["rules", game, STAT], value }, { isEvent: true }),
    );
  return (
    <fieldset class="reactions">
      <legend>While the fuse burns</legend>
      {able.map((figure) => {
        const stats = own(figure.rules, game);
        return (
          <Pick
            key={figure.id}
            label={`${figure.id}, ${layout.value.board.describe(gap(figure))} away`}
            value={String((isFields(stats) ? stats[STAT] : undefined) ?? field.value?.default)}
            choices={choices.map((choice) => [choice, choice.replaceAll("-", " ")])}
            onChange={(value) => choose(figure.id, value)}
          />
        );
      })}
    </fieldset>
  );
}
