import { describe, expect, it } from "vitest";
import { errorOf, imported, line, universalVtt } from "./fixtures.js";

const portals = [
  { bounds: line(2, 3, 3, 3), closed: true },
  { bounds: line(5, 3, 6, 3), closed: false },
];
const PNG = "iVBORw0KGgoAAAANSUhEUg+/AA==";

describe("a Universal VTT map", () => {
  it("makes a wall of each segment, with cell centres on whole numbers", () => {
    const { scene, notes } = imported([
      universalVtt({
        line_of_sight: [line(1, 1, 5, 1, 5, 1, 5, 4)],
        objects_line_of_sight: [line(7, 7, 8, 7)],
      }),
    ]);
    expect(scene).toEqual({
      version: 1,
      cell: "5 ft",
      grid: "square",
      walls: [
        { from: [0.5, 0.5], to: [4.5, 0.5] },
        { from: [4.5, 0.5], to: [4.5, 3.5] },
        { from: [6.5, 6.5], to: [7.5, 6.5] },
      ],
    });
    expect(notes).toEqual([expect.stringContaining("5 ft is used")]);
  });

  it("takes the length of a cell, and then guesses nothing", () => {
    const { scene, notes } = imported([universalVtt()], { cell: "1,5 metres" });
    expect([scene.cell, notes]).toEqual(["1.5 m", []]);
    expect(errorOf([universalVtt()], { cell: "wide" })).toContain("is not a length");
    expect(errorOf([universalVtt()], { cell: "0 ft" })).toContain("cannot be as short as");
  });

  it("takes an open portal for a window, and offers the other reading", () => {
    const { scene, notes } = imported([universalVtt({ line_of_sight: [], portals })]);
    expect(scene.walls).toEqual([
      { id: "door-1", from: [1.5, 2.5], to: [2.5, 2.5], kind: "door" },
      { from: [4.5, 2.5], to: [5.5, 2.5], kind: "window" },
    ]);
    expect(notes.join()).toMatch(/1 open portal .*set openPortals to door/);
  });

  it("takes an open portal for an open door when asked", () => {
    const { scene } = imported([universalVtt({ portals })], { openPortals: "door" });
    expect(scene.walls?.at(-1)).toMatchObject({ id: "door-2", kind: "door", open: true });
  });

  describe("from Arkenforge", () => {
    const jambs = [line(1, 2, 4.1, 2), line(4.9, 2, 8, 2)];
    const outline = line(4.9, 2.08, 4.1, 2.07, 4.1, 1.93, 4.6, 1.86, 4.9, 1.94);
    const sides = (closed: boolean) =>
      [2, 0, 3, 1].map((i) => ({ bounds: outline.slice(i, i + 2), closed }));
    const doorsOf = (fields: object) => {
      const map = universalVtt({ software: "Arkenforge", line_of_sight: jambs, ...fields });
      const { scene, notes } = imported([map], { cell: "5 ft" });
      expect(notes).toEqual([]);
      const doors = scene.walls?.filter(({ kind }) => kind === "door") ?? [];
      return doors.map(({ from, to, open }) => [...[from, to].sort(), open]);
    };

    it.each([true, false])("has one door for an outline, from wall to wall (shut: %s)", (shut) => {
      const door = [[3.6, 1.5], [4.4, 1.5], shut ? undefined : true];
      expect(doorsOf({ portals: sides(shut) })).toEqual([door]);
    });

    it("keeps doors that do not touch apart, and other programs' portals as they are", () => {
      expect(doorsOf({ portals: [...sides(true), { bounds: line(1, 5, 2, 5) }] })).toHaveLength(2);
      expect(doorsOf({ portals: sides(true), software: undefined })).toHaveLength(4);
    });
  });

  it("does not displace the walls of a cropped map (MapTool 3114)", () => {
    const resolution = { map_origin: { x: 2, y: 12 }, map_size: { x: 60, y: 12 } };
    const { scene } = imported([
      universalVtt({ resolution, line_of_sight: [line(54, 17, 54, 16)] }),
    ]);
    expect(scene.walls).toEqual([{ from: [51.5, 4.5], to: [51.5, 3.5] }]);
  });

  it("keeps the segments that touch the map, whole", () => {
    const across = line(-5, 4, 15, 4);
    const onEdge = line(10, 8, 12, 8);
    const pastCorner = line(-3, 1, 1, -3);
    const { scene, notes } = imported([
      universalVtt({ line_of_sight: [across, onEdge, pastCorner, line(11, 0, 11, 8)] }),
    ]);
    expect(scene.walls).toEqual([
      { from: [-5.5, 3.5], to: [14.5, 3.5] },
      { from: [9.5, 7.5], to: [11.5, 7.5] },
    ]);
    expect(notes.join()).toContain("left out 2 walls");
  });

  it.each([
    [PNG, "image/png"],
    ["UklGRiQAAABXRUJQ", "image/webp"],
  ])("gives the picture %s beside the scene", (image, mime) => {
    const { scene, picture } = imported([universalVtt({ image })]);
    expect(picture).toEqual({ mime, base64: image, x: -0.5, y: -0.5, width: 10, height: 8 });
    expect(JSON.stringify(scene)).not.toContain(image);
  });

  it("undoes JSON's escapes in a picture, and lets no markup through", () => {
    const text = JSON.stringify(universalVtt({ image: `${PNG}"<>` }));
    const escaped = text.replace("+/", "\\u002B\\/\\n");
    expect(imported([escaped]).picture?.base64).toBe(PNG);
  });

  it("says so when the picture is only a path", () => {
    const { picture, notes } = imported([universalVtt({ image: "maps/cellar.png" })]);
    expect(picture).toBeUndefined();
    expect(notes.join()).toContain("its picture is not inside the file");
  });

  it("names the place of a bad value", () => {
    const line_of_sight = [line(0, 0, 1, 1), [{ x: 1, y: 1 }, { x: "left" }]];
    expect(errorOf([universalVtt({ line_of_sight })])).toContain(
      'file: line_of_sight.1.1.x must be a number, not "left"',
    );
  });
});
