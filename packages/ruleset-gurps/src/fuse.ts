import { formatCount, type Refusal, refuse, type ThrowContext } from "@lobber/core";
import { fuseOf } from "./grenades.js";
import { parseFuse } from "./stat-line.js";
import type { Gurps } from "./types.js";

type Context = ThrowContext<Gurps>;

function secondsHeld({ declared, options }: Context): number {
  return declared.cook + (options.fuse === "pin" ? declared.aim : 0);
}

/** The seconds that are left as it is thrown. Undefined for an impact fuse. */
export function arm(context: Context): number | undefined {
  const { card, dice, log } = context;
  const [shortest, longest] = parseFuse(fuseOf(card)) ?? [];
  if (shortest === undefined) return undefined;
  const seconds =
    shortest === longest ? shortest : dice.roll("Fuse", `1d[${shortest}..${longest}]`);
  const held = secondsHeld(context);
  const left = Math.max(0, seconds - held);
  if (held > 0)
    log?.note(
      `The fuse is ${formatCount(seconds, "second")}; holding it for ${held} leaves ${left}.`,
    );
  return left;
}

export function mistimedAirburst(context: Context): Refusal | undefined {
  const { card, declared } = context;
  if (!declared.airburst) return undefined;
  const [shortest, longest] = parseFuse(fuseOf(card)) ?? [];
  const need = "an airburst needs a fixed fuse with exactly 1 second left";
  if (shortest === undefined || shortest !== longest)
    return refuse("not-allowed", `${need}; this fuse is ${fuseOf(card)}`);
  const left = shortest - secondsHeld(context);
  if (left === 1) return undefined;
  return refuse(
    "not-allowed",
    `${need}; this one has ${left}, so cook it ${declared.cook + left - 1} in all`,
  );
}
