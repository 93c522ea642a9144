import { truncateSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { COIN, DUEL, duel, Folder } from "./lobber.js";

const CONFIG = "lobber.config.yaml";
const sceneOf = async (folder: Folder, words: string | string[]) =>
  (await folder.json(words)).scene;

describe("flags, the scene and the config", () => {
  const config = `RuleSet: GURPS
rules:
  gurps: { hitLocations: false }
figures:
  ann: { skill: expert, armour: light, rules: { Gurps: { ST: 9, dx: 9, ht: 9 } } }
`;

  it("lets flags beat the scene, and the scene the config, however each is spelt", async () => {
    const scene = DUEL.replace(
      "team: blue",
      "skill: trained, rules: { gurps: { St: 11, DX: 11 } }",
    );
    const folder = duel({ [CONFIG]: config, "duel.yaml": scene });
    const { figures, rules } = await sceneOf(
      folder,
      "throw duel.yaml --thrower dx=14 -r gurps:hitlocations=yes",
    );
    expect(figures[0]).toMatchObject({
      skill: "trained",
      armor: "light",
      rules: { gurps: { st: 11, dx: 14, ht: 9 } },
    });
    expect(rules).toEqual({ gurps: { hitLocations: true } });
  });

  it("takes the ruleset from -r, then the saved game, then the scene, then the config", async () => {
    const folder = duel({ [CONFIG]: "ruleset: grit" });
    const under = async (more: string, flags = "") =>
      (await folder.json(`throw - ${flags}`, DUEL + more)).ruleset.id;
    expect(await under("")).toBe("grit");
    expect(await under("ruleset: frag\n")).toBe("frag");
    expect(await under("ruleset: frag\nstate: { ruleset: unit9 }\n")).toBe("unit9");
    expect(await under("ruleset: frag\n", "-r aliens")).toBe("aliens");
  });

  it("gives stats to a figure that only the map has", async () => {
    const folder = new Folder({ "map.yaml": "map: |\n  A..B\nthrow: { by: A, at: B }\n" });
    const words =
      "throw map.yaml -r gurps --set figures.A.rules.gurps.st=13 --target posture=prone,dr=4";
    expect((await sceneOf(folder, words)).figures).toEqual([
      { id: "A", rules: { gurps: { st: 13 } } },
      { id: "B", posture: "prone", rules: { gurps: { dr: 4 } } },
    ]);
  });

  it("makes the throw of a scene that has none", async () => {
    const folder = duel({ "duel.yaml": DUEL.replace(/throw.*/, "") });
    expect((await folder.json("throw duel.yaml -r grit")).error.message).toContain("--by and --at");
    for (const at of ["-3,2", "[-3, 2]", "−3;2", "-3, 2"])
      expect(
        (await sceneOf(folder, ["throw", "duel.yaml", "-r", "grit", "--by", "ann", "--at", at]))
          .throw,
      ).toEqual({ by: "ann", at: [-3, 2] });
  });

  it("lets --grenade beat a ruleset's own choice of grenade", async () => {
    const scene = DUEL.replace("at: bob", "at: bob, rules: { gurps: { Grenade: frag } }");
    const { detonations } = await duel().json("throw - -r gurps --grenade concussion", scene);
    expect(detonations[0].grenade).toContain("concussion");
  });

  it("changes one of two figures that share a YAML anchor", async () => {
    const scene = DUEL.replace("team: blue", "rules: &same { gurps: { st: 9 } }").replace(
      "team: red",
      "rules: *same",
    );
    const { figures } = (await duel().json("throw - -r gurps --thrower st=15", scene)).scene;
    expect(figures).toMatchObject([
      { rules: { gurps: { st: 15 } } },
      { rules: { gurps: { st: 9 } } },
    ]);
  });

  it("finds a name however its accent is encoded", async () => {
    const folder = duel({ [CONFIG]: "figures: { Zoe\u0308: { skill: expert } }" });
    const { scene } = await folder.json(
      "throw - -r grit --by Zoe\u0308",
      DUEL.replaceAll("ann", "Zo\u00eb"),
    );
    expect(scene.figures[0].skill).toBe("expert");
  });

  it("treats __proto__ as an id", async () => {
    const scene = DUEL.replaceAll("bob", "__proto__");
    const folder = duel({ [CONFIG]: "figures:\n  __proto__: { skill: expert }" });
    const { scene: ran } = await folder.json(
      "throw - -r grit --set figures.__proto__.posture=prone",
      scene,
    );
    expect(ran.figures).toMatchObject([
      { id: "ann" },
      { id: "__proto__", skill: "expert", posture: "prone" },
    ]);
    expect(ran.figures[0]).not.toHaveProperty("skill");
  });

  it("warns of the rules of a ruleset that is not loaded, in a scene or a config", async () => {
    const folder = duel({ [CONFIG]: "\nrules: { homebrew: { a: 1 } }" });
    const { status, stderr } = await folder.run("throw - -r grit", `${DUEL}rules: { gurp: {} }`);
    expect(status).toBe(0);
    expect(stderr).toMatch(/standard input, line 6: rules.gurp is not used.*Did you mean "gurps"/);
    expect(stderr).toContain(`${CONFIG}, line 2: rules.homebrew is not used`);
    const other = await duel().run("throw - -r grit", `${DUEL}rules: { pathfinder: {} }`);
    expect(other.stderr).toMatch(/rules.pathfinder is not used.*Use one of:.*pf2e/);
  });
});

describe("an error", () => {
  it.each([
    [
      "--thrower stt=3",
      "unknown-key",
      '--thrower stt=3: "stt" is not a known key. Did you mean "st"?',
    ],
    ["--target postur=prone", "unknown-key", 'Did you mean "posture"?'],
    [
      "--thrower st=strong",
      "bad-value",
      "--thrower st=strong: figures.0.rules.gurps.st must be a number",
    ],
    ["--with aim", "usage", '--with aim: "aim" needs a value'],
    ["--set figures.bo.skill=expert", "unknown-id", 'Did you mean "bob"?'],
    [
      "--set figurs.bob.skill=expert",
      "unknown-key",
      "--set figurs.bob.skill=expert: figurs is not a known key",
    ],
    ["--set rules.frag.bounses=2", "unknown-key", "--set rules.frag.bounses=2: rules.frag.bounses"],
    ["--set __proto__.polluted=1", "unknown-key", "__proto__ is not a known key"],
    ["--by carl", "unknown-id", "--by carl: throw.by"],
    ["--at 1,2,3", "usage", "--at 1,2,3: a point is two numbers"],
    ["--at 200000,0", "limit", "--at 200000,0: throw.at.0 is beyond the limit"],
    ["-r frag", "usage", "give -r once"],
    ["--range 3yd", "usage", "in place of a scene"],
    ["--seeed 1", "usage", 'Did you mean "--seed"?'],
    ["--seed", "usage", "--seed needs a value"],
    ["--markdown", "usage", "--json cannot go with --markdown"],
    ["more.yaml", "usage", "one argument too many"],
  ])("names the flag: %s", async (flags, code, message) => {
    const { status, stdout, stderr } = await duel().run(`throw duel.yaml -r gurps ${flags} --json`);
    const { error } = JSON.parse(stdout);
    expect([status, error]).toEqual([2, { code, message: expect.stringContaining(message) }]);
    expect(stderr).toBe(`lobber: ${error.message}\n`);
  });

  it("names the scene's line, though flags and a config changed what stands beside it", async () => {
    const scene = DUEL.replace("team: red", "rules: { gurps: { ht: -5 }, frag: {} }");
    const folder = duel({ "duel.yaml": scene, [CONFIG]: "figures: { bob: { armor: heavy } }" });
    const { error } = await folder.json("throw duel.yaml -r gurps --target dr=2");
    expect(error.message).toMatch(/^duel.yaml, line 4: figures.1.rules.gurps.ht must be/);
  });

  it("is found in a wall's part for a ruleset that nothing else names", async () => {
    const wall = "walls: [{ from: [9, 0], to: [9, 1], Rules: { gurps: { dr: DR } } }]";
    const folder = new Folder();
    expect((await folder.run("throw - -r grit", DUEL + wall.replace("DR", "6"))).stderr).toBe("");
    expect((await folder.json("throw - -r grit", DUEL + wall)).error.message).toContain(
      "walls.0.rules.gurps.dr",
    );
  });

  it("is found in the part of a ruleset that is not the one being run", async () => {
    const { error } = await duel().json(
      "throw - -r grit",
      `${DUEL}rules:\n  FRAG:\n    colour: red`,
    );
    expect(error.message).toMatch(/line 8: rules.frag.colour is not a known key/);
  });

  it.each([
    [
      "figures:\n  ann:\n    rules: { gurps: { stt: 3 } }\nruleset: grit",
      "line 3: figures.ann.rules.gurps.stt",
    ],
    ["\nruleset: gurp", 'line 2: no ruleset "gurp" is loaded'],
    ["plugin: []", 'line 1: plugin is not a known key. Did you mean "plugins"?'],
  ])("names the config's line: %j", async (text, message) => {
    const { status, error } = await duel({ [CONFIG]: text }).json("throw duel.yaml");
    expect([status, error.message]).toEqual([2, expect.stringContaining(`${CONFIG}, ${message}`)]);
  });

  it.each([
    ["figures: [null]"],
    ["actions: [null]"],
    ["walls: 3"],
    ["- a list"],
    ["walls: [null]"],
    ["throw: 3"],
  ])("is about the scene, not a fault, for %s", async (scene) => {
    const folder = new Folder({ [CONFIG]: "figures: { a: { skill: expert } }" });
    for (const flags of ["", "--by a --at 1,1 --target armor=light --set walls.0.kind=low"])
      expect((await folder.run(`throw - -r grit ${flags}`, scene)).status).toBe(2);
  });

  it("gives the limit of a file that is too large, and of a pipe", async () => {
    const folder = new Folder({ "big.yaml": "" });
    truncateSync(folder.file("big.yaml"), 300 * 2 ** 20);
    expect((await folder.json("throw big.yaml")).error.message).toBe(
      "big.yaml is over the limit of 16 MB",
    );
    expect((await folder.json("import big.yaml")).error.message).toBe(
      "big.yaml is over the limit of 256 MB",
    );
    expect(folder.runAlone("throw -", " ".repeat(2 ** 24 + 1)).stderr).toContain("limit of 16 MB");
  });

  it.each([
    ["throw sandbag", 'Did you mean "sandbags"?'],
    ["throw gone.yaml", "cannot read gone.yaml: there is no such file"],
    ["throw .", "it is a folder"],
    ["throw room", "choose a ruleset with -r: gurps, frag, grit, aliens, unit9"],
    ["throw hot-potato --at 1,1", "--set actions.0.throw.at="],
    ["throw --range 20 -r gurps", '"20" is not a length. Give it a unit: 20yd'],
    ["odds room -r grit --trials 200,000,000", "the limit of 100,000,000 trials"],
    [
      "compare room -r frag:templat=d6",
      "-r frag:templat=d6: rules.frag.templat is not a known key",
    ],
    ["throw -", "standard input is empty"],
    ["trow", 'Did you mean "throw"?'],
    ["15yd -r gurps", 'Did you mean "throw 15yd"?'],
    ["throw 45ft -r pathfinder", 'Did you mean "pf2e"?'],
    ["throw 45ft -r 5e", 'Did you mean "dnd5e"?'],
    ["throw 45ft -r finder", "Use one of: gurps"],
    ["throw 45ft -r starfidner", 'Did you mean "starfinder"?'],
    ["sweep 15yd -r gurps --vary skill=8..12", "a stat as thrower.KEY or target.KEY"],
    ["throw 15yd gurps", 'Did you mean "-r gurps"?'],
    ["throw GURPS 15yd", 'Did you mean "-r gurps"?'],
    ["card pf2e", 'Did you mean "-r pf2e"?'],
    ["sweep 15yd -r gurps --vary cieling=8ft", 'Did you mean "ceiling"?'],
    ["replay", "lobber replay RESULT"],
  ])("shows the way out: %s", async (words, message) => {
    const { status, error } = await new Folder().json(words);
    expect([status, error.message]).toEqual([2, expect.stringContaining(message)]);
  });
});

describe("what is valid but probably not meant", () => {
  it("gets a warning on stderr, and in check's findings", async () => {
    const folder = duel({
      "duel.yaml": DUEL.replace("team: red", "team: Blue, state: { conditions: [stuned] }"),
      "lobber.config.yaml": "figures: { Ann: { skill: expert } }",
    });
    const { status, stdout, stderr } = await folder.run(
      "check duel.yaml -r gurps --by bob --by ann --json",
    );
    const { warnings } = JSON.parse(stdout);
    expect(status).toBe(0);
    expect(warnings).toEqual([
      expect.stringMatching(/^duel.yaml, line 4: .*not the same team as "blue"/),
      expect.stringMatching(/^duel.yaml, line 4: .*Did you mean "stunned"/),
      expect.stringMatching(/^lobber.config.yaml, line 1: .*spells it "ann"/),
    ]);
    expect(stderr).toContain("warning: --by bob is not used, since --by is given again");
    for (const warning of warnings) expect(stderr).toContain(warning);
  });

  it("names a lost row of a map before the error that it leads to", async () => {
    const { stderr } = await new Folder().run("throw - -r frag", "map:\n  #A*#\nthrow: { by: A }");
    expect(stderr).toMatch(/^warning: .*line 2: .*Write map: \|.*\nlobber: /);
  });
});

it("check gives every mistake, in the order of the file", async () => {
  const scene = DUEL.replace("# A duel", "cell: 5").replace("team: red", "taem: red");
  const { status, error, mistakes } = await new Folder().json(
    "check -",
    scene.replace("by: ann", "by: x"),
  );
  expect([status, error]).toEqual([2, mistakes[0]]);
  expect(mistakes.map(({ code, message }) => [code, /line (\d)/.exec(message)?.[1]])).toEqual([
    ["bad-value", "1"],
    ["unknown-key", "4"],
    ["unknown-id", "5"],
  ]);
});

it.each(["hex:1,3", "hex 1,3", "hex [1, 3]", "{hex: [1, 3]}"])(
  "takes %s for a point",
  async (hex) => {
    const words = ["--set", "grid=hex-pointy", "--set", `figures.bob.at=${hex}`, "--at", hex];
    const { scene } = await duel().json(["throw", "duel.yaml", ...COIN.split(" "), ...words]);
    expect([scene.figures[1].at, scene.throw.at]).toEqual([{ hex: [1, 3] }, { hex: [1, 3] }]);
  },
);

it.each([
  [{ version: 1, lobber: "0.1.1", events: [], rolls: [] }, "unknown-key", "lobber replay"],
  [{ id: "street", title: "Street", grenades: {} }, "unknown-key", "give this file to -r"],
  [{ resolution: {}, line_of_sight: [] }, "unknown-key", "lobber import"],
  [{ name: "Cellar", grid: "square", tokens: [] }, "unknown-key", "lobber import"],
  [{ version: 5, profile: {}, attributes: [] }, "newer-version", "lobber import"],
])("says what to do with %j, given in place of a scene", async (value, code, advice) => {
  const { error } = await new Folder().json("throw - -r frag", JSON.stringify(value));
  expect(error).toEqual({ code, message: expect.stringContaining(advice) });
});
