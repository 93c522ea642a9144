import { type DiceEntry, parseScene, type Scene, z } from "@lobber/core";
import { validate } from "@lobber/core/files";
import { POSTURES } from "@lobber/core/plugins";
import { changesBetween } from "../game/changes.js";
import { actionsOf, checkPlanned } from "../game/order.js";
import { type Step, type Table, unplayed } from "../game/table.js";

// Release 0.1.0 kept the scene as it stood, its last step, and where the figures began.

const schema = z.object({
  version: z.literal(1),
  ruleset: z.string(),
  scene: z.unknown(),
  last: z
    .object({
      scene: z.unknown(),
      seed: z.string(),
      dice: z.array(z.custom<DiceEntry>()).optional(),
      wait: z.boolean(),
    })
    .optional(),
  start: z
    .array(
      z.object({
        id: z.string(),
        at: z.tuple([z.number(), z.number()]),
        posture: z.enum(POSTURES),
      }),
    )
    .optional(),
  showsResult: z.boolean().optional(),
  hasPicture: z.boolean().optional(),
});
type Old = z.infer<typeof schema>;

export function fromVersion1(
  value: unknown,
  isLinked: boolean,
): Omit<Table, "id" | "picture"> & { hasOldPicture?: boolean | undefined } {
  const { ruleset, last, hasPicture, ...old } = validate(schema, value).value;
  const scene = parseScene(old.scene);
  const before = last ? parseScene(last.scene) : scene;
  const start = old.start ? startOf(before, old.start) : before;

  const untold = changesBetween(start, before);
  const steps: Step[] = untold.length > 0 ? [{ type: "untold", changes: untold }] : [];
  if (last) {
    const { scene: _, ...dice } = last;
    const play = { ...dice, actions: actionsOf(before) };
    steps.push({ type: "play", play, changes: changesBetween(before, scene) });
  }
  return {
    name: scene.title ?? (isLinked ? "From a link" : "My table"),
    ruleset: ruleset.toLowerCase(),
    start,
    steps,
    hasOldPicture: hasPicture,
    // The sender's config was written into a link's scene, so no other may lie under it.
    ...(isLinked && { config: {} }),
  };
}

function startOf(played: Scene, places: NonNullable<Old["start"]>): Scene {
  if (played.state === undefined) return played;
  const scene = unplayed(played);
  const byId = new Map(places.map((place) => [place.id, place]));
  const returned = {
    ...scene,
    figures: scene.figures?.map((one) => ({ ...one, ...byId.get(one.id) })),
  };
  try {
    checkPlanned(returned);
    return returned;
  } catch {
    // A starting place has been built over.
    return scene;
  }
}
