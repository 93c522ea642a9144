import { describe, expect, it } from "vitest";
import { Folder } from "./lobber.js";

const widest = (text) => Math.max(...text.split("\n").map((line) => [...line].length));

describe("sweep", () => {
  it("gives for each range what odds gives with the same flags", async () => {
    const folder = new Folder();
    const flags = "-r frag --targets 0,1 --cell 5ft --thrower skill=trained";
    const found = await folder.json(
      `sweep ${flags} --vary range=5yd..10yd:5 --vary target.health=5,x --goal t1=1%`,
    );
    const { status, ...alone } = await folder.json(`odds ${flags} --range 10yd --target health=5`);
    expect(found).toMatchObject({
      status: 0,
      vary: ["range", "target.health"],
      goal: { row: 0, p: 0 },
    });
    expect(found.rows[2]).toMatchObject({ values: ["10yd", 5], label: "frag", odds: alone });
    expect(found.rows[3].refused.code).toBe("bad-value");
    expect(alone.detonations[0].at).toEqual([6, 0]);
  });

  it("takes its ruleset from the path, and draws lines for one value and a heat map for two", async () => {
    const folder = new Folder();
    const one = "sweep room --vary rules.frag.bounces=1..4";
    expect((await folder.run(`${one} --svg a.svg`)).stdout).toMatch(/^ {2}3 +[\d.]+%\* +[█-▏]/m);
    await folder.run(`${one} --vary target.health=1,3 --svg b.svg`);
    expect(folder.read("a.svg")).toContain('class="curve"');
    expect(folder.read("b.svg").match(/class="heat"/g)).toHaveLength(6);
  });
});

describe("compare", () => {
  const crowd = {
    figures: [
      { id: "A", at: [0, 0] },
      ...Array.from({ length: 20 }, (_, i) => ({
        id: `skeleton archer of the northern barrow ${i + 1}`,
        at: [4 + (i % 5), Math.floor(i / 5)],
        team: "dead",
      })),
    ],
    throw: { by: "A", at: [6, 1] },
  };

  it("keeps twelve long variants and 21 long names apart, in 80 columns and in the picture", async () => {
    const folder = new Folder({ "crowd.json": JSON.stringify(crowd) });
    const variants = Array.from(
      { length: 12 },
      (_, i) => `-r unit9:catalogue.frag.attackValue=${i + 1}`,
    );
    const { stdout } = await folder.run(`compare crowd.json ${variants.join(" ")} --svg out.svg`);
    expect(widest(stdout)).toBeLessThanOrEqual(80);
    for (const drawn of [stdout, folder.read("out.svg")]) {
      expect(new Set(drawn.match(/(?<=…[a-z ]*)row \d+/g)).size).toBe(20);
      expect(new Set(drawn.match(/(?<=…[\w.]*)Value=\d+/g)).size).toBe(12);
    }
  });

  it("warns of feet under a game that counts squares, until --cell says how long one is", async () => {
    const folder = new Folder();
    const words = "compare -r frag -r grit --thrower skill=trained --range 24ft";
    expect((await folder.run(words)).stderr.replaceAll("\n", " ")).toMatch(
      /24 squares.*sq.*--cell/,
    );
    const fixed = (await folder.run(`${words} --cell 1yd`)).stdout;
    expect(fixed).toMatch(/frag\* +0\.47 /);
    expect(fixed).not.toContain("--cell");
  });

  it("gives --target to the blast, and keeps a variant's name as text", async () => {
    const { stdout } = await new Folder().run(
      "compare room -r =Bugs=aliens --target kind=alien --csv",
    );
    const [head, ...lines] = stdout
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    const rows = lines.map((line) => Object.fromEntries(head.map((key, i) => [key, line[i]])));
    // Aliens are safe from 3 squares.
    expect(
      rows.find(({ table, distance }) => table === "blast" && distance === "15"),
    ).toMatchObject({
      ruleset: "'=Bugs",
      out: "0",
    });
  });

  it.each(["compare room -r frag -r unit9:armorStops=2", "odds room -r unit9 --trials 100"])(
    "has one number to a cell in the Markdown of: %s",
    async (words) => {
      const lines = (await new Folder().run(`${words} --markdown`)).stdout
        .replace(/## What the verdict rests on\n\n(\|.*\n)+/, "")
        .split("\n");
      const cells = lines
        .filter((line) => line.startsWith("|"))
        .flatMap((line) => line.split("|").slice(2));
      expect(cells.length).toBeGreaterThan(50);
      expect(cells.filter((cell) => (cell.match(/\d[\d.]*/g) ?? []).length > 1)).toEqual([]);
    },
  );
});

it("odds show no damage that a game does not count, and aim says when no spot gains anything", async () => {
  const folder = new Folder();
  expect((await folder.run("odds room -r aliens")).stdout).not.toContain("damage");
  folder.write(
    "friends.yaml",
    "map: A.B\nfigures: [{id: A, team: t}, {id: B, team: t}]\nthrow: {by: A}",
  );
  expect((await folder.run("aim friends.yaml -r aliens")).stdout).toContain(
    "No spot gains anything",
  );
});

it.each(["odds", "aim", "compare"])("%s warns of a shot that cannot hit", async (command) => {
  const { stdout } = await new Folder().run(`${command} --range 9yd -r frag`);
  expect(stdout.replace(/\s+/g, " ")).toMatch(/cannot hit.*beyondReach/);
});
