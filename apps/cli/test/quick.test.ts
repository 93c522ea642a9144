import { expect, it } from "vitest";
import { Folder } from "./lobber.js";

const PARTY = `ruleset: pf2e
figures:
  mira: { team: party, rules: { pf2e: { attack: 12 }, gurps: { throwing: 14 } } }
`;
const party = () => new Folder({ "lobber.config.yaml": PARTY });

it.each(["throw", "odds", "compare", "aim", "sweep --vary target.armor=none,heavy"])(
  "%s takes a range, a skill and foes",
  async (command) => {
    const { status, stdout } = await new Folder().run(`${command} 6sq -r cwn --skill 3 --foes 3`);
    expect(status).toBe(0);
    if (!command.startsWith("sweep")) expect(stdout).toContain("t3");
  },
);

it("opens odds with the roll to make, and draws no map on open ground", async () => {
  const words = "odds 15yd -r gurps --skill 12";
  const { stdout } = await new Folder().run(words);
  expect(stdout.split("\n")[3]).toBe("Roll 11 or less on 3d6");
  expect(stdout).not.toMatch(/\[\d|· {2}/);
  expect((await new Folder().json(words)).needs).toMatchObject({ dice: "3d6", atMost: 11 });
  expect((await new Folder().json("odds 30ft -r dnd5e")).needs).toBeUndefined();
});

it("throws as a member of the party, and says who there is", async () => {
  // 12 attack, −4 for the third increment, against 20.
  const { needs, figures } = await party().json("odds 45ft --by mira --target ac=20");
  expect([needs.atLeast, figures.mira.team]).toEqual([12, "party"]);
  expect((await party().json("odds 45ft --by myra")).error.message).toContain('"mira"');
});

it("puts a foe in the air", async () => {
  const { detonations } = await new Folder().json("throw 30ft -r dnd5e --target elevation=30ft");
  expect(detonations).toMatchObject([{ elevation: 6 }]);
});

it("prints a card in every form", async () => {
  const folder = party();
  const { thrower, longest, ranges } = await folder.json("card -r gurps --by mira");
  expect([thrower, longest, ranges[0].needs.atMost]).toEqual(["mira", 42, 16]);
  const { stdout } = await folder.run("card -r gurps --by mira --markdown --svg card.svg");
  expect(stdout).toContain("| 11–15 yd | 13 or less |");
  expect(folder.read("card.svg")).toContain('width="186mm"');
});

it("compares briefly, with what is thrown at whom, and names the other games", async () => {
  const { stdout } = await new Folder().run("compare room --brief");
  expect(stdout).toMatch(/gurps +frag-tl6, 4d cr ex \[2d\] +10 HP/);
  expect(stdout).toContain("There are 7 more games");
  expect(stdout).not.toContain("Accuracy by range");
});

it.each([
  ["odds 6sq -r aliens --skill 3", "Aliens"],
  ["compare 15yd --skill 12", "trained"],
  ["odds 15yd -r gurps --foes 2 --targets 1,2", "--targets"],
])("says what is wrong with: %s", async (words, cause) => {
  const { status, error } = await new Folder().json(words);
  expect([status, error.message]).toEqual([2, expect.stringContaining(cause)]);
});

it("takes every die of a roll that is read in several ways, and can be given its own dice again", async () => {
  const folder = new Folder({
    "sixes.ruleset.yaml": `id: sixes
title: Sixes
grenades: { frag: { radius: 1 m } }
blast:
  - { roll: 3d6, as: boom }
  - damage: boom + 100 * count(boom is 6)
`,
  });
  const line = "throw 10m -r sixes.ruleset.yaml --dice";
  expect((await folder.json(`${line} 6+1+6`)).figures.t1.damage).toBe(213);
  expect((await folder.run(`${line} 6+1+6`)).stdout).toContain("Dice: 6+1+6");
  const saved = new Folder({ "result.json": (await folder.run(`${line} 6+1+6 --json`)).stdout });
  expect((await saved.json("replay result.json")).figures.t1.damage).toBe(213);
});
