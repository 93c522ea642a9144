import { describe, expect, it } from "vitest";
import { COIN, DUEL, duel, Folder } from "./lobber.js";

describe("throw", () => {
  it("gives the number needed, the dice, the result and the reference, then the figures and assumptions", async () => {
    const { status, stdout, stderr } = await duel().run(`throw duel.yaml ${COIN} --dice 4,5`);
    expect([status, stderr]).toEqual([0, ""]);
    const places = [
      "ann throws a grenade (frag) at bob [4, 0], 20 ft away.",
      "  Toss. Needs 3 or more. Rolls 4 (1d6): hits. [p. 1]",
      "It goes off at [4, 0].\n  bob:\n    Damage. Rolls 5 (1d6).",
      "A•••••••B@",
      "B bob  red   down      5 damage",
      "Five damage puts a figure down.",
      "Dice: 4,5",
    ].map((text) => stdout.indexOf(text));
    expect(places).not.toContain(-1);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  });

  it("tells a condition that has ended from one that still holds", async () => {
    const conditions = "[{ name: stunned, until: 1 }, { name: blinded, until: 5 }]";
    const folder = new Folder({
      "dazed.yaml": `figures: [{ id: A, at: [0, 0], state: { conditions: ${conditions} } }]`,
    });
    const after = async (flags: string) =>
      (await folder.run(`throw dazed.yaml -r grit ${flags}`)).stdout;
    expect(await after("--wait 2 --brief")).toContain("A: hindered, blinded, was stunned\n");
    expect(await after("--wait 2")).toMatch(/hindered +blinded, was stunned\n/);
  });

  it("shades the blast only where no wall shields it", async () => {
    const wall = "walls: [{ from: [4.5, -3], to: [4.5, 3] }]\n";
    const folder = duel({ "duel.yaml": DUEL + wall });
    const { stdout } = await folder.run(`throw duel.yaml ${COIN} --dice 4,5`);
    const rows = stdout.split("\n").filter((line) => line.includes("|"));
    expect(rows.filter((row) => /░\|/.test(row))).toHaveLength(2);
    expect(rows.filter((row) => /\|.*░/.test(row))).toEqual([]);
  });

  it("names the option that replaces each assumption", async () => {
    expect((await new Folder().run("throw room -r gurps")).stdout).toContain(
      "[rules.gurps.bySkill]",
    );
  });

  it("draws a fresh seed and prints it, and that seed repeats the throw", async () => {
    const folder = new Folder();
    const [first, second] = [
      await folder.run("throw sandbags"),
      await folder.run("throw sandbags"),
    ];
    const seedOf = (text: string): string | undefined => /^Seed: (\w+)$/m.exec(text)?.[1];
    expect(seedOf(first.stdout)).not.toBe(seedOf(second.stdout));
    expect(await folder.run(`throw sandbags --seed ${seedOf(first.stdout)}`)).toEqual(first);
  });

  it("is brief: the roll, the landing, and a line for each figure", async () => {
    expect((await duel().run(`throw duel.yaml ${COIN} --dice 4,2 --brief`)).stdout).toBe(
      "Toss: ann needs 3 or more on 1d6, and rolls 4: hits.\nIt goes off at [4, 0].\nann: unharmed\nbob: wounded, 2 damage\n(1 assumed rule)\n",
    );
  });

  it("takes a player's roll and rolls the rest", async () => {
    const { rolls } = await duel().json(`throw duel.yaml ${COIN} --dice 6,auto`);
    expect(rolls).toMatchObject([{ label: "Toss", total: 6 }, { label: "Damage" }]);
  });

  it.each([
    ["4", "missing-roll", "roll 2 is Damage for bob"],
    ["4,5,6", "leftover-rolls", "leaves 6"],
    ["7", "impossible-roll", "cannot come to 7"],
    ["4,five", "bad-dice", '"five" is not a total'],
    ["auto,4", "bad-dice", "must come last"],
    ["4,,5", "bad-dice", "left empty"],
  ])("refuses the dice %s", async (dice, code, message) => {
    expect(await duel().json(`throw duel.yaml ${COIN} --dice ${dice}`)).toEqual({
      status: 2,
      error: { code, message: expect.stringContaining(message) },
    });
  });

  it("makes a scene of --range and --targets, in their unit", async () => {
    const { scene, figures } = await duel().json(
      `throw --range 20yd --targets 0,2,15ft ${COIN} --dice 1,3`,
    );
    expect(scene.cell).toBe("1 yd");
    expect(figures).toMatchObject({
      thrower: { at: [0, 0] },
      t1: { at: [20, 0], damage: 0 },
      t2: { at: [22, 0], damage: 3 },
      t3: { at: [25, 0], damage: 0 },
    });
  });

  it("exits with 3 when the rules refuse", async () => {
    const { status, error } = await new Folder().json("throw --range 500yd -r gurps");
    expect([status, error.code]).toEqual([3, "out-of-range"]);
  });

  it("adds up the dice of a total", async () =>
    expect((await duel().json(`throw duel.yaml ${COIN} --dice 4,2+3`)).figures.bob.damage).toBe(5));

  it("moves a saved game on by --wait rounds, in a result that replays", async () => {
    const folder = new Folder({ "game.yaml": 'map: "A...*"\nthrow: { placed: true, fuse: 3 }' });
    const step = async () => await folder.json("throw game.yaml -r frag --wait 1 --save game.yaml");
    const steps = [await step(), await step(), await step()];
    expect(steps.map(({ state, detonations }) => [state.round, detonations.length])).toEqual([
      [2, 0],
      [3, 0],
      [4, 1],
    ]);
    const { status: _, ...last } = steps[2];
    expect((await folder.json("replay -", JSON.stringify(last))).confirmed).toBe(true);
    expect((await folder.json("throw game.yaml --wait 1.5")).error.code).toBe("bad-value");
  });

  it("reads standard input, and prefers a file to the example of its name", async () => {
    const folder = duel({ room: DUEL });
    expect((await folder.json(`throw - ${COIN} --dice 4,5`, DUEL)).figures.bob.damage).toBe(5);
    expect((await folder.json(`throw room ${COIN} --dice 4,5`)).figures.bob.damage).toBe(5);
  });

  it("stops quietly when its reader has gone", async () => {
    const session = new Folder().start("throw sandbags");
    session.child.stdout.destroy();
    expect([await session.status, session.output]).toEqual([0, ""]);
  });
});

describe("replay", () => {
  const saved = async (folder: Folder) =>
    (await folder.run(`throw duel.yaml ${COIN} --dice 4,5 --json`)).stdout;

  it("runs a saved result again, even as PowerShell writes it", async () => {
    const folder = duel();
    folder.write(
      "result.json",
      Buffer.from(`\ufeff${(await saved(folder)).replaceAll("\n", "\r\n")}`, "utf16le"),
    );
    const { status, stdout } = await folder.run("replay result.json --plugin ./coin.mjs --json");
    expect([status, JSON.parse(stdout)]).toEqual([
      0,
      { ...JSON.parse(await saved(folder)), confirmed: true },
    ]);
  });

  it("shows an earlier version's result as it was, if the rules now differ", async () => {
    const folder = duel();
    const { state: _, ...old } = { ...JSON.parse(await saved(folder)), lobber: "0.1.0" };
    old.figures.bob.damage = 6;
    folder.write("old.json", JSON.stringify(old));
    const { status, stdout, stderr } = await folder.run("replay old.json --plugin ./coin.mjs");
    expect([status, stdout]).toEqual([0, expect.stringMatching(/bob +red +down +6 damage/)]);
    expect(stderr).toMatch(/not confirmed.*figures.bob.damage is 6, but the rules give 5/);
    expect(await folder.json("replay old.json --plugin ./coin.mjs --svg old.svg")).toMatchObject({
      ...old,
      confirmed: false,
    });
  });

  it("names the line of an edited result", async () => {
    const folder = duel();
    const text = (await saved(folder)).replace('"damage": 5', '"damage": 1');
    const line = text.slice(0, text.indexOf('"damage": 1')).split("\n").length;
    folder.write("result.json", text);
    const { status, error } = await folder.json("replay result.json --plugin ./coin.mjs");
    expect([status, error.code]).toEqual([2, "replay-mismatch"]);
    expect(error.message).toContain(`result.json, line ${line}:`);
  });

  it("says what is missing: the plugin, or a result", async () => {
    const folder = duel();
    expect((await folder.json("replay -", await saved(folder))).error.message).toContain(
      "--plugin",
    );
    expect((await folder.json("replay duel.yaml")).error.message).toContain("not a saved result");
  });
});
