import type { FigureOdds, Method } from "@lobber/odds";

/** A chance as a percentage. Only what is certain reads 0% or 100%. */
export function percent(chance: number, decimals = 0): string {
  const step = 10 ** -decimals;
  const value = chance * 100;
  if (value < 1e-10) return "0%";
  if (value > 100 - 1e-7) return "100%";
  if (value < step / 2) return `<${step}%`;
  if (value >= 100 - step / 2) return `>${100 - step}%`;
  return `${value.toFixed(decimals)}%`;
}

/** The chance of anything but coming through unharmed. "Hurt" has no other meaning. */
export function hurt({ outcome }: Pick<FigureOdds, "outcome">): number {
  return Math.min(1, outcome.hindered + outcome.wounded + outcome.down + outcome.dead);
}

/** Whether anyone may take damage, which in some games nobody ever does. */
export function countsDamage({ figures }: { figures: Record<string, FigureOdds> }): boolean {
  return Object.values(figures).some(({ damage }) => damage.mean > 0);
}

/** How far a number can be trusted. */
export interface Marks {
  /** It leans on an assumed rule. */
  readonly assumed: boolean;
  readonly sampled: boolean;
}

export function marksOf(source: Method & { readonly assumptions: readonly unknown[] }): Marks {
  return { assumed: source.assumptions.length > 0, sampled: source.method === "sampled" };
}

/** "~12%*" is an estimate that leans on an assumed rule. */
export function marked(text: string, { assumed, sampled }: Marks): string {
  return `${sampled ? "~" : ""}${text}${assumed ? "*" : ""}`;
}

/** A value of a scene, for reading. */
export function valueText(value: unknown): string {
  if (value === null) return "default";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
