import { advance, type Chance, type Effect, type Ruleset, refuse, z } from "@lobber/core";
import { changed, type Sound, sound, withBlast } from "./sound.js";

type Broken = [fault: string, check: string, says: RegExp, ruleset: Ruleset];

const nonsense = (effect: object): Effect<Sound> => effect;
const throwingWhen = (when: (context: Parameters<typeof sound.throw>[0]) => boolean): Ruleset =>
  changed({
    throw(context) {
      if (when(context)) throw new Error("oops");
      return sound.throw(context);
    },
  });

let calls = 0;
let lastRoll = 0;
let sides = 6;
let bonus = 0;
const cards = { frag: { dice: "1d6" } };
const hiddenDie = (_: null, { dice }: Chance): number => dice.roll("Damage", `1d${sides}`);
const hiddenBonus = (_: null, { dice }: Chance): number => dice.roll("Damage", "1d2") + bonus;
const wound = (_: null, { dice }: Chance): { damage: number } => ({
  damage: dice.roll("Damage", "1d6"),
});

export const BROKEN: Broken[] = [
  ["no blast", "shape", /give it a blast/, { ...sound, blast: undefined } as never],
  [
    "a required stat",
    "shape",
    /schemas.figure must be optional/,
    changed({ schemas: { figure: z.object({ tough: z.boolean().describe("Needed") }) } }),
  ],
  [
    "an alias of nothing",
    "shape",
    /"frag" is neither/,
    changed({ grenades: () => ({ frag: "x" }) }),
  ],
  [
    "options with no description",
    "descriptions",
    /options.mode, options.house.wild$/,
    changed({
      schemas: {
        options: z.object({
          mode: z.enum(["plain", "odd"]).default("plain"),
          house: z.object({ wild: z.boolean() }).default({ wild: false }).describe("Rules"),
        }),
      },
    }),
  ],
  [
    "refusing everything",
    "playable",
    /refused every throw, such as .*: never/,
    changed({ throw: () => refuse("no", "never") }),
  ],
  [
    "refusing one of its deliveries",
    "playable",
    /refused every throw by launcher/,
    changed({ throw: ({ delivery }) => (delivery === "hand" ? {} : refuse("no", "never")) }),
  ],
  ["harming nobody", "playable", /no grenade did anything/, withBlast({ expose: () => undefined })],
  ["failing for one grenade", "stages", /oops.*heavy/, throwingWhen((c) => c.grenade === "heavy")],
  [
    "failing for one delivery",
    "stages",
    /oops.*launcher/,
    throwingWhen((c) => c.delivery === "launcher"),
  ],
  [
    "failing for an enumerated option",
    "stages",
    /throw stage: oops.*options.mode=odd/,
    throwingWhen((c) => c.options.mode === "odd"),
  ],
  [
    "failing for a nested option",
    "stages",
    /options.house.wild=true/,
    throwingWhen((c) => c.options.house.wild),
  ],
  ["failing for a declaration", "stages", /throw.lob=true/, throwingWhen((c) => c.declared.lob)],
  ["failing for a stat", "stages", /figure.tough=true/, throwingWhen((c) => c.thrower.stats.tough)],
  [
    "failing on one roll in ten thousand",
    "stages",
    /the damage -1/,
    withBlast({
      affect: (_f, _e, { dice }) => ({ damage: dice.roll("D", "4d10", (r) => (r > 4 ? 1 : -1)) }),
    }),
  ],
  ["a misspelt key", "stages", /"dammage"/, withBlast({ affect: () => nonsense({ dammage: 1 }) })],
  [
    "an unlisted condition",
    "stages",
    /"sooty", which is not among/,
    withBlast({ affect: () => ({ conditions: [{ name: "sooty" }] }) }),
  ],
  [
    "rolling without end",
    "stages",
    /rolls without end/,
    changed({
      throw({ dice }) {
        for (;;) dice.roll("Again", "1d6");
      },
    }),
  ],
  [
    "randomness that seldom shows",
    "repeatable",
    /affect calls Math.random/,
    withBlast({ affect: () => ({ damage: Math.random() < 1e-9 ? 2 : 1 }) }),
  ],
  [
    "other randomness",
    "repeatable",
    /affect did something else/,
    withBlast({ affect: () => ({ damage: crypto.getRandomValues(new Uint8Array(1))[0] }) }),
  ],
  [
    "a count of calls",
    "repeatable",
    /affect did something else/,
    withBlast({ affect: () => ({ damage: 1 + (calls++ % 3) }) }),
  ],
  [
    "a variable shared by two stages",
    "repeatable",
    /affect did something else/,
    changed({
      throw({ dice }) {
        lastRoll = dice.roll("Throw", "1d6");
        return {};
      },
      blast: { ...sound.blast, affect: () => ({ damage: lastRoll }) },
    }),
  ],
  [
    "changing a figure",
    "inputs",
    /affect changed its first argument/,
    withBlast({
      affect: ({ state }) => ({ damage: Object.assign(state, { damage: 3 }).damage }),
    }),
  ],
  [
    "sorting the figures in place",
    "inputs",
    /intercept changed its figures/,
    withBlast({ intercept: ({ figures }) => void (figures as unknown[]).reverse() }),
  ],
  [
    "changing a card",
    "inputs",
    /throw changed its card/,
    changed({
      grenades: () => cards,
      throw: ({ card }) => ({ carry: Object.assign(card, { used: 1 }).used }),
    }),
  ],
  [
    "carrying a Set",
    "json",
    /throw returned an instance of Set at carry/,
    changed({ throw: () => ({ carry: new Set() }) }),
  ],
  [
    "exposing to Infinity",
    "json",
    /expose returned Infinity at range/,
    withBlast({ expose: () => ({ range: Infinity }), affect: () => ({ damage: 1 }) }),
  ],
  [
    "a carry that its own schema rejects",
    "json",
    /saved with it cannot be read/,
    changed({
      schemas: { ...sound.schemas, carry: z.boolean() },
      throw: () => ({ carry: [1], fuse: 2 }),
    }),
  ],
  [
    "damage that depends on the log",
    "log",
    /^affect/,
    withBlast({ affect: (_f, _e, { log }) => ({ damage: log ? 2 : 1 }) }),
  ],
  [
    "a roll inside a note",
    "log",
    /^affect/,
    withBlast({
      affect(_f, _e, { log, dice }) {
        log?.note(`It is ${dice.roll("Colour", "1d6")}.`);
        return { damage: 1 };
      },
    }),
  ],
  [
    "a reading that leaks the roll",
    "dice",
    /side effect/,
    withBlast({
      affect(_f, _e, { dice }) {
        let damage = 0;
        dice.roll("Damage", "1d6", (roll) => {
          damage = roll;
          return roll > 3;
        });
        return { damage };
      },
    }),
  ],
  [
    "a block that rolls the outer dice",
    "dice",
    /rolls the dice of the code around it/,
    withBlast({
      affect: (_f, _e, { dice }) => ({ damage: dice.block(() => dice.roll("D", "1d6"), null) }),
    }),
  ],
  [
    "a block whose arguments are not JSON",
    "dice",
    /given must be JSON, and has an instance of Map/,
    withBlast({
      affect: (_f, _e, { dice }) => ({ damage: dice.block((map) => map.size, new Map([[1, 1]])) }),
    }),
  ],
  [
    "a block that reads more than its arguments",
    "dice",
    /hiddenBonus gave two results/,
    withBlast({
      affect({ armor }, _e, { dice }) {
        bonus = armor === "none" ? 2 : 0;
        return { damage: dice.block(hiddenBonus, null) };
      },
    }),
  ],
  [
    "changing what a block gave",
    "dice",
    /what the block wound gave changed afterwards/,
    withBlast({
      affect(_f, _e, { dice }) {
        const effect = dice.block(wound, null);
        effect.damage += 1;
        return effect;
      },
    }),
  ],
  [
    "a fold that changes its state",
    "dice",
    /was given changed afterwards/,
    withBlast({
      affect: (_f, _e, { dice }) =>
        dice.fold(
          (state) => Object.assign(state, { damage: state.damage + 1 }),
          2,
          { damage: 0 },
          0,
        ),
    }),
  ],
  [
    "scatter that ignores walls",
    "walls",
    /not inside the walls/,
    changed({ deviation: ({ aim, heading }) => ({ at: advance(aim, heading, 3) }) }),
  ],
  [
    "scatter through walls after a throw that needs no line",
    "walls",
    /not inside the walls/,
    changed({
      needsLine: () => false,
      deviation: ({ aim, heading }) => ({ at: advance(aim, heading, 3) }),
    }),
  ],
  [
    "scatter along a blast line",
    "walls",
    /not inside the windows/,
    changed({
      deviation: ({ aim, heading, board }) => ({ at: board.slide("blast", aim, heading, 3) }),
    }),
  ],
  [
    "a leak on one roll in a million",
    "walls",
    /not inside/,
    changed({
      deviation: ({ aim, heading, dice }) => ({
        at: advance(
          aim,
          heading,
          dice.roll("Fluke", "6d10", (roll) => (roll === 6 ? 3 : 0)),
        ),
      }),
    }),
  ],
  [
    "a block whose die is hidden from exact odds",
    "odds",
    /by exact odds, but .* in \d+ plays/,
    withBlast({
      affect({ armor }, _e, { dice }) {
        sides = armor === "none" ? 6 : 4;
        return { damage: dice.block(hiddenDie, null) };
      },
    }),
  ],
  [
    "a misspelt stage",
    "names",
    /"deviaton" is not a part of a ruleset.*Did you mean "deviation"/,
    Object.assign(changed({}), { deviaton: () => ({ at: [0, 0] }) }),
  ],
  [
    "a tick that keeps count by itself",
    "repeatable",
    /tick did something else/,
    changed({ tick: () => ({ carry: bonus++ }) }),
  ],
  [
    "an upkeep with a condition that is not listed",
    "stages",
    /upkeep gave "sore"/,
    changed({ upkeep: () => ({ conditions: [{ name: "sore" }] }) }),
  ],
  [
    "a breach that uses Math.random",
    "repeatable",
    /breach.affect calls Math.random/,
    withBlast({ breach: { expose: () => 1, affect: () => ({ damage: Math.random() }) } }),
  ],
  [
    "a block that reads more than its arguments, in a cloud alone",
    "odds",
    /by exact odds/,
    withBlast({
      linger: ({ grenade }) =>
        grenade === "heavy" ? { label: "gas", radius: 1, rounds: 2 } : undefined,
      expose: ({ id }, { lingering }) => (lingering && id !== "thrower" ? id : undefined),
      affect(_f, id, { dice }) {
        sides = id === "target" ? 6 : 3;
        return { damage: dice.block(hiddenDie, null) };
      },
    }),
  ],
];
