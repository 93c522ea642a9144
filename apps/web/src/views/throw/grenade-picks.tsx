import type { Ruleset, Scene, SceneThrow } from "@lobber/core";
import { own } from "@lobber/core/json";
import { rulesOf } from "@lobber/core/plugins";
import { grenadesOf } from "@lobber/core/runner";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { attempt } from "../../state/screen.js";
import { Pick } from "../controls.js";
import type { Setter } from "../scene/stats.js";

interface Props {
  readonly ruleset: Ruleset;
  /** Each ruleset's options, which may add grenades. */
  readonly rules: Scene["rules"];
  readonly order: SceneThrow;
  readonly onChange: Setter;
}

function grenadeNames(ruleset: Ruleset, rules: Scene["rules"]): string[] {
  try {
    return Object.keys(grenadesOf(rulesOf(ruleset, own(rules, ruleset.meta.id))));
  } catch {
    // A ruleset that fails here fails in the odds too, which say so.
    return [];
  }
}

const named = (names: readonly string[], chosen: string): [string, string][] =>
  [...new Set([...names, chosen])].map((name) => [name, name]);

/** What is thrown, and how, if the rules know more than one way. */
export function GrenadePicks({ ruleset, rules, order, onChange }: Props): ComponentChildren {
  const { placed, grenade = "frag", delivery = "hand" } = order;
  const grenades = useMemo(() => grenadeNames(ruleset, rules), [ruleset, rules]);
  const deliveries = named(ruleset.deliveries ?? ["hand"], delivery);
  const set = (key: string) => (value: string) => attempt(() => onChange([key], value));
  return (
    <>
      <Pick
        label="Grenade"
        value={grenade}
        choices={named(grenades, grenade)}
        onChange={set("grenade")}
      />
      {deliveries.length > 1 && !placed && (
        <Pick label="Delivery" value={delivery} choices={deliveries} onChange={set("delivery")} />
      )}
    </>
  );
}
