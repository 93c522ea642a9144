import type { Delivery, Ruleset, Scene, SceneFigure, SceneThrow } from "@lobber/core";
import { seeded } from "@lobber/core/dice";
import { overlay } from "@lobber/core/json";
import { ARMORS, POSTURES, rulesOf, SKILLS } from "@lobber/core/plugins";
import { grenadesOf } from "@lobber/core/runner";
import type { Part } from "./declarations.js";
import { GROUNDS, type Ground } from "./grounds.js";
import { type Setting, settingsOf } from "./settings.js";

/** One scene to try a ruleset on. */
export interface Trial {
  readonly ground: Ground;
  readonly grenade: string;
  readonly delivery: Delivery | "placed";
  readonly settings: readonly Setting[];
  /** Whether the throw names a figure, or a point. */
  readonly atFigure: boolean;
  /** A second throw follows a round later, so that wounds and counters carry over. */
  readonly twice?: boolean;
  /** For a placed grenade. */
  readonly fuse?: number;
  /** Two of the figures are larger than a cell. */
  readonly large?: boolean;
  /** A condition that all but the thrower start with. */
  readonly condition?: string;
  readonly everyone?: Pick<SceneFigure, "skill" | "armor" | "posture" | "reacts">;
}

/** A choice leads to other code, and a nudged number seldom does, so that is tried on one. */
const GROUNDS_FOR_A_CHOICE = 3;
const MIXTURES = 150;

/** Each grenade and delivery on each ground, each setting alone, and then mixtures of them all. */
export function trialsFor(ruleset: Ruleset): Trial[] {
  const grenades = Object.keys(grenadesOf(rulesOf(ruleset)));
  const { deliveries = ["hand"] } = ruleset;
  const settings = settingsOf(ruleset);
  const random = seeded("conformance");
  const pick = <V>(list: readonly V[]): V => list[Math.floor(random() * list.length)] as V;
  const trial = (ground: Ground, changes: Partial<Trial>): Trial => ({
    ground,
    grenade: grenades[0] as string,
    delivery: deliveries[0] ?? "hand",
    settings: [],
    atFigure: random() < 0.5,
    ...changes,
  });

  const plain = grenades.flatMap((grenade) => [
    trial(GROUNDS[0] as Ground, { grenade, delivery: "placed" }),
    trial(GROUNDS[0] as Ground, { grenade, delivery: "placed", fuse: 2 }),
    ...deliveries.flatMap((delivery) =>
      GROUNDS.map((ground) => trial(ground, { grenade, delivery })),
    ),
  ]);
  const singly = settings.flatMap((setting) =>
    GROUNDS.slice(0, typeof setting.value === "number" ? 1 : GROUNDS_FOR_A_CHOICE).map(
      (ground, i) => trial(ground, { settings: [setting], atFigure: i !== 1 }),
    ),
  );
  const ailing = (ruleset.conditions ?? []).flatMap((condition) =>
    [false, true].map((twice) => trial(GROUNDS[0] as Ground, { condition, twice })),
  );
  const mixed = Array.from({ length: MIXTURES }, () =>
    trial(pick(GROUNDS), {
      grenade: pick(grenades),
      delivery: pick(deliveries),
      settings: settings.length === 0 ? [] : [...new Set([1, 2, 3].map(() => pick(settings)))],
      twice: random() < 0.3,
      large: random() < 0.2,
      everyone: {
        skill: pick(SKILLS),
        armor: pick(ARMORS),
        posture: pick(POSTURES),
        reacts: random() < 0.8,
      },
    }),
  );
  return [...plain, ...singly, ...ailing, ...mixed];
}

export function sceneOf(trial: Trial, id: string): Scene {
  const { ground, grenade, delivery, settings, atFigure, twice, fuse, everyone } = trial;
  const { range } = ground;
  const rulesFor = (part: Part): Record<string, unknown> => ({
    [id]: settings
      .filter((setting) => setting.part === part)
      .map(({ path, value }) => path.reduceRight((inner, key) => ({ [key]: inner }), value))
      .reduce(overlay, {}),
  });
  const sized = (size: number): Partial<SceneFigure> => (trial.large ? { size } : {});
  const red = { team: "red", ...(trial.condition && { state: { conditions: [trial.condition] } }) };
  const figures: SceneFigure[] = [
    { id: "thrower", at: [0, 0], team: "blue", skill: "untrained" },
    { id: "target", at: [range, 0], ...red, ...sized(3) },
    { id: "near", at: [range + 1, 0], ...red, armor: "light", posture: "kneeling" },
    { id: "far", at: [range, 3], ...red, ...sized(2) },
  ];
  const order: SceneThrow = {
    ...(delivery === "placed"
      ? { placed: true, ...(fuse && { fuse }) }
      : { by: "thrower", delivery }),
    at: atFigure ? "target" : [range, 0],
    grenade,
    rules: rulesFor("throw"),
  };
  return {
    ...ground.scene,
    walls: ground.scene.walls?.map((wall) => ({ ...wall, rules: rulesFor("wall") })) ?? [],
    figures: figures.map((figure) => ({ ...figure, ...everyone, rules: rulesFor("figure") })),
    actions: twice ? [{ throw: order }, { wait: 1 }, { throw: order }] : [{ throw: order }],
    rules: rulesFor("options"),
  };
}

/** Enough for an author to make the scene again. */
export function describeTrial(trial: Trial): string {
  const { ground, grenade, delivery, settings, atFigure, twice, everyone } = trial;
  const target = `at a ${atFigure ? "figure" : "point"} ${ground.range} cells away`;
  const how = delivery === "placed" ? "placed" : `by ${delivery}${twice ? " twice" : ""} ${target}`;
  return [
    `${grenade} ${how} ${ground.name}`,
    ...(trial.fuse ? [`fuse=${trial.fuse}`] : []),
    ...(trial.large ? ["large figures"] : []),
    ...(trial.condition ? [`the others ${trial.condition}`] : []),
    ...settings.map(({ part, path, value }) => `${[part, ...path].join(".")}=${value}`),
    ...Object.entries(everyone ?? {}).map(([key, value]) => `${key}=${value}`),
  ].join(", ");
}
