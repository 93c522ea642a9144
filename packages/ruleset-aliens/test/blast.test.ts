import { resolve, type Scene, type SceneFigure } from "@lobber/core";
import { type Case, testCases } from "@lobber/ruleset-kit";
import { describe, expect, it } from "vitest";
import aliens from "../src/index.js";
import { alien, drawn, marine, options, placed } from "./scenes.js";

const MARKS = { dead: "D", down: "I", wounded: "W", hindered: "S", unharmed: "." };

/** What rolls of 0 to 9 do: Dead, Incapacitated, Wounded, Stunned or nothing. */
function row(scene: Scene, before: number[] = []): string {
  const mark = (roll: number): string =>
    MARKS[resolve(scene, aliens, { dice: [...before, roll] }).figures.X?.outcome ?? "unharmed"];
  return [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(mark).join("");
}

describe("the grenade tables", () => {
  it.each<[string, SceneFigure, string]>([
    ["an Alien at 1", alien("X", [1, 1]), "DDDDDSSSS."],
    ["an Alien at 2", alien("X", [2, -2]), "DDDSSSS..."],
    ["a Marine at 1", marine("X", [0, 1]), "DDDDDIIWW."],
    ["a Marine at 2", marine("X", [-2, 1]), "DDDDIIWW.."],
    ["a Marine at 3", marine("X", [3, 3]), "DDDIIWW..."],
    ["a Marine at 4", marine("X", [4, -4]), "DDDIIWW..."],
    ["a surprised Marine at 4", marine("X", [4, 0], { reacts: false }), "DDDIIWW..."],
    ["a Marine in light armour at 4", marine("X", [4, 0], { armor: "light" }), "DDDIIWW..."],
    ["a Marine in heavy armour at 4", marine("X", [4, 0], { armor: "heavy" }), "DDIIWW...."],
    [
      "a Marine with a suit of 3 at 4",
      marine("X", [4, 0], { armor: "heavy", rules: { aliens: { suit: 3 } } }),
      "IIWW......",
    ],
    ["an Alien in heavy armour at 2", alien("X", [2, 0], { armor: "heavy" }), "DDDSSSS..."],
    ["a wounded Marine at 4", marine("X", [4, 0], { state: { outcome: "wounded" } }), "DDDIIIIWWW"],
    [
      "an incapacitated Marine at 4",
      marine("X", [4, 0], { state: { outcome: "down" } }),
      "DDDIIIIIII",
    ],
  ])("for %s", (_, figure, expected) => {
    expect(row(placed([figure]))).toBe(expected);
  });

  it("add a SADAR's −1 to the throw's modifier", () => {
    const figures = [marine("X", [4, 0])];
    const sadar = { at: [0, 0] as [number, number], placed: true, grenade: "sadar" };
    expect(row({ figures, throw: sadar })).toBe("DDDDIIWW..");
    expect(row({ figures, throw: { ...sadar, rules: { aliens: { modifier: -2 } } } })).toBe(
      "DDDDDDIIWW",
    );
  });

  const twice = (figure: SceneFigure, rest: Scene = {}): Scene => ({
    figures: [figure],
    actions: [1, 2].map(() => ({ throw: { at: [0, 0], placed: true } })),
    ...rest,
  });
  testCases(
    aliens,
    [
      {
        name: "kill at range 0, with no roll",
        scene: placed([marine("M", [0, 0], { armor: "heavy" }), alien("x", [0, 0])]),
        expect: {
          rolls: [],
          figures: { M: { outcome: "dead", damage: 0 }, x: { outcome: "dead" } },
        },
      },
      {
        name: "spare an Alien at 3 and a Marine at 5",
        scene: placed([alien("x", [3, 0]), marine("M", [0, 5])]),
        expect: { rolls: [] },
      },
      {
        name: "read a typed 10 as 0",
        scene: placed([marine("M", [4, 0])]),
        dice: [10],
        expect: { figures: { M: { outcome: "dead" } } },
      },
      {
        name: "give conditions and no damage",
        scene: placed([marine("M", [4, 0]), alien("x", [-2, 0])]),
        dice: [3, 3],
        expect: {
          figures: {
            M: { damage: 0, conditions: ["incapacitated"] },
            x: { damage: 0, conditions: ["stunned"] },
          },
          says: ["stunned through round 2"],
          assumptions: ["stun"],
        },
      },
      {
        name: "stun for stunRounds",
        scene: placed([alien("x", [2, 0])], options({ stunRounds: 3 })),
        dice: [3],
        expect: { says: ["stunned through round 4"], assumptions: [] },
      },
      {
        name: "assume a suit",
        scene: placed([marine("M", [4, 0], { armor: "heavy" })]),
        dice: [6],
        expect: { assumptions: ["armor"] },
      },
      {
        name: "take the user's suits",
        scene: placed(
          [marine("M", [4, 0], { armor: "light" })],
          options({ byArmor: { light: 2 } }),
        ),
        dice: [5],
        expect: { figures: { M: { outcome: "unharmed" } }, assumptions: [] },
      },
      {
        name: "incapacitate on a second wound",
        scene: twice(marine("M", [4, 0])),
        dice: [5, 6],
        expect: {
          figures: { M: { outcome: "down", conditions: ["incapacitated"] } },
          assumptions: ["second-wound"],
        },
      },
      ...(["wounded", "dead"] as const).map(
        (secondWound): Case => ({
          name: `may leave a twice-wounded Marine ${secondWound}`,
          scene: twice(marine("M", [4, 0]), options({ secondWound })),
          dice: [5, 6],
          expect: { figures: { M: { outcome: secondWound } }, assumptions: [] },
        }),
      ),
      {
        name: "find a pushed Alien where it now stands",
        scene: twice(alien("x", [2, 0])),
        dice: [3],
        expect: { figures: { x: { at: [3, 0] } } },
      },
    ],
    it,
  );
});

describe("shielding and clutter", () => {
  /** A 9 harms nobody here, and the number needed gives the range away. */
  const atRange = (name: string, map: string, range: number): Case => ({
    name,
    scene: drawn(map),
    dice: [9],
    expect: { says: [`Needs ${[0, 9, 8, 7, 7][range]} or more`] },
  });
  const spared = (name: string, map: string, rest?: Scene): Case => ({
    name,
    scene: drawn(map, rest),
    expect: { rolls: [] },
  });
  const between = (kind: "door" | "window" | "low", open = false): Scene => ({
    walls: [{ from: [0.5, -2], to: [0.5, 2], kind, open }],
  });
  const reached = (name: string, rest: Scene): Case => ({
    name,
    scene: drawn("*M", rest),
    dice: [0],
    expect: { figures: { M: { outcome: "dead" } } },
  });

  testCases(
    aliens,
    [
      spared("a solid square shields", "*#M"),
      spared("two corners that touch shield", "*#\n#M"),
      spared("a closed door shields", "*M", between("door")),
      reached("an open door does not", between("door", true)),
      reached("a window does not", between("window")),
      reached("a low wall does not", between("low")),
      atRange("one corner does not", "*#\n.M", 1),
      atRange("a clutter square counts as two", "*~M", 3),
      spared("which puts an Alien at 2 out of reach", "*~x"),
      {
        name: "a Marine at 3 behind one is at 4",
        scene: drawn("*~.M"),
        dice: [9],
        expect: { says: ["Range 3, +1 for clutter, makes 4."] },
      },
      spared("and behind two is safe", "*~~M"),
      {
        name: "the end squares do not count",
        scene: drawn("*.M", {
          clutter: [
            [0, 0],
            [2, 0],
          ],
        }),
        dice: [9],
        expect: { says: ["Needs 8 or more"] },
      },
      atRange("clutter off the line does not count", "~~~\n*.M\n~~~", 2),
      atRange("a neighbour is never further than 1", "*~\n~M", 1),
      {
        name: "at most range − 1 is added",
        scene: drawn("*~.\n.~M"),
        dice: [9],
        expect: { says: ["Range 2, +1 for clutter"] },
      },
      atRange("a line through a corner takes the side with less", "*~.\n..~\n..M", 2),
      atRange("whichever side that is", "*..\n~..\n.~M", 2),
      atRange("but keeps to one side all the way", "*~.\n...\n.~M", 3),
      ...[
        ["*#.\n~..\n..M", "*#.\n..~\n..M"],
        ["*~.\n#..\n..M", "*..\n#..\n.~M"],
        ["..M\n#..\n*~.", ".~M\n#..\n*.."],
        [".#*\n..~\nM..", ".#*\n~..\nM.."],
        ["M..\n..#\n.~*", "M~.\n..#\n..*"],
      ].flatMap(([onClearSide = "", onBlockedSide = ""], i) => [
        atRange(`clutter counts on the clear side of a corner (${i + 1})`, onClearSide, 3),
        atRange(`and not on the blocked side (${i + 1})`, onBlockedSide, 2),
      ]),
    ],
    it,
  );
});

describe("acid", () => {
  // The Marine is round a corner from the grenade, and next to the Alien.
  const shielded = (more: Partial<SceneFigure> = {}, rest: Scene = {}): Scene =>
    placed([alien("a", [2, 0]), marine("X", [2, 1], more)], {
      walls: [{ from: [1, 0.3], to: [1, 2] }],
      ...rest,
    });

  it("is d10 − 2, even for a Marine shielded from the grenade", () => {
    expect(row(shielded(), [0])).toBe("DDDIWW....");
  });

  it("takes no suit and no modifier", () => {
    const sadar: Scene = {
      throw: { at: [0, 0], placed: true, grenade: "sadar", rules: { aliens: { modifier: -3 } } },
    };
    expect(row(shielded({ armor: "heavy" }, sadar), [0])).toBe("DDDIWW....");
  });

  it("takes the user's table", () => {
    expect(
      row(shielded({}, options({ acid: { dead: -1, incapacitated: 2, wounded: 6 } })), [0]),
    ).toBe("IIIIIWWWW.");
    expect(row(shielded({}, options({ acid: { wounded: 4 } })), [0])).toBe("DDDIWWW...");
  });

  testCases(
    aliens,
    [
      { name: "is assumed", scene: shielded(), dice: [0, 9], expect: { assumptions: ["acid"] } },
      {
        name: "is not assumed once the table is given",
        scene: shielded({}, options({ acid: { dead: 0, incapacitated: 1, wounded: 3 } })),
        dice: [0, 9],
        expect: { assumptions: [] },
      },
      {
        name: "does not come from a stunned Alien",
        scene: shielded(),
        dice: [3],
        expect: { rolls: ["Grenade roll"] },
      },
      {
        name: "does not come from one that was dead already",
        scene: placed([alien("a", [2, 0], { state: { outcome: "dead" } }), marine("M", [3, 0])]),
        dice: [9],
        expect: { rolls: ["Grenade roll"] },
      },
      {
        name: "does not reach two squares",
        scene: drawn("*x.M"),
        dice: [9, 0],
        expect: { figures: { M: { outcome: "unharmed" }, x: { outcome: "dead" } } },
      },
      {
        name: "does not pass a wall",
        scene: drawn("*xM", { walls: [{ from: [1.5, -2], to: [1.5, 2] }] }),
        dice: [0],
        expect: { figures: { M: { outcome: "unharmed" } } },
      },
      {
        name: "does not hurt Aliens",
        scene: drawn("*.xy"),
        dice: [0],
        expect: { figures: { y: { outcome: "unharmed" } } },
      },
      {
        name: "reaches the same square",
        scene: placed([alien("x", [2, 0]), marine("M", [2, 0])]),
        dice: [0, 9, 0],
        expect: { figures: { M: { outcome: "dead" } } },
      },
      {
        name: "comes from an Alien killed with no roll",
        scene: placed([alien("x", [0, 0]), marine("M", [1, 1])]),
        dice: [9, 3],
        expect: { figures: { M: { outcome: "down" } } },
      },
      {
        name: "is a second wound in the same blast",
        scene: drawn("*.xM"),
        dice: [5, 0, 4],
        expect: { figures: { M: { outcome: "down" } }, assumptions: ["acid", "second-wound"] },
      },
      {
        name: "goes Alien by Alien, then Marine by Marine, and skips the dead",
        scene: drawn(`
        *.xA
        ..yB
        ...C`),
        // Grenade: A, B, C, x, y. Acid from x: A dies, B is wounded. From y: B is missed, C is incapacitated.
        dice: [9, 9, 9, 0, 0, 0, 4, 9, 3],
        expect: {
          figures: { A: { outcome: "dead" }, B: { outcome: "wounded" }, C: { outcome: "down" } },
        },
      },
    ],
    it,
  );
});

describe("a stunned Alien", () => {
  const pushed = (
    name: string,
    map: string,
    dice: number[],
    to: Record<string, [number, number]>,
    rest?: Scene,
  ): Case => ({
    name,
    scene: drawn(map, rest),
    dice,
    expect: {
      figures: Object.fromEntries(
        Object.entries(to).map(([id, at]) => [id, { at, conditions: ["stunned"] }]),
      ),
    },
  });
  testCases(
    aliens,
    [
      pushed("is pushed straight away", "*x.", [5], { x: [2, 0] }),
      pushed("or along its diagonal", "*.\n.x", [5], { x: [2, 2] }),
      // It lies at 26.6°, which is nearer to 45° than to 0°.
      pushed("or the nearest way to it", "*..\n..x", [5], { x: [3, 2] }),
      pushed("goes clockwise round a solid square", "...\n*x#\n...", [5], { x: [2, 2] }),
      pushed("clockwise when pushed up the page too", ".#.\n.x.\n.*.", [5], { x: [2, 0] }),
      pushed("goes the other way if it must", "....\n*.xy\n...z", [5], { x: [3, 0] }),
      pushed("stays where it is against a wall", "..#\n*x#\n..#", [5], { x: [1, 1] }),
      pushed(
        "is not pushed over a low wall",
        "*x",
        [5],
        { x: [1, 0] },
        { walls: [{ from: [1.5, -5], to: [1.5, 5], kind: "low" }] },
      ),
      pushed("is pushed into clutter", "*x~", [5], { x: [2, 0] }),
      pushed("makes room for a nearer one", "*xy", [5, 5], { x: [2, 0], y: [3, 0] }),
      pushed("is pushed onto the dead", "*xy", [5, 0], { x: [2, 0] }),
      pushed("is not pushed onto an incapacitated Marine", "*.xM", [3, 5], { x: [3, 1] }),
      pushed("is pushed onto a Marine whom acid has just killed", "..y.\n*.xM", [9, 5, 0, 0], {
        x: [3, 1],
      }),
      pushed("yields to one earlier in the scene", "*.y#\n..x.\n...#", [5, 5], {
        x: [3, 1],
        y: [3, -1],
      }),
    ],
    it,
  );
});
