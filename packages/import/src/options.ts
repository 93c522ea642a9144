import { parseLength } from "@lobber/core";
import { badInput, quote } from "@lobber/core/files";

export interface MapOptions {
  /** The length of a cell, such as "1 yd", in place of the map's own. */
  readonly cell?: string | undefined;
  /** The name or id of the level to take from a Foundry scene. By default, the lowest. */
  readonly level?: string | undefined;
}

export interface PortalOptions {
  /** What a Universal VTT portal that is not closed stands for. By default, a window. */
  readonly openPortals?: "window" | "door" | undefined;
}

/** The options, with their cell checked and written as a scene has it. */
export function checkedOptions<O extends MapOptions>(options: O): O {
  if (options.cell === undefined) return options;
  const { amount, unit, feet } = parseLength(options.cell);
  if (feet < 0.001)
    throw badInput("bad-value", `a cell cannot be as short as ${quote(options.cell)}`);
  return { ...options, cell: `${amount} ${unit}` };
}
