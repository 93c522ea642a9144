import { describe, expect, it } from "vitest";
import { splitVariant } from "../src/rulesets/variant.js";
import { coin, DUEL, duel, Folder } from "./lobber.js";

const FIVE = ["gurps", "frag", "grit", "aliens", "unit9"];
const CONFIG = "lobber.config.yaml";
const FILE = "street.ruleset.yaml";

/** A d6 of 3 or more lands on the aim point, and within 5 ft it does a d6. */
const STREET = `id: street
title: Street
grenades:
  frag: { radius: 5 ft, damage: 1d6 }
throw: { roll: d6, needs: 3 }
miss: { direction: d8, distance: 20 ft }
blast:
  - damage: grenade.damage
outcome: { down: damage >= 5 }
tests:
  - name: a five puts it down
    figures: { A: { at: [0, 0] }, B: { at: [9, 0] } }
    throw: { at: B }
    dice: [3, 5]
    expect: { figures: { B: { outcome: down } } }
`;
const idsOf = (rulesets: { id?: string; label?: string }[]) =>
  rulesets.map(({ id, label }) => id ?? label);

describe("the further games", () => {
  it("are listed after the five, and join check only with --all", async () => {
    const folder = duel();
    const ids = idsOf((await folder.json("rulesets")).rulesets);
    expect([ids.length, ids.slice(0, 5)]).toEqual([12, FIVE]);
    expect(idsOf((await folder.json("check duel.yaml")).rulesets)).toEqual(FIVE);
    expect(idsOf((await folder.json("check duel.yaml --all")).rulesets)).toEqual(ids);
  });

  it("have their keys checked only once they are named", async () => {
    const folder = duel({
      "duel.yaml": `${DUEL}rules: { pf2e: { nonsense: 1 } }`,
      [CONFIG]: "rules: { cwn: { nonsense: 1 } }",
    });
    expect(await folder.run("throw duel.yaml -r grit")).toMatchObject({ status: 0, stderr: "" });
    for (const words of ["throw duel.yaml -r pf2e", "check duel.yaml --set ruleset=pf2e"])
      expect((await folder.json(words)).error.message).toContain("rules.pf2e.nonsense");
    expect((await folder.json("throw duel.yaml -r cwn")).error.message).toContain(
      `${CONFIG}, line 1`,
    );
  });

  it("take a length for that length", async () => {
    const { stdout } = await new Folder().run("throw --range 45ft -r dnd5e");
    expect(stdout).toContain("The range is 45 ft");
  });

  it("give way to a plugin with the same id", async () => {
    const folder = duel({ "mine.mjs": coin("", "pf2e") });
    const { ruleset } = await folder.json("throw duel.yaml --plugin ./mine.mjs -r pf2e --dice 4,2");
    expect(ruleset).toEqual({ id: "pf2e", version: "1.0.0" });
    expect((await folder.json("rulesets --plugin ./mine.mjs")).rulesets).toHaveLength(12);
  });
});

describe("a ruleset file", () => {
  const packaged = {
    "node_modules/lobber-ruleset-street/package.json": `{ "exports": "./${FILE}" }`,
    [`node_modules/lobber-ruleset-street/${FILE}`]: STREET,
  };

  it.each([
    [`-r ./${FILE}`, ""],
    [`--plugin ${FILE} -r street`, ""],
    ["", `ruleset: ./${FILE}`],
    [`-r ${FILE}`, `plugins: [./${FILE}]`],
    ["-r street", "plugins: [lobber-ruleset-street]"],
  ])("loads from the flags %j and the config %j", async (flags, config) => {
    const folder = duel({ ...packaged, [FILE]: STREET, [CONFIG]: config });
    const { figures } = await folder.json(`throw duel.yaml ${flags} --dice 3,5`);
    expect(figures.bob).toMatchObject({ damage: 5, outcome: "down" });
  });

  it("is labelled by its id, unless it is given a name", async () => {
    const flags = `-r ./${FILE} -r ${FILE}:house.throw.needs=4 -r Mine=${FILE}`;
    const folder = duel({ [FILE]: STREET });
    const labels = ["street", "street:house.throw.needs=4", "Mine"];
    expect(idsOf((await folder.json(`compare duel.yaml ${flags}`)).results)).toEqual(labels);
    expect((await folder.json(`sweep duel.yaml ${flags} --vary cell=5ft`)).labels).toEqual(labels);
  });

  it("is named with the line of its mistake", async () => {
    const folder = duel({ [FILE]: STREET.replace("needs", "neds") });
    const { status, error } = await folder.json(`throw duel.yaml -r ${FILE}`);
    expect([status, error.message]).toEqual([2, expect.stringContaining(`${FILE}, line 5`)]);
  });

  it("is carried by its result, so that replay needs nothing else", async () => {
    const result = await duel({ [FILE]: STREET }).run(
      `throw duel.yaml -r ${FILE} --dice 3,5 --json`,
    );
    const edited = new Folder({ [FILE]: STREET.replace(">= 5", ">= 6") });
    for (const flags of ["", `--plugin ${FILE}`])
      expect(await edited.json(`replay - ${flags}`, result.stdout)).toMatchObject({
        confirmed: true,
      });
  });

  it("is suggested for a game that was saved under it", async () => {
    const folder = duel({ [FILE]: STREET });
    await folder.run(`throw duel.yaml -r ${FILE} --save duel.yaml`);
    expect((await folder.json("throw duel.yaml")).error.message).toContain(`-r ./${FILE}`);
  });

  it("has its own cases run by check, which names the line of one that fails", async () => {
    const { status, plugins } = await duel({ [FILE]: STREET.replace(">= 5", ">= 6") }).json(
      `check ${FILE}`,
    );
    const [own, ...conformance] = plugins[0].checks;
    expect([status, own.ok, own.problem]).toEqual([
      1,
      false,
      expect.stringMatching(/^line 11: .*down/),
    ]);
    expect(conformance).toEqual([]);
  });

  it("runs only its own cases with --tests, and is warned of a slip by every command", async () => {
    const folder = duel({ [FILE]: `${STREET}\noptions: { unused: 1 }\n` });
    const { status, plugins } = await folder.json(`check ${FILE} --tests`);
    expect([status, plugins[0].checks.length]).toEqual([0, 1]);
    expect(plugins[0].warnings).toEqual([expect.stringMatching(/line \d+: options.unused/)]);
    expect((await folder.run(`odds 8m -r ${FILE}`)).stderr).toContain("never used");
  });
});

describe("new", () => {
  it("writes a starter that runs, and never overwrites", async () => {
    const folder = new Folder();
    expect(await folder.json("new mine")).toMatchObject({ status: 0, file: "mine.ruleset.yaml" });
    expect((await folder.json("throw room -r mine.ruleset.yaml")).ruleset.id).toBe("mine");
    folder.write("mine.ruleset.yaml", "# My work");
    expect((await folder.json("new mine")).error.code).toBe("cannot-write");
    expect(folder.read("mine.ruleset.yaml")).toBe("# My work");
  });

  it("copies a game, which then plays the same", async () => {
    const folder = new Folder();
    await folder.run("new mine --from pf2e");
    const thrown = async (id: string) =>
      (await folder.json(`throw --range 20ft -r ${id} --seed 2`)).rolls;
    expect(await thrown("mine.ruleset.yaml")).toEqual(await thrown("pf2e"));
  });

  it.each([
    ["new ../mine", "cannot be an id"],
    ["new gurps", "built-in"],
    ["new mine --from gurps", "is code, not a file"],
    ["new mine --from pf2", 'Did you mean "pf2e"?'],
  ])("refuses %s", async (words, message) => {
    expect(await new Folder().json(words)).toMatchObject({
      status: 2,
      error: { message: expect.stringContaining(message) },
    });
  });
});

it.each([
  ["Wild=frag:bounces=3", "Wild", "frag", "bounces=3"],
  ["Mine=./a.yaml:hp=3", "Mine", "./a.yaml", "hp=3"],
  ["./v=2/a.yaml", undefined, "./v=2/a.yaml", undefined],
  ["C:\\games\\a.yaml:hp=3", undefined, "C:\\games\\a.yaml", "hp=3"],
])("reads -r %s", (given, name, ruleset, options) => {
  expect(splitVariant(given)).toEqual({ name, ruleset, options });
});
