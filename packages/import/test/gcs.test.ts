import { resolve, type Scene } from "@lobber/core";
import { configSchema, validate, withConfig } from "@lobber/core/files";
import gurps from "@lobber/ruleset-gurps";
import { describe, expect, it } from "vitest";
import type { Card } from "../src/gcs/card.js";
import { importFiles, importParty } from "../src/index.js";
import {
  body,
  character,
  errorOf,
  file,
  foundry,
  grenade,
  imported,
  library,
  token,
} from "./fixtures.js";

const figureOf = (fields: object) => imported([character(fields)]).scene.figures?.[0];
const statsOf = (fields: object) => figureOf(fields)?.rules?.gurps as Record<string, unknown>;
const catalogueOf = ({ rules }: Scene) =>
  ((rules?.gurps ?? {}) as { catalogue: Record<string, { note?: string }> }).catalogue;
const M67 = grenade(
  "M67",
  { type: "cr ex", base: "9d", fragmentation: "2d", fragmentation_type: "cut" },
  { weight: "0.9 lb", notes: "Fuse 4-5. 1 Ready maneuver." },
);

describe("a GCS character", () => {
  it("becomes a figure with its worked-out values", () => {
    const stats = { st: 12, dx: 11, ht: 10, hp: 12, dodge: 8, move: 5, sm: 0, throwing: 13, dr: 0 };
    const rules = { gurps: { ...stats, guns: 7 } };
    expect(figureOf({})).toEqual({ id: "corporal-harris", at: [0, 0], rules });
  });

  it("is untrained without the skill named exactly Throwing", () => {
    const skills = ["Throwing Art", "Thrown Weapon"].map((name) => ({ name, calc: { level: 15 } }));
    expect(figureOf({ skills })?.skill).toBe("untrained");
    expect(statsOf({ skills })).not.toHaveProperty("throwing");
  });

  it.each([
    ["29 lb", 8, 5],
    ["29.1 lb", 7, 4],
    ["29 kg", 7, 4],
    ["87 lb", 6, 3],
    ["174 lb", 5, 2],
    ["1,000 lb", 4, 1],
  ])("that carries %s has Dodge %i and Move %i", (extended_weight, dodge, move) => {
    const contents = [{ calc: { extended_weight: "20 lb" } }];
    const equipment = [{ calc: { extended_weight }, children: contents }];
    expect(statsOf({ equipment, other_equipment: contents })).toMatchObject({ dodge, move });
  });

  it("keeps lost HP in its state, and guesses aloud at an attribute with no calc", () => {
    const attributes = [
      { attr_id: "st", adj: 3 },
      { attr_id: "hp", damage: 5, calc: { value: 14, current: 9 } },
    ];
    const { scene, notes } = imported([character({ attributes, profile: { name: "A", SM: 2 } })]);
    expect(scene.figures?.[0]).toMatchObject({
      rules: { gurps: { st: 13, hp: 14, sm: 2 } },
      state: { damage: 5 },
    });
    expect(notes.join()).toContain("no worked-out ST, so 13");
  });

  it.each(["body_type", "hit_locations"])("has its DR under %s turned into totals", (key) => {
    const dr = {
      skull: { all: 6, crushing: -2 },
      torso: { all: 5, "Cutting/Piercing": 7, "except fire": 9 },
    };
    const { scene, notes } = imported([character({ settings: { [key]: body(dr) } })]);
    expect(scene.figures?.[0]?.rules?.gurps).toMatchObject({
      dr: { skull: { all: 4, cr: 2 }, torso: { all: 5, cut: 12 }, face: 0 },
    });
    expect(notes.join()).toContain('DR against "except fire"');
  });

  it("has its DR against fire count against burning", () => {
    const dr = { torso: { all: 1, fire: 10 }, face: { all: 0, "Heat/Fire": 3 } };
    expect(statsOf({ settings: { body_type: body(dr) } })).toMatchObject({
      dr: { torso: { all: 1, burn: 11 }, face: { all: 0, burn: 3 } },
    });
  });

  const bonus = (amount: number, more = {}) => ({
    features: [{ type: "attribute_bonus", attribute: "sm", amount, ...more }],
  });
  const shrunk = { levels: 6, ...bonus(-1, { per_level: true }) };
  it.each([
    [{ traits: [shrunk] }, -6],
    [{ advantages: [{ children: [{ ...shrunk, levels: "2" }] }] }, -2],
    [{ profile: { name: "A", SM: 1 }, traits: [{ levels: 3, ...bonus(1) }] }, 2],
    [{ traits: [{ ...shrunk, disabled: true }] }, 0],
    [{ traits: [{ disabled: true, children: [shrunk] }] }, 0],
    [{ traits: [{ modifiers: [bonus(2), { ...bonus(1), disabled: true }] }] }, 2],
    [{ equipment: [{ equipped: true, ...bonus(1) }, bonus(4)] }, 1],
    [{ traits: [bonus(2, { switchable: true })] }, 0],
    [{ traits: [{ switched_on: true, ...bonus(2, { switchable: true }) }] }, 2],
    [{ traits: [{ switched_on: true, modifiers: [bonus(2, { switchable: true })] }] }, 2],
    [{ traits: [bonus(3, { attribute: "st" })] }, 0],
  ])("adds up its Size Modifier (%#)", (fields, sm) => {
    expect(statsOf(fields).sm).toBe(sm);
  });

  it("throws with the ST of its arm", () => {
    expect(statsOf({ calc: { throwing_st_bonus: 4 } })).toMatchObject({ st: 12, throwingSt: 16 });
    const attributes = [{ attr_id: "throwing_st", calc: { value: 15 } }];
    expect(statsOf({ attributes })).toMatchObject({ st: 10, throwingSt: 15 });
  });

  it("has the blanks in its skills filled in", () => {
    const skills = [
      { name: "@Sport@", replacements: { Sport: "Throwing" }, calc: { level: 14 } },
      {
        name: "Guns",
        specialization: "@Kind@",
        replacements: { Kind: "Grenade Launcher" },
        calc: { level: 15 },
      },
    ];
    expect(statsOf({ skills })).toMatchObject({ throwing: 14, guns: 15 });
  });

  it.each([
    [{ value: "Math.round($fp / 3)" }, 4],
    [{ expression: "round($fp/3)" }, 4],
    [{ value: "Math.ceil($fp / 3) - 1" }, 3],
    [{ multiplier: 1, divisor: 3, addition: 0 }, 3],
    [{ value: "$fp / 2" }, 6],
    [{ value: "2" }, 2],
  ])("with the threshold %j is tired from %i of 12 FP", (threshold, most) => {
    const ops = ["halve_move", "halve_dodge"];
    const thresholds = [{ value: "-$fp", ops }, { ...threshold, ops }, { value: "$fp" }];
    const settings = { body_type: body(), attributes: [{ id: "fp", thresholds }] };
    // It is badly hurt too, so the stored values are no guide.
    const dodgeAt = (fp: number) => {
      const values = { basic_speed: [5], basic_move: [5], hp: [12, 1], fp: [12, fp] };
      const attributes = Object.entries(values).map(([attr_id, [value, current]]) => ({
        attr_id,
        calc: { value, current },
      }));
      return statsOf({ attributes, settings }).dodge;
    };
    expect([dodgeAt(most), dodgeAt(most + 1)]).toEqual([4, 8]);
  });

  it.each([
    [{ "Grenade Launcher": 12, Rifle: 18 }, 12],
    [{ Pistol: 13, Rifle: 15 }, 11],
    [{ Rifle: 9 }, undefined],
  ])("with Guns of %j fires a launcher at %s", (levels, guns) => {
    const skills = Object.entries(levels).map(([specialization, level]) => ({
      name: "Guns",
      specialization,
      calc: { level },
    }));
    expect(statsOf({ skills }).guns).toBe(guns);
  });

  // With Basic Speed 5.5, a shield's +1 and a light load, an unhurt one has Dodge 8 and Move 4.
  it.each([
    [2, 12, [5, 3], [8, 4]],
    [4, 12, [5, 3], [8, 4]],
    [12, 3, [5, 3], [4, 2]],
    [2, 3, [3, 2], [4, 2]],
  ])("with %i of 12 HP and %i of 12 FP is halved only for its FP", (hp, fp, stored, expected) => {
    const values = { basic_speed: [5.5], basic_move: [5], hp: [12, hp], fp: [12, fp] };
    const attributes = Object.entries(values).map(([attr_id, [value, current]]) => ({
      attr_id,
      calc: { value, current },
    }));
    const [dodge, move] = stored.map((first) => [0, 1, 2, 3, 4].map((n) => Math.max(1, first - n)));
    const calc = { basic_lift: "20 lb", dodge_bonus: 1, dodge, move };
    const stats = statsOf({ attributes, calc, equipment: [{ weight: "30 lb" }] });
    expect([stats.dodge, stats.move]).toEqual(expected);
  });

  it("has its torso's DR wherever its body is not humanoid", () => {
    const locations = ["torso", "wing"].map((id) => ({ id, calc: { dr: { all: 3 } } }));
    const { scene, notes } = imported([character({ settings: { body_type: { locations } } })]);
    expect(scene.figures?.[0]?.rules?.gurps).toMatchObject({ dr: 3 });
    expect(notes.join()).toContain('"wing"');
  });

  it("is named after its file if it has no name", () => {
    const { scene } = importFiles([file(character({ profile: {} }), "npcs/Orc Chief.gcs")]);
    expect(scene.figures?.[0]?.id).toBe("orc-chief");
  });

  it("can throw a grenade from its pack", () => {
    const { scene } = imported([
      character({ equipment: [{ description: "Pack", children: [M67] }] }),
    ]);
    const thrown: Scene = {
      ...scene,
      throw: { by: "corporal-harris", at: [20, 0], grenade: "m67" },
    };
    const { detonations } = resolve(thrown, gurps, { dice: [4, 10, "auto"], seed: "1" });
    expect(detonations).toMatchObject([{ at: [20, 0], grenade: "m67" }]);
  });

  it.each([
    ['<?xml version="1.0"?>\n<character version="4"></character>', "save it again"],
    [character({ version: 1 }), "save it again"],
    [{ type: "skill_list", version: 4, rows: [] }, "a GCS library of skills"],
    [library({ id: "T0123456789abcdef", name: "Elf" }), "a GCS library of traits"],
    [library({ id: "f0123456789abcdef", name: "Fine" }), "a GCS library of equipment modifiers"],
    [library({ name: "Climbing", difficulty: "dx/a" }), "a GCS library of skills"],
    [library({ id: "st", name: "ST" }), "something other than equipment"],
    [{ version: 5, id: "B0123456789abcdef", traits: [], equipment: [M67] }, "a GCS template"],
    [{ version: 4, type: "template", skills: [] }, "a GCS template"],
  ])("is refused in a form that cannot be read (%#)", (content, words) => {
    expect(errorOf([content])).toContain(words);
  });
});

describe("sheets in a scene", () => {
  it("take the place of the tokens with their name, or else a free cell", () => {
    const tokens = [
      token("corporal HARRIS", 400, 300),
      token("Rat", 800, 600),
      token("Rat", 900, 600),
    ];
    const [rat, ann] = ["Rat", "Ann"].map((name) => character({ profile: { name } }));
    const { scene } = imported([character(), rat, foundry({ tokens }), ann, ann]);
    expect(scene.figures?.map(({ id, at, team, rules }) => [id, at, team, !!rules])).toEqual([
      ["corporal-harris", [1, 1], "hostile", true],
      ["rat", [5, 4], "hostile", true],
      ["rat-2", [6, 4], "hostile", true],
      ["ann", [7, 4], undefined, true],
      ["ann-2", [8, 4], undefined, true],
    ]);
  });

  it("join an existing scene without changing it or losing any of it", () => {
    const onto: Scene = {
      map: "a#.\n...",
      figures: [
        {
          id: "Corporal Harris",
          at: [0, 0],
          rules: { gurps: { st: 8, reaction: "flee" }, frag: {} },
        },
      ],
      rules: { gurps: { knockback: false } },
    };
    const before = structuredClone(onto);
    const sheets = [character(), character({ profile: { name: "Ann" } }), library(M67)];
    const { scene } = imported(sheets, { onto });
    expect(onto).toEqual(before);
    expect(scene).toMatchObject({
      map: onto.map,
      figures: [
        { id: "Corporal Harris", rules: { gurps: { st: 12, reaction: "flee" }, frag: {} } },
        { id: "a" },
        { id: "ann", at: [2, 0] },
      ],
      rules: { gurps: { knockback: false, catalogue: { m67: {} } } },
    });
    expect(imported(sheets, { onto: scene }).scene).toEqual(scene);
  });
});

describe("a party", () => {
  const partyOf = (...sheets: object[]) => importParty(sheets.map((sheet) => file(sheet)));

  it("is a config, with which a member throws its own grenade", () => {
    const { config } = partyOf(character({ equipment: [M67] }), character({ skills: [] }));
    validate(configSchema(), config);
    expect(config.figures).toEqual({
      "corporal-harris": { rules: { gurps: expect.objectContaining({ st: 12, throwing: 13 }) } },
      "corporal-harris-2": { skill: "untrained", rules: { gurps: expect.anything() } },
    });
    const scene: Scene = {
      figures: [{ id: "corporal-harris", at: [0, 0] }],
      throw: { by: "corporal-harris", at: [20, 0], grenade: "m67" },
    };
    const { detonations } = resolve(withConfig(scene, config), gurps, { seed: "1" });
    expect(detonations).toMatchObject([{ grenade: "m67" }]);
  });

  it("leaves wounds behind, and says so", () => {
    const attributes = [{ attr_id: "hp", calc: { value: 14, current: 9 } }];
    const { config, notes } = partyOf(character({ attributes }));
    expect(Object.keys(config.figures["corporal-harris"])).toEqual(["rules"]);
    expect(notes.join()).toContain("lost 5 HP");
  });

  it("takes no map, and needs a character", () => {
    expect(() => partyOf(character(), foundry())).toThrow("file is a map");
    expect(() => partyOf(library(M67))).toThrow("at least one GCS character");
  });
});

describe("a GCS grenade", () => {
  const cardOf = (damage: object, fields?: object) =>
    catalogueOf(imported([library(grenade("G", damage, fields))]).scene).g;

  it.each([
    [{ type: "cr ex", base: "9d", fragmentation: "2d" }, { damage: "9d cr ex [2d]" }],
    [{ type: "cr ex", base: "6d", armor_divisor: 10 }, { damage: "6d(10) cr ex" }],
    [{ type: "burn ex sur", base: "6dx4" }, { damage: "6dx4 burn ex sur" }],
    [{ type: "cr dkb ex*, inc", base: "6d" }, { damage: "6d cr ex* dkb inc" }],
    [{ type: "cr ex", base: "4d-1", modifier_per_die: 2 }, { damage: "4d+7 cr ex" }],
    [
      { type: "burn ex", base: "2d", fragmentation: "1d", fragmentation_armor_divisor: 0.2 },
      { damage: "2d burn ex [1d(0.2)]" },
    ],
    [
      { type: "cr ex", base: "1d+1", fragmentation: "1d-1", fragmentation_type: "cr" },
      { damage: "1d+1 cr ex [1d-1 cr]" },
    ],
  ])("of %j needs no note", (damage, card) => {
    expect(cardOf(damage)).toEqual({ title: "G", weight: 1, fuse: 4, ...card });
  });

  it.each([
    [{ type: "cr", base: "5dx2" }, { damage: "5dx2 cr ex" }, "taken to be explosive"],
    [{ type: "cr ex rad", base: "2d" }, { damage: "2d cr ex" }, '"rad"'],
    [{ type: "Smoke (7 yd.)" }, { cloud: { radius: 7, seconds: 80 } }, "assumed"],
    [{ type: "HT-5 aff (10 yd.)" }, { stun: { radius: 10, modifier: -5 } }, "stunning"],
    [{ type: "Thermite" }, {}, '"Thermite", is not modelled'],
    [{ type: "tox", base: "2d" }, {}, '"2d tox", is not modelled'],
  ])("of %j says what is guessed or not modelled", (damage, card, words) => {
    const note = expect.stringContaining(words);
    expect(cardOf(damage)).toEqual({ title: "G", weight: 1, fuse: 4, ...card, note });
    expect(imported([library(grenade("G", damage))]).notes).toContainEqual(note);
  });

  it.each([
    [{ notes: "Fuse 4-5." }, { fuse: "4-5" }],
    [{ notes: undefined, local_notes: "Impact fuse." }, { fuse: "impact" }],
    [{ notes: "Fuse spec." }, { note: expect.stringContaining("no fuse") }],
    [{ weight: undefined, base_weight: "0.25 kg" }, { weight: 0.5 }],
    [{ weight: "8 oz" }, { weight: 0.5 }],
  ])("reads %j", (fields, card) => {
    expect(cardOf({ type: "cr ex", base: "2d" }, fields)).toMatchObject(card);
  });

  it.each([
    ["Pull the pin, 1-2 Fuse", "1-2"],
    ["10-sec fuse", 10],
    ["4s fuse", 4],
    ["Has a 3 second delay.", 3],
    ["Fuse: 2 to 3 seconds", "2-3"],
    ["TL 7 Fuse 5s", 5],
    ["Explodes on contact.", "impact"],
    ["Fuse 1d", undefined],
    ["Fuse 10 minutes", undefined],
    ["2.5 sec fuse", undefined],
    ["Malf 14. Fuse spec.", undefined],
  ])("reads the fuse of %j as %j, on the item or its usage", (text, fuse) => {
    const damage = { type: "cr ex", base: "2d" };
    const weapons = [{ damage, usage_notes: text, defaults: [{ name: "Throwing" }] }];
    for (const fields of [{ notes: text }, { notes: "", weapons }]) {
      const card = cardOf(damage, fields) as Card;
      expect([card.fuse, /no fuse that can be read/.test(card.note ?? "")]).toEqual([fuse, !fuse]);
    }
  });

  it("has the bonuses that GCS worked out", () => {
    const damage = { type: "cr ex", base: "4d", fragmentation: "2d" };
    const calc = { damage: "4d+8(2) cr ex [2d+4 cut]" };
    const weapons = [{ damage, calc, defaults: [{ name: "Throwing" }] }];
    expect(cardOf(damage, { weapons })).toMatchObject({ damage: "4d+8(2) cr ex [2d+4]" });
  });

  it("is named by its usage, and a character has only those that are shown", () => {
    const weapons = ["Flare", "High Explosive"].map((usage) => ({
      usage,
      hide: usage === "Flare",
      damage: { type: "cr ex", base: "2d" },
      defaults: [{ name: "Throwing" }],
    }));
    const egg = { description: "Egg", weapons };
    const idsIn = (sheet: object) => Object.keys(catalogueOf(imported([sheet]).scene));
    expect(idsIn(character({ equipment: [egg] }))).toEqual(["egg-high-explosive"]);
    expect(idsIn(library(egg))).toEqual(["egg-flare", "egg-high-explosive"]);
    expect(idsIn(library({ ...egg, weapons: weapons.slice(1) }))).toEqual(["egg"]);
  });

  it("with no skill named is told by its name or its fuse", () => {
    const damage = { type: "cr ex", base: "2d" };
    const rows = [
      { description: "Stick Grenade", weapons: [{ damage }] },
      { description: "Egg", notes: "4s fuse", weapons: [{ damage }] },
      { description: "Mine", weapons: [{ damage }] },
      { description: "Grenade Gun", weapons: [{ defaults: [{ name: "Gunner" }] }, { damage }] },
    ];
    const ids = Object.keys(catalogueOf(imported([library(...rows)]).scene));
    expect(ids).toEqual(["stick-grenade", "egg"]);
  });

  it.each([
    [{ reference: "HT145" }, { accuracy: "1", range: "30/440" }, [1, 30, 440], undefined],
    [{ reference: "B281" }, { accuracy: "2", range: "150/440" }, [2, 10, 440], "assumed"],
    [{ notes: "Min. range 25." }, { accuracy: "4+2", range: "2,200" }, [4, 25, 2200], "+2"],
  ])("from the launcher %j %j has its accuracy and ranges", (item, weapon, figures, words) => {
    const skill = { name: "Guns", specialization: "Grenade Launcher" };
    const damage = { type: "cr ex", base: "4d" };
    const fired = (description: string, changes: object) => ({
      description,
      ...item,
      weapons: [{ damage, defaults: [skill], ...weapon, ...changes }],
    });
    const rows = [
      fired("Tube", {}),
      fired("Rocket", { defaults: [{ ...skill, modifier: -4 }] }),
      fired("Baton", { damage: { type: "cr", base: "2d" } }),
    ];
    const [acc, min, max] = figures;
    const note = words && expect.stringContaining(words);
    expect(catalogueOf(imported([library(...rows)]).scene)).toEqual({
      tube: { title: "Tube", damage: "4d cr ex", launcher: { acc, min, max }, note },
    });
  });

  it("is what defaults to Throwing and owes nothing to strength", () => {
    const damage = { type: "cr ex", base: "2d" };
    const by = (name: unknown) => ({ weapons: [{ damage, defaults: [{ type: "skill", name }] }] });
    const rows = [
      grenade("Shuriken", { type: "cut", st: "thr", base: "-1" }),
      grenade("Rocket", damage, by("Guns")),
      grenade("Egg", damage, by({ compare: "is", qualifier: "Throwing" })),
    ];
    expect(Object.keys(catalogueOf(imported([library(...rows)]).scene))).toEqual(["egg"]);
  });

  it("gets an id of its own, unless it is the same grenade again", () => {
    const egg = (base: string, tech_level: string) =>
      grenade("Egg", { type: "cr ex", base }, { tech_level });
    const { scene } = imported([library(egg("2d", "6"), egg("3d", "7"), egg("4d", "7"), M67, M67)]);
    expect(Object.keys(catalogueOf(scene))).toEqual(["egg-tl6", "egg-tl7", "egg-tl7-2", "m67"]);
  });

  it("never changes one of the ruleset's own", () => {
    const ids = Object.keys(
      gurps.grenades({ catalogue: {} } as Parameters<typeof gurps.grenades>[0]),
    );
    const { scene } = imported([
      library(...ids.map((id) => grenade(id, { type: "cr", base: "1d" }))),
    ]);
    expect(Object.keys(catalogueOf(scene))).toEqual(ids.map((id) => `${id}-2`));
  });
});
