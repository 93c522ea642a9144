import { type Point, play, type Ruleset, resolve, type Scene } from "@lobber/core";
import { checkScene } from "@lobber/core/files";
import { gridOf } from "@lobber/core/geometry";
import { aim, odds, type Spot } from "@lobber/odds";
import gurps from "@lobber/ruleset-gurps";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { happenedIn, pendingIn } from "../src/happened.js";
import { radiusOf } from "../src/layers/figures.js";
import { type Box, heatLayer, LIGHT, tagsLayer } from "../src/layers/index.js";
import { drawAim, drawOdds, drawResult, drawScene } from "../src/pictures/index.js";
import { toMarkup } from "../src/shape.js";

const PEN = { scale: 40, palette: LIGHT };

/** Its blast breaks a door within 2 cells on a 4 or more, and its gas spreads a cell a round. */
const sapper: Ruleset = {
  meta: { id: "sapper", title: "Sapper", version: "0.1.0", apiVersion: 1, source: "A test" },
  grenades: () => ({ frag: {}, gas: {} }),
  throw: () => ({}),
  blast: {
    reach: () => [{ label: "blast", radius: 4 }],
    expose: () => undefined,
    affect: () => undefined,
    linger: ({ grenade }) =>
      grenade === "gas" ? { label: "gas", radius: 1, rounds: 4, radii: [1, 2, 3] } : undefined,
    breach: {
      kinds: ["door"],
      expose: () => ({}),
      affect: (_wall, _exposure, { dice }) => ({ broken: dice.roll("Door", "1d6") >= 4 }),
    },
  },
};

const house: Scene = {
  figures: [{ id: "A", at: [0, 0] }],
  walls: [
    { from: [2.5, -2.5], to: [2.5, 3.5] },
    { from: [2.5, -0.5], to: [2.5, 0.5], kind: "window" },
    { from: [2.5, 1.5], to: [2.5, 2.5], kind: "door" },
  ],
};
const charge = { throw: { placed: true, at: [2, 2] as [number, number] } };

function happened(scene: Scene, ruleset: Ruleset, dice: number[] = []) {
  const { result, after } = play(scene, ruleset, { dice: [...dice, "auto"], wait: false });
  return { result, after, map: happenedIn(result, checkScene(scene).layout, 9) };
}

const pathOf = (svg: string, name: string) =>
  new RegExp(`class="${name}" d="([^"]*)"`).exec(svg)?.[1];

describe("a building", () => {
  it("has gaps for its openings, and shows a window as it was left", () => {
    // A cell is 54 pixels.
    const before = drawScene(house);
    expect(pathOf(before, "wall")).toBe("M135 -135L135 -27M135 27L135 81M135 135L135 189");
    expect([pathOf(before, "window"), pathOf(before, "sill")]).toEqual([
      "M135 -27L135 27",
      undefined,
    ]);
    const smash: Scene = { ...house, throw: { by: "A", at: [4, 0], smash: true } };
    const after = drawResult(resolve(smash, sapper, { dice: [1] }));
    expect([pathOf(after, "window"), pathOf(after, "sill")]).toEqual([
      undefined,
      "M135 -27L135 27",
    ]);
  });

  it("has a broken door shield against the blast that broke it, and no later one", () => {
    const { result, map } = happened({ ...house, actions: [charge, charge] }, sapper, [4]);
    expect(map.blasts.map(({ board }) => board.isClear("blast", [2, 2], [3, 2]))).toEqual([
      false,
      true,
    ]);
    const svg = drawResult(result);
    expect([pathOf(svg, "breach"), pathOf(svg, "door")]).toEqual(["M135 81L135 135", undefined]);
  });

  it("has each wall's chance of breaking, and the charge, on its odds", async () => {
    const scene = { ...house, ...charge };
    const svg = drawOdds(scene, await odds(scene, sapper));
    expect(svg).toContain(">50% breaks<");
    expect(svg).toContain('class="charge"');
  });
});

describe("what is still pending", () => {
  it.each([0, 1, 2, 3, 4])("after %i seconds of smoke is drawn as it is saved", (wait) => {
    const lob = { throw: { by: "A", at: [4, 0] as [number, number], grenade: "smoke" } };
    const scene = { map: "A", actions: wait > 0 ? [lob, { wait }] : [lob] };
    const { map, after, result } = happened(scene, gurps, [5]);
    const saved = pendingIn(after);
    expect(map.live).toEqual(saved.live);
    expect(map.clouds.map(({ rounds }) => rounds)).toEqual(
      saved.clouds.map(({ rounds }) => rounds),
    );
    // The fuse is 2 seconds, and the cloud's 80 start with the next.
    if (wait >= 2) expect(drawResult(result)).toContain(`${82 - wait} rounds left`);
    else expect(map.live).toMatchObject([{ rounds: 2 - wait }]);
  });

  it.each([
    [1, { radius: 2, widest: 3, rounds: 3 }],
    [3, { radius: 3, widest: 3, rounds: 1 }],
    [4, { radius: 3, widest: 3, rounds: 0 }],
  ])("after %i rounds of a cloud that spreads is %j", (wait, cloud) => {
    const gas = { throw: { ...charge.throw, grenade: "gas" } };
    const whole = happened({ actions: [gas, { wait }] }, sapper);
    expect(whole.map.clouds).toMatchObject([cloud]);
    const { after } = happened({ actions: [gas] }, sapper);
    const resumed = happened({ ...after, actions: [{ wait }] }, sapper);
    for (const { clouds } of [resumed.map, pendingIn(whole.after)])
      expect(clouds).toMatchObject(cloud.rounds > 0 ? [cloud] : []);
  });

  it("includes a placed charge, with its fuse", () => {
    const { map } = happened({ throw: { ...charge.throw, fuse: 3 } }, sapper);
    expect(map.live).toEqual([{ at: [2, 2], rounds: 3 }]);
  });
});

it("a result with no state is drawn, with its doors as at the last blast", () => {
  const walls = house.walls?.map((wall, i) => ({ ...wall, id: `w${i}` }));
  const scene = { ...house, walls, actions: [{ door: { id: "w2", open: true } }, charge] };
  const { state, events, ...rest } = resolve(scene, sapper, { dice: [1] });
  const old = events.map(({ data: { openWalls, ...data }, ...event }) => ({ ...event, data }));
  const svg = drawResult({ ...rest, events: old });
  expect(pathOf(svg, "doorway")).toBe("M135 81L135 135");
  expect(svg).toContain('data-id="A"');
});

it("a large figure is drawn across its cells, and all of it is in the picture", () => {
  expect(radiusOf(PEN, { size: 3 })).toBeGreaterThan(PEN.scale);
  const svg = drawScene({ figures: [{ id: "A", at: [0, 0], size: 30 }] });
  const [, y = "", height = ""] = /<svg width[^>]*viewBox="\S+ (\S+) \S+ (\S+)"/.exec(svg) ?? [];
  const radius = Number(/data-id="A".*?<circle r="([\d.]+)"/.exec(svg)?.[1]);
  expect(radius).toBeLessThan(-Number(y));
  expect(radius).toBeGreaterThan(Number(height) / 4);
});

it("a spot to aim at is shaded as a hex, a square about a corner, or a diamond among centres", () => {
  const shaded = (grid: "square" | "hex-flat", ...points: Point[]): string => {
    const spots = points.map((at, i) => ({ at, score: i === 0 ? 1 : 0 }) as Spot);
    return toMarkup(heatLayer({ ...PEN, scale: 100 }, gridOf(grid), { spots }));
  };
  expect(shaded("hex-flat", [0, 0]).match(/[ML]/g)).toHaveLength(6);
  expect(shaded("square", [0.5, 0.5])).toContain("M98 2L98 98L2 98L2 2Z");
  expect(shaded("square", [0.5, 0.5], [0, 0])).toContain("M98 50L50 98L2 50L50 2Z");
});

it("the picture of an aim names a hex by its column and row, and says if nothing is gained", async () => {
  const scene: Scene = { grid: "hex-flat", map: "A..B", throw: { by: "A", at: "B" } };
  const svg = drawAim(scene, await aim(scene, sapper));
  expect(svg).toMatch(
    /No spot gains anything under sapper. The least bad is the hex \[-?\d+, -?\d+\]/,
  );
});

describe("tags", () => {
  const VIEW = { x: -0.5, y: -0.5, width: 9, height: 7 };

  function tagsIn(markup: string): (Box & { words: string })[] {
    return markup
      .split('<g class="tag">')
      .slice(1)
      .map((tag) => {
        const [x = 0, y = 0] = /translate\((\S+) (\S+)\)/.exec(tag)?.slice(1).map(Number) ?? [];
        const pills = [...tag.matchAll(/width="([\d.]+)" height="([\d.]+)"/g)];
        const width = pills.reduce((sum, [, part]) => sum + Number(part), 0);
        const words = />([^<]+)<\/text>/.exec(tag)?.[1] ?? "";
        return { x, y, width, height: Number(pills[0]?.[2]), words };
      });
  }

  it("never overlap or leave the view, and tell long names apart", () => {
    const point = fc.tuple(fc.nat(8), fc.nat(6));
    fc.assert(
      fc.property(fc.array(point, { maxLength: 12 }), fc.array(point, { maxLength: 3 }), (a, b) => {
        const tokens = a.map((at, i) => {
          const id = `skeleton-of-the-eastern-crypt-${i}`;
          return { id, at, team: "red", outcome: i % 2 ? "wounded" : "unharmed" } as const;
        });
        const area = { label: "smoke", whole: [], reached: [], rounds: 80, spreadsTo: undefined };
        const clouds = b.map((centre) => ({ ...area, centre }));
        const tags = tagsIn(toMarkup(tagsLayer(PEN, { tokens, clouds }, VIEW)));
        // Only a crowd may leave some with no place.
        if (a.length + b.length <= 5) expect(tags).toHaveLength(a.length + b.length);
        const names = tags.map(({ words }) => words).filter((words) => !words.startsWith("smoke"));
        expect(new Set(names).size).toBe(names.length);
        for (const tag of tags) {
          const { x, y, width, height } = tag;
          expect([x >= -20, y >= -20, x + width <= 340, y + height <= 260]).not.toContain(false);
          const crossed = tags.filter(
            (other) =>
              Math.min(x + width, other.x + other.width) > Math.max(x, other.x) &&
              Math.min(y + height, other.y + other.height) > Math.max(y, other.y),
          );
          expect(crossed).toEqual([tag]);
        }
      }),
      { numRuns: 60 },
    );
  });
});

describe("the side view", () => {
  // A 4 ft trench hides a burst on its floor from a thrower 20 ft away.
  const trench: Scene = {
    ground: [{ from: [3.5, -2.5], to: [4.5, 2.5], elevation: "-4 ft" }],
    figures: [
      { id: "the-long-named-one", at: [0, 0] },
      ...[-1, 0, 1].map((y) => ({ id: `foe${y + 1}`, at: [4, y] })),
    ],
    throw: { by: "the-long-named-one", at: [4, 0] },
  };
  const svg = drawScene(trench);
  const names = [...svg.matchAll(/data-shielded="(\w+)".*?<text x="([\d.]+)" y="([\d.]+)"/gs)];

  it("tells who is shielded", () =>
    expect(names.map(([, isShielded]) => isShielded).sort()).toEqual([
      "false",
      "false",
      "false",
      "true",
    ]));

  it("gives a line each to the names of those who stand abreast", () => {
    const abreast = names.filter(([, isShielded]) => isShielded === "false");
    expect(new Set(abreast.map(([, , x]) => x)).size).toBe(1);
    expect(new Set(abreast.map(([, , , y]) => y)).size).toBe(3);
  });
});
