import type { Ruleset, Scene } from "@lobber/core";
import { placesOf } from "@lobber/core/files";
import { overlay, sameValue, withValue } from "@lobber/core/json";
import type { OwnGround } from "@lobber/odds";
import { about, foesOf, groundOf, laidOn } from "./ground.js";
import type { GroundNote, QuickThrow } from "./types.js";

export interface OpenGround {
  readonly scene: Scene;
  readonly notes: readonly GroundNote[];
}

/**
 * The scene for a throw on open ground, in which a length is that length under the ruleset. For a
 * list of rulesets, a cell is one of the range's unit: compare them with `ownGrounds`.
 */
export function openGround(
  quick: QuickThrow,
  rulesets: Ruleset | readonly Ruleset[] = [],
): OpenGround {
  const { by = { id: "thrower" }, grenade, delivery, skill, rules } = quick;
  const [all, sole] = "meta" in rulesets ? [[rulesets], rulesets] : [rulesets, undefined];
  const foes = foesOf(quick).map(({ distance: _distance, cover: _cover, ...foe }, i) => ({
    ...foe,
    id: foe.id ?? `t${i + 1}`,
  }));
  let scene: Scene = {
    figures: [by, ...foes.map(({ id }) => ({ id, team: "targets" }))],
    throw: { by: by.id, ...(grenade && { grenade }), ...(delivery && { delivery }) },
    ...(rules && { rules }),
  };

  // The throw comes first, since its delivery says which stat a skill is.
  const stats = [
    ["with", "with", quick.with],
    ["thrower", "thrower", quick.thrower],
    ["skill", "thrower", { skill }],
    ["target", "target", foes.length > 0 ? quick.target : {}],
  ] as const;
  for (const [source, holder, given = {}] of stats)
    for (const [key, value] of Object.entries(given)) {
      if (value === undefined) continue;
      const { paths } = about(source, () => placesOf(scene, holder, { keys: [key], value }, all));
      for (const path of paths) scene = withValue(scene, path, value);
    }

  const figures = scene.figures?.map((figure, i) => overlay(figure, foes[i - 1] ?? figure));
  const notes = all.flatMap((ruleset) => groundOf(quick, ruleset).notes);
  return {
    scene: laidOn({ ...scene, figures }, groundOf(quick, sole)),
    notes: [...new Map(notes.map((note) => [note.text, note])).values()],
  };
}

/** For the option `ground` of `compare` and `sweep`: it gives each ruleset the ground that suits it. */
export function ownGrounds(quick: QuickThrow): OwnGround {
  const typed = groundOf(quick, undefined);
  return (scene, ruleset) => {
    // Once something has been moved by hand, the scene is taken as it is written.
    if (!sameValue(laidOn(scene, typed), scene)) return undefined;
    const ground = groundOf({ ...quick, rules: scene.rules }, ruleset);
    return { scene: laidOn(scene, ground), cellsIn: ground.cellsIn };
  };
}
