import type { Ruleset } from "@lobber/core";
import { verifyRuleset } from "@lobber/core/internal";
import { carried } from "../one-file.js";

/** Where a module can be imported from, by the page and the worker alike. */
export function moduleUrl(name: string): string {
  const text = carried?.files[name];
  return text === undefined
    ? new URL(name, location.href).href
    : `data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`;
}

export async function importPlugin(url: string): Promise<Ruleset> {
  await import("./lend-core.js");
  const module: { default?: unknown } = await import(/* @vite-ignore */ url);
  return verifyRuleset(module.default, "it");
}
