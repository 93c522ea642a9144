import { computed } from "@preact/signals";
import type { CompareChoices, Variant } from "../../game/compare-choices.js";
import type { Contender } from "../../odds/messages.js";
import { atHand, offered } from "../../rulesets/shelf.js";
import { table, update } from "../../state/document.js";
import { dialog } from "../../state/screen.js";

export const choices = computed((): CompareChoices => table.value.compare ?? {});

export function choose(parts: CompareChoices): void {
  update({ compare: { ...choices.value, ...parts } });
}

export const chosenGames = computed(() => {
  const wanted = choices.value.games ?? [...atHand.value, table.value.ruleset];
  return offered.value.filter(({ id }) => wanted.includes(id));
});

export const variants = computed(() => choices.value.variants ?? []);

export function editVariant(variant: number): void {
  dialog.value = { kind: "options", ruleset: variants.value[variant]?.ruleset ?? "", variant };
}

/** A variant whose plugin is not loaded here stays in the table, and out of the comparison. */
export const isPlayable = ({ ruleset }: Variant): boolean =>
  offered.value.some(({ id }) => id === ruleset);

export function freeName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let n = 2; taken.includes(name); n++) name = `${wanted} ${n}`;
  return name;
}

/** The games, and then the variants. `variant` is an index into the table's list of those. */
export const contenders = computed((): (Contender & { variant?: number })[] => {
  const all = [
    ...chosenGames.value.map(({ id, title }) => ({ label: title, ruleset: id })),
    ...variants.value.flatMap((one, variant) =>
      isPlayable(one)
        ? { label: one.name, ruleset: one.ruleset, options: one.options, variant }
        : [],
    ),
  ];
  const labels: string[] = [];
  return all.map((one) => {
    labels.push(freeName(one.label, labels));
    return { ...one, label: labels.at(-1) as string };
  });
});

export const variantNamed = (label: string): number | undefined =>
  contenders.value.find((one) => one.label === label)?.variant;
