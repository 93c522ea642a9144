import { describe, it } from "vitest";
import { casesFor } from "./cases.js";

// Each game's worked examples, and the rules around them, with every value worked by hand.

const low = (x) => ({ walls: [{ from: [x, -9], to: [x, 9], kind: "low" }] });
const hurt = (damage, outcome, conditions) => ({
  damage,
  outcome,
  ...(conditions && { conditions }),
});
const SAFE = { damage: 0, outcome: "unharmed" };

describe("dnd5e", async () => {
  const play = await casesFor("dnd5e", it);
  const pair = { b: { at: [8, 1] }, c: { at: [9, 4] } };
  const frag = { at: [6.5, 0.5], grenade: "frag" };
  play(
    "a save halves",
    { figures: pair, throw: frag, dice: [17, 14] },
    { b: hurt(8, "wounded"), c: SAFE },
  );
  play(
    "twice the hit points kill",
    { figures: pair, throw: frag, dice: [22, 13] },
    { b: hurt(22, "dead") },
  );
  play(
    "one short of that is down",
    { figures: pair, throw: frag, dice: [21, 13] },
    { b: hurt(21, "down") },
  );
  const fire = {
    thrower: { dex: 3 },
    figures: { b: { at: [3, 0] } },
    throw: { at: "b", grenade: "alchemists-fire" },
  };
  play("fire burns", { ...fire, dice: [3, 11] }, { b: hurt(3, "wounded", ["burning"]) });
  play("a save negates a flask", { ...fire, dice: [3, 12] }, { b: SAFE });
  play(
    "burning falls as a wait ends each round",
    { ...fire, wait: 2, dice: [3, 11, 4, 4] },
    { b: hurt(11, "down") },
  );
  play(
    "a low wall covers against a flask",
    { ...fire, scene: low(2.5), dice: [3, 10] },
    { b: SAFE },
  );
  play(
    "a point means the figure there",
    { ...fire, throw: { at: [3.2, 0.3], grenade: "acid" }, dice: [7, 1] },
    { b: hurt(7, "wounded") },
  );
  play("a flask needs a figure", {
    ...fire,
    throw: { at: [2, 0], grenade: "acid" },
    refused: "needs-target",
  });
  play("a flask cannot be placed", {
    ...fire,
    throw: { at: "b", grenade: "acid", placed: true },
    refused: "needs-target",
  });
  play("a cell is 5 ft whatever the scene says, and a refusal tells of it", {
    throw: { at: [30, 0] },
    scene: { cell: "1 ft" },
    refused: "out-of-range",
    says: ["counts each cell as 5 ft"],
  });
  play("a flask goes 20 ft", { ...fire, figures: { b: { at: [5, 4] } }, refused: "out-of-range" });
  const holy = { throw: { at: "b", grenade: "holy-water" }, dice: [9, 1] };
  play("holy water spares the living", { ...holy, figures: { b: { at: [4, 4] } } }, { b: SAFE });
  play(
    "and not the unholy",
    { ...holy, figures: { b: { at: [4, 4], unholy: true } } },
    { b: hurt(9, "wounded") },
  );
  play("a tie of corners goes toward the thrower", {
    throw: { at: [7, 3], grenade: "smoke" },
    lands: [6.5, 2.5],
  });
  play("60 ft is the 12th corner", {
    throw: { at: [11.5, 0.5], grenade: "smoke" },
    lands: [11.5, 0.5],
  });
  play("and the 13th is too far", {
    throw: { at: [12.5, 0.5], grenade: "smoke" },
    refused: "out-of-range",
  });
  play("a launcher goes farther", {
    throw: { at: [99.5, 0.5], grenade: "smoke", delivery: "launcher" },
    lands: [99.5, 0.5],
  });
  play("but takes no dynamite", {
    throw: { at: [5.5, 0.5], grenade: "dynamite", delivery: "launcher" },
    refused: "no-such-delivery",
  });
  play(
    "cover adds 2",
    { figures: pair, throw: frag, scene: low(7), dice: [17, 12] },
    { b: hurt(8, "wounded") },
  );
  play(
    "the surprised do not roll",
    { figures: { b: { at: [8, 1], reacts: false, diesAtZero: true } }, throw: frag, dice: [11] },
    { b: hurt(11, "dead") },
  );
  play(
    "what is left of the hit points counts toward death",
    { figures: { b: { at: [8, 1], state: { damage: 9 } } }, throw: frag, dice: [13, 1] },
    { b: hurt(22, "dead") },
  );
});

describe("pf2e", async () => {
  const play = await casesFor("pf2e", it);
  const figures = { b: { at: [9, 0], ac: 16, hp: 30 }, c: { at: [10, 1] }, d: { at: [11, 0] } };
  const bomb = (grenade, more = {}) => ({
    thrower: { attack: 7 },
    figures,
    throw: { at: "b", grenade, grade: 2, ...more },
  });
  const fire = bomb("alchemists-fire");
  const burning = (damage, each) => ({
    damage,
    conditions: ["persistent-fire"],
    details: { "persistent-fire": [each] },
  });
  play(
    "a success",
    { ...fire, dice: [12, 9] },
    { b: burning(11, "2"), c: hurt(2, "wounded"), d: SAFE },
  );
  play(
    "a critical doubles all but splash",
    { ...fire, dice: [20, 9] },
    { b: burning(20, "4"), c: hurt(2, "wounded") },
  );
  play(
    "a failure splashes the target",
    { ...fire, dice: [11], says: ["It misses, but still lands on the aim point"] },
    { b: hurt(2, "wounded", []), c: SAFE },
  );
  play(
    "and, by option, neighbours",
    { ...fire, options: { splashOnMiss: true }, dice: [11] },
    { c: hurt(2, "wounded") },
  );
  play("10 under is nothing", { ...fire, dice: [2] }, { b: SAFE, c: SAFE });
  play(
    "a bomb with no dice splashes",
    { ...bomb("acid-flask"), dice: [12] },
    { b: hurt(3, "wounded"), c: hurt(2, "wounded") },
  );
  play(
    "a critical doubles acid's dice",
    { ...bomb("acid-flask"), wait: 2, dice: [20, 7, 15] },
    { b: hurt(4 + 14, "wounded") },
  );
  play(
    "a flat check of 14 does not end it",
    { ...fire, wait: 2, dice: [12, 9, 14, 1] },
    { b: burning(15, "2") },
  );
  play(
    "it falls ten times at most",
    { ...fire, wait: 12, dice: [12, 2, ...Array(10).fill(1)] },
    { b: hurt(24, "wounded") },
  );
  play(
    "the higher persistent damage stays",
    {
      ...fire,
      after: [{ throw: { by: "a", at: "b", grenade: "frag" } }, { wait: 1 }],
      dice: [12, 2, 13, 1, 1],
    },
    { b: burning(4 + 2 + 2, "2") },
  );
  play(
    "a prone target is 2 easier",
    { ...fire, figures: { b: { ...figures.b, posture: "prone" } }, dice: [10, 9] },
    { b: { damage: 11 } },
  );
  play("a low wall is 2 harder", { ...fire, scene: low(8.5), dice: [13] }, { b: { damage: 2 } });
  play(
    "an empty square has AC 10",
    { ...bomb("frag", { at: [9, 1] }), dice: [6, 9] },
    { b: hurt(2, "wounded", []), c: { damage: 2 } },
  );
  play(
    "a placed bomb succeeds",
    { ...bomb("frag", { at: [9, 0], placed: true }), dice: [9] },
    { b: burning(11, "2") },
  );
  play(
    "one who steps off a bomb with a fuse is only splashed",
    {
      ...bomb("frag", { placed: true, fuse: 1 }),
      after: [{ move: { who: "b", to: [8, 0] } }],
      dice: [9],
    },
    { b: hurt(2, "wounded", []) },
  );
  play("120 ft is the longest", { ...bomb("frag", { at: [25, 0] }), refused: "out-of-range" });
  play(
    "a blasting stone deafens within 10 ft",
    { ...bomb("blasting-stone"), dice: [12, 5, 13, 12, 1] },
    { b: hurt(7, "wounded", []), c: hurt(2, "wounded", ["deafened"]), d: hurt(0, "hindered") },
  );
  play(
    "the damage is rolled before the save of a neighbour who is listed first",
    {
      figures: { b: { at: [2, 0] } },
      throw: { at: "b", grenade: "blasting-stone" },
      dice: [12, 3, 9, 10],
      rolls: ["Throw", "Damage", "Fortitude save", "Fortitude save"],
    },
    { a: hurt(0, "hindered", ["deafened"]), b: hurt(4, "wounded", []) },
  );
  const known = {
    thrower: { attack: 7 },
    figures: { b: { at: [3, 0], ac: 16, hp: 30 } },
    dice: [12, 5],
  };
  play("a generic frag is only assumed to be alchemist's fire", {
    ...known,
    throw: { at: "b", grenade: "frag" },
    assumptions: ["kind-frag"],
  });
  play("a bomb thrown by its own name is not", {
    ...known,
    throw: { at: "b", grenade: "alchemists-fire" },
    assumptions: [],
  });
  play("nor is a kind that a house rule gives", {
    ...known,
    throw: { at: "b", grenade: "frag" },
    options: { house: { kinds: { frag: "bottled-lightning" } } },
    assumptions: [],
  });
  play(
    "twice the hit points kill",
    { ...fire, figures: { b: { ...figures.b, hp: 10 } }, dice: [20, 9] },
    { b: hurt(20, "dead") },
  );
});

describe("starfinder", async () => {
  const play = await casesFor("starfinder", it);
  const thrown = (grenade, b, grade = 2) => ({
    thrower: { attack: 3, dex: 2 },
    figures: b ? { b: { at: [10, 1], reflex: 2, ...b } } : {},
    throw: { at: [9.5, 0.5], grenade, grade },
  });
  play(
    "a 6 hits at 50 ft, with DC 10",
    {
      ...thrown("frag", {}),
      dice: [6, 7, 8],
      lands: [9.5, 0.5],
      says: ["50 ft", "Needs 8 or more"],
    },
    { b: hurt(3, "wounded") },
  );
  play("a miss goes by the compass", { ...thrown("frag"), dice: [5, 3, 2, 7], lands: [9.5, -1.5] });
  play("a diagonal step counts one", { ...thrown("frag"), dice: [5, 6, 2, 7], lands: [11.5, 2.5] });
  play(
    "a critical adds a roll before the save",
    { ...thrown("frag", {}), dice: [20, 7, 6, 8] },
    { b: hurt(6, "wounded") },
  );
  play(
    "for the closest alone",
    {
      ...thrown("frag"),
      figures: { c: { at: [11, 1] }, b: { at: [10, 1] }, d: { at: [9, 0] } },
      dice: [20, 7, 6, 2, 2, 2],
    },
    { b: hurt(13, "down"), c: { damage: 7 }, d: { damage: 7 } },
  );
  play(
    "a natural 20 that totals under 5 only hits",
    { ...thrown("frag", {}), thrower: { attack: -20 }, dice: [20, 7, 1] },
    { b: { damage: 7 } },
  );
  play("not being proficient costs 4", {
    ...thrown("frag"),
    thrower: { attack: 3, proficient: false },
    dice: [9, 1, 1, 7],
    lands: [8.5, 0.5],
  });
  play(
    "a placed grenade has neither Dexterity nor penalties",
    {
      ...thrown("frag", {}),
      throw: { at: [9.5, 0.5], placed: true, grade: 2, penalty: 3 },
      dice: [7, 9],
    },
    { b: { damage: 7 } },
  );
  play(
    "a low wall near the figure covers",
    { ...thrown("frag", { at: [12, 1] }), scene: low(11.5), dice: [6, 7, 6] },
    { b: { damage: 3 } },
  );
  play(
    "one near the grenade does not",
    { ...thrown("frag", { at: [12, 1] }), scene: low(10.5), dice: [6, 7, 6] },
    { b: { damage: 7 } },
  );
  play(
    "stamina goes first",
    { ...thrown("frag", { hp: 5, stamina: 3 }), dice: [6, 12, 2] },
    { b: hurt(12, "down") },
  );
  play(
    "an excess of the hit points kills",
    { ...thrown("frag", { hp: 5, stamina: 2 }), dice: [6, 12, 2] },
    { b: hurt(12, "dead") },
  );
  play(
    "a flash blinds",
    { ...thrown("flash", {}), dice: [6, 2, 3], says: ["blinded through round 3"] },
    { b: hurt(0, "hindered", ["blinded"]) },
  );
  play(
    "a concussion knocks prone",
    { ...thrown("concussion", {}, 1), dice: [6, 2] },
    { b: { ...SAFE, posture: "prone" } },
  );
  play(
    "burning gets 2 easier to end each round",
    { ...thrown("incendiary", { hp: 40 }), wait: 3, dice: [6, 5, 2, 4, 11, 4, 10] },
    { b: { damage: 13 } },
  );
  play(
    "fires run separately",
    {
      ...thrown("incendiary", { hp: 40 }),
      after: [{ throw: { by: "a", at: [9.5, 0.5], grenade: "incendiary" } }, { wait: 2 }],
      dice: [6, 5, 2, 6, 1, 2, 6, 20, 3, 1, 4, 1],
    },
    { b: hurt(5 + 1 + 6 + 3 + 4, "wounded", ["burning"]) },
  );
  play(
    "smoke gets 1 harder with each save",
    { ...thrown("smoke", {}), dice: [6, 13, 14, 15, 16, 17, 18, 19, 20, 20, 20] },
    { b: SAFE },
  );
  play(
    "and chokes on a failure",
    { ...thrown("smoke", {}), dice: [6, 13, 13, ...Array(8).fill(20)] },
    { b: hurt(0, "hindered") },
  );
  play(
    "unless armour is sealed",
    { ...thrown("smoke", { armor: "light" }), dice: [6] },
    { b: SAFE },
  );
});

describe("d20modern", async () => {
  const play = await casesFor("d20modern", it);
  const thrown = (grenade, b, at = [5, 0]) => ({
    thrower: { attack: 3 },
    figures: b ? { b: { at: [6, 0], ...b } } : {},
    throw: { at, grenade },
  });
  play("a hit lands on a corner", { ...thrown("smoke"), dice: [11, 2], lands: [5.5, 0.5] });
  play("a miss within three increments", { ...thrown("smoke"), dice: [10, 6], lands: [4.5, -1.5] });
  play("a miss at four", {
    ...thrown("smoke", undefined, [0, 7]),
    dice: [12, 1],
    lands: [-0.5, 9.5],
  });
  play("one increment needs no roll", {
    ...thrown("smoke", undefined, [2, 0]),
    dice: [4],
    lands: [1.5, -0.5],
  });
  play(
    "massive damage",
    { ...thrown("frag", { hp: 20 }), dice: [11, 2, 14, 9, 12] },
    { b: hurt(14, "down") },
  );
  play(
    "can be saved against",
    { ...thrown("frag", { hp: 20 }), dice: [11, 2, 14, 9, 14] },
    { b: hurt(14, "wounded") },
  );
  play(
    "and leaves it 9 from death",
    {
      ...thrown("frag", { hp: 40 }),
      after: [{ throw: { placed: true, at: [6, 0], grenade: "dynamite" } }],
      dice: [11, 2, 14, 9, 12, 9],
    },
    { b: hurt(23, "dead") },
  );
  play("−10 is dead", { ...thrown("frag", {}), dice: [11, 2, 20, 9] }, { b: hurt(20, "dead") });
  const launched = (at) => ({
    throw: { at, delivery: "launcher" },
    figures: { b: { at: [12, 0] }, c: { at: [13, 0] } },
  });
  play(
    "a launched frag is smaller",
    { ...launched([10, 0]), dice: [2, 3, 1] },
    { b: hurt(3, "wounded"), c: SAFE },
  );
  play("and cannot go under 40 ft", { ...launched([7, 0]), refused: "out-of-range" });
  play(
    "phosphorus burns until a save is made",
    { ...thrown("white-phosphorus", { hp: 30 }), wait: 2, dice: [11, 2, 6, 20, 4, 13, 5, 14] },
    { b: { damage: 3 + 4 + 5 } },
  );
  play(
    "afterburn and burning are two hits, so neither is massive",
    { ...thrown("white-phosphorus", { hp: 30, con: 8 }), wait: 1, dice: [11, 2, 6, 20, 5, 2, 5] },
    { b: hurt(3 + 5 + 5, "wounded") },
  );
  play(
    "one whom afterburn puts down makes no save",
    {
      ...thrown("white-phosphorus", { hp: 8 }),
      wait: 1,
      dice: [11, 2, 6, 20, 5, 2],
      rolls: ["Throw", "Scatter", "Damage", "Reflex save", "Afterburn", "Burning"],
    },
    { b: hurt(3 + 5 + 2, "down") },
  );
  const phosphorus = { throw: { placed: true, at: [6, 0], grenade: "white-phosphorus" } };
  play(
    "a second hit has its own afterburn",
    {
      ...thrown("white-phosphorus", { hp: 40 }),
      after: [{ wait: 1 }, phosphorus, { wait: 1 }],
      dice: [11, 2, 6, 20, 4, 2, 1, 4, 20, 6, 20],
    },
    { b: { damage: 3 + 4 + 1 + 2 + 6 } },
  );
  play(
    "but only as a wait ends a round",
    { ...thrown("white-phosphorus", {}), dice: [11, 2, 6, 20] },
    { b: { damage: 3 } },
  );
  play(
    "gas spreads, and is saved against until failed",
    { ...thrown("tear-gas", { at: [8, 0] }), dice: [11, 2, 14, 13] },
    { b: hurt(0, "hindered", ["nauseated"]) },
  );
  play(
    "nausea lasts 1d6 rounds after leaving",
    {
      ...thrown("tear-gas", {}),
      after: [{ wait: 2 }, { move: { who: "b", to: [20, 0] } }, { wait: 1 }],
      dice: [11, 2, 2, 3],
      says: ["Rounds still nauseated"],
    },
    { b: hurt(0, "hindered") },
  );
  const molotov = {
    thrower: { attack: 3 },
    figures: { b: { at: [2, 0], hp: 20 }, c: { at: [3, 1] } },
    throw: { at: "b", grenade: "molotov" },
  };
  play(
    "a Molotov always rolls at a figure",
    { ...molotov, dice: [10, 4], lands: [2, 0] },
    { b: hurt(4, "wounded", ["afterburn", "smouldering"]), c: hurt(1, "wounded", []) },
  );
  play("a confirmed 20 makes 2d6", { ...molotov, dice: [20, 10, 11] }, { b: { damage: 11 } });
  play(
    "an unconfirmed one does not",
    { ...molotov, dice: [20, 9, 6], rolls: ["Throw", "Confirmation", "Damage"] },
    { b: { damage: 6 } },
  );
  play(
    "a miss deviates and deals 1",
    { ...molotov, dice: [9, 1], lands: [3.5, 0.5] },
    { b: SAFE, c: hurt(1, "wounded") },
  );
  play(
    "so does one at a point",
    { ...molotov, throw: { at: [2, 0], grenade: "molotov" }, dice: [2] },
    { b: hurt(1, "wounded", []), c: { damage: 1 } },
  );
});

describe("cepheus", async () => {
  const play = await casesFor("cepheus", it);
  const far = { thrower: { athletics: 1, dexterity: 9 }, throw: { at: [20, 0] }, dice: [6, 3] };
  play("a miss goes 6 m and the margin", { ...far, lands: [20, 8] });
  play("or by the signed Effect", { ...far, options: { scatter: "signed" }, lands: [20, 4] });
  play("50 m is the longest", { throw: { at: [51, 0] }, refused: "out-of-range" });
  const near = (b, grenade = "frag", x = 22) => ({
    figures: { b: { at: [x, 0], ...b } },
    throw: { at: [20, 0], placed: true, grenade },
  });
  play(
    "a dive halves before armour",
    { ...near({ armor: 5 }), dice: [19] },
    { b: { ...hurt(4, "wounded"), posture: "prone" } },
  );
  play(
    "two scores at 0 is down",
    { ...near({ reaction: "none" }), dice: [19] },
    { b: hurt(19, "down") },
  );
  play("three is dead", { ...near({ reacts: false }), dice: [21] }, { b: hurt(21, "dead") });
  play(
    "the prone cannot dodge",
    { ...near({ posture: "prone", reaction: "dodge" }), dice: [13] },
    { b: hurt(13, "wounded") },
  );
  play(
    "the second ring is 3d6",
    { ...near({}, "frag", 26), dice: [3], says: ["(3d6)"] },
    { b: { damage: 1 } },
  );
  play(
    "the third is 1d6",
    { ...near({}, "frag", 29), dice: [2], says: ["(1d6)"] },
    { b: { damage: 1 } },
  );
  const stun = near({ armor: 5, reaction: "dodge" }, "stun");
  play(
    "a stun knocks out with no damage",
    { ...stun, dice: [11, 4, 9] },
    { b: hurt(0, "down", ["unconscious"]) },
  );
  play("unless the check makes 8", { ...stun, dice: [11, 4, 10] }, { b: SAFE });
  play("and nothing left needs no check", { ...stun, dice: [9, 4] }, { b: SAFE });
  play(
    "smoke lasts 1d6 × 3 rounds",
    { ...near({}, "smoke"), dice: [2], says: ["for 6 rounds"] },
    { b: SAFE },
  );
});

describe("cwn", async () => {
  const play = await casesFor("cwn", it);
  play("a miss goes by the clock", {
    thrower: { attackBonus: 3 },
    throw: { at: [18, 0] },
    dice: [8, 9, 4],
    lands: [18, -4],
  });
  play("a launcher has no penalty at 150 m", {
    throw: { at: [150, 0], delivery: "launcher" },
    dice: [9],
    lands: [150, 0],
  });
  const near = (b, grenade = "frag") => ({
    figures: { b: { at: [22, 0], ...b } },
    throw: { at: [20, 0], placed: true, grenade },
  });
  const armoured = near({ traumaTarget: 7, meleeAc: 15, soak: 5 });
  play(
    "trauma, save, armour class, soak",
    { ...armoured, dice: [9, 7, 15] },
    { b: hurt(3, "wounded") },
  );
  play("losing only soak is no wound", { ...armoured, dice: [6, 1, 1] }, { b: SAFE });
  play(
    "soak is used up",
    { ...armoured, after: [{ throw: { at: [20, 0], placed: true } }], dice: [4, 1, 1, 7, 1, 1] },
    { b: hurt(4, "wounded") },
  );
  play(
    "the surprised fail with no roll",
    { ...near({ reacts: false }), dice: [12, 8] },
    { b: hurt(24, "down") },
  );
  play(
    "gas ignores armour",
    { ...near({ armor: "heavy", hp: 3 }, "gas"), dice: [7, 14] },
    { b: hurt(3, "down") },
  );
  play("a mask does not roll", near({ gasMask: true }, "gas"), { b: SAFE });
  play(
    "a flash dazzles even the surprised by a roll",
    { ...near({ reacts: false }, "flashbang"), dice: [13, 2], says: ["dazzled through round 2"] },
    { b: hurt(0, "hindered") },
  );
});

describe("savage", async () => {
  const play = await casesFor("savage", it);
  play("scatter is at most half the throw", {
    throw: { at: [7, 0] },
    dice: [5, 12, 4],
    lands: [10.5, 0],
  });
  play(
    "a raise adds a die",
    {
      thrower: { wildCard: true },
      figures: { b: { at: [4, 0], armor: 2 } },
      throw: { at: [4, 0] },
      dice: [3, 9, 5, 8],
    },
    { b: hurt(0, "hindered", ["shaken"]) },
  );
  const near = (b, grenade = "frag", x = 21) => ({
    figures: { b: { at: [x, 0], ...b } },
    throw: { at: [20, 0], placed: true, grenade },
  });
  const hero = near({ wildCard: true, toughness: 5 });
  play("four Wounds are down", { ...hero, dice: [2, 4, 22, 1, 3] }, { b: hurt(4, "down") });
  play("and two ones on Vigor dead", { ...hero, dice: [2, 4, 22, 1, 1] }, { b: hurt(4, "dead") });
  play("three are not", { ...hero, dice: [2, 4, 20] }, { b: hurt(3, "wounded", ["shaken"]) });
  play("the Wild Die evades", { ...hero, dice: [2, 7], says: ["Agility, Wild Die"] }, { b: SAFE });
  play(
    "damage under Toughness does nothing",
    { ...hero, dice: [2, 4, 4], says: ["4 falls short of 5 (toughness and armour)"] },
    { b: SAFE },
  );
  play(
    "Wounds come off a roll",
    { ...near({ wildCard: true, state: { damage: 2 } }), dice: [7, 7, 4] },
    { b: hurt(2, "wounded", []) },
  );
  play("an Extra takes one Wound", { ...near({}), dice: [1, 40] }, { b: hurt(1, "down") });
  play(
    "shaken twice is a Wound",
    { ...near({ state: { conditions: ["shaken"] } }), dice: [1, 5] },
    { b: hurt(1, "down") },
  );
  play("touching the template is enough", { ...near({}, "frag", 22.5), dice: [7] }, { b: SAFE });
  play("but no more", near({}, "frag", 22.6), { b: SAFE });
  play(
    "a stun is a Vigor roll",
    { ...near({}, "stun"), dice: [1, 3], assumptions: ["grenades", "stats"] },
    { b: hurt(0, "hindered", ["stunned"]) },
  );
  play("an inch can be another length", {
    throw: { at: [41, 0] },
    options: { inch: "4 yd" },
    refused: "out-of-range",
    says: ['20.5"'],
  });
});
