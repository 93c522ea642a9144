import type { Ruleset } from "@lobber/core";
import { verifyRuleset } from "@lobber/core/plugins";
import { carried, textBeside } from "../one-file.js";

/** All that the page or the worker needs to load a plugin: a module's address, or a file's text. */
export type Plugin = { readonly name: string } & (
  | { readonly url: string }
  | { readonly text: string }
);

/** `name` is as the config gives it. */
export async function findPlugin(name: string): Promise<Plugin> {
  if (/\.(ya?ml|json)$/i.test(name)) return { name, text: await textBeside(name) };
  const code = carried?.files[name];
  return code === undefined
    ? { name, url: new URL(name, location.href).href }
    : { name, url: `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}` };
}

export async function loadPlugin(plugin: Plugin): Promise<Ruleset> {
  if ("text" in plugin) return (await import("./compile.js")).compile(plugin.text, plugin.name);
  await import("./lend-core.js");
  const module: { default?: unknown } = await import(/* @vite-ignore */ plugin.url);
  return verifyRuleset(module.default, "it");
}
