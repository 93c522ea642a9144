import { describe, expect, it } from "vitest";
import { readDocument, withConfig, writeScene } from "../src/files/index.js";
import { parseScene, play, replay, resolve, squareAt } from "../src/index.js";
import { toy } from "./toy.js";

const map = "A....B";
const lob = (more = {}) => ({ throw: { by: "A", at: [5, 0], ...more } });
const fused = (fuse, more = {}) => lob({ rules: { toy: { fuse } }, ...more });
const run = (actions, dice, more = {}) => resolve({ map, actions, ...more }, toy, { dice });
const failure = (code, message = "") =>
  expect.objectContaining({ code, message: expect.stringContaining(message) });

describe("a throw", () => {
  it("is explained step by step", () => {
    const { events, assumptions, detonations } = resolve({ map, ...lob() }, toy, {
      dice: [2, 2, 4],
    });
    expect(events.map(({ type, figure, text }) => [type, figure, text])).toEqual([
      ["throw", "A", "A throws a grenade (frag) at [5, 0], 25 ft away."],
      ["roll", "A", "Throw. Needs 3 or more (Base 5, −2 for luck). Rolls 2 (1d6): misses."],
      ["roll", "A", "Scatter. Rolls 2 (1d4)."],
      ["flight", "A", "It comes to rest at [5, 2], 10 ft from the aim point."],
      ["detonation", undefined, "It goes off at [5, 2]."],
      ["roll", "B", "Damage. Rolls 4 (1d6)."],
      ["effect", "B", "Takes 4 damage: wounded."],
    ]);
    expect([detonations[0].at, assumptions.map(({ id }) => id), events[1].ref]).toEqual([
      [5, 2],
      ["hp"],
      "p. 1",
    ]);
  });
  it("lands on the aim point in a game with no deviation", () => {
    expect(
      resolve({ map, ...lob() }, { ...toy, deviation: undefined }, { dice: [1, 1] }).detonations[0]
        .at,
    ).toEqual([5, 0]);
  });
  it("needs no thrower, throw or line when placed", () => {
    expect(
      resolve({ map: "A.#*B", throw: { placed: true } }, toy, { dice: [6] }).figures.B.outcome,
    ).toBe("down");
  });
  it("reaches the thrower too", () =>
    expect(run([lob({ at: [2, 0] })], [6, 3]).figures.A.damage).toBe(3));
  it("is refused without a line", () =>
    expect(() => resolve({ map: "A#...B", ...lob() }, toy)).toThrow(failure("no-line", "2.5 ft")));
  it("lists the grenades there are", () =>
    expect(() => run([lob({ grenade: "emp" })])).toThrow(
      failure("no-such-grenade", "frag, fire, gas"),
    ));
  it("completes the start of a name", () =>
    expect(() => run([lob({ grenade: "incend" })])).toThrow('Did you mean "incendiary"'));
  it("needs a throw", () => expect(() => resolve({ map }, toy)).toThrow(failure("no-throw")));
  it("takes __proto__ as an id", () => {
    const figures = [{ id: "__proto__", at: [0, 0], team: "constructor" }];
    const result = resolve({ figures, throw: { placed: true, at: "__proto__" } }, toy, {
      dice: [2],
    });
    expect(Object.entries(result.figures).map(([id, { damage }]) => [id, damage])).toEqual([
      ["__proto__", 2],
    ]);
  });
});

describe("a sequence", () => {
  const door = { walls: [{ id: "d", from: [4.5, -9], to: [4.5, 9], kind: "door", open: true }] };
  const shut = { door: { id: "d", open: false } };

  it("goes off against whoever has moved by then", () => {
    const { figures, detonations } = run(
      [fused(2), { wait: 1 }, { move: { who: "B", to: [9, 0], posture: "prone" } }],
      [6],
    );
    expect([figures.B, detonations[0].round]).toEqual([
      expect.objectContaining({ damage: 0, at: [9, 0], posture: "prone" }),
      2,
    ]);
  });
  it("is too late for one who moves after the fuse", () =>
    expect(
      run([fused(1), { wait: 1 }, { move: { who: "B", to: [9, 0] } }], [6, 5]).figures.B.damage,
    ).toBe(5));
  it("is stopped by a door shut in time", () =>
    expect(run([fused(1, { at: [4, 0] }), shut], [6], door).figures.B.damage).toBe(0));
  it("will not shut a door on a figure", () => {
    expect(() => run([{ move: { who: "B", to: [4.5, 0] } }, shut], [], door)).toThrow(
      failure("door-blocked", "action 2"),
    );
  });
  it("will not shut one on a live grenade", () => {
    expect(() => run([fused(1, { at: [4.5, 0] }), shut], [6], door)).toThrow(
      failure("door-blocked", "grenade"),
    );
  });
  it("snaps beside a wall, not onto it", () => {
    const walls = [{ from: [8, -3], to: [8, 3] }];
    const actions = [
      { move: { who: "B", to: [7.6, 0] } },
      { throw: { placed: true, at: [8.4, 0] } },
    ];
    const { figures, detonations } = resolve(
      { map, walls, actions },
      { ...toy, snap: squareAt },
      { dice: [] },
    );
    expect([figures.B.at, detonations[0].at]).toEqual([
      [7, 0],
      [9, 0],
    ]);
  });
  it("resolves what falls due in the order thrown", () => {
    const { detonations } = run(
      [
        fused(2, { at: [20, 0] }),
        fused(3, { at: [30, 0] }),
        { wait: 1 },
        fused(1, { at: [40, 0] }),
      ],
      [6, 6, 6],
    );
    expect(detonations.map(({ at, round }) => [at[0], round])).toEqual([
      [20, 2],
      [40, 2],
      [30, 3],
    ]);
  });
  it("adds damage up, and skips the actions of one who is out", () => {
    const { figures, events } = run([lob(), lob(), lob({ by: "B", at: "A" })], [6, 3, 6, 3]);
    expect([figures.B.damage, figures.B.outcome, events.at(-1).type]).toEqual([
      6,
      "down",
      "skipped",
    ]);
  });
  it("lets a cloud act as each of its rounds ends, on whoever is there", () => {
    const { figures } = run(
      [lob({ grenade: "gas" }), { wait: 1 }, { add: { id: "C", at: [5, 1] } }],
      [6],
    );
    expect([figures.B.damage, figures.C.damage]).toEqual([2, 1]);
  });
  it("burns again next round, wherever the figure has gone", () => {
    expect(
      run([lob({ grenade: "incendiary" }), { move: { who: "B", to: [50, 0] } }], [6, 2, 3]).figures
        .B.damage,
    ).toBe(5);
  });
  it("counts a condition that has lapsed, and does not save it", () => {
    const stateAfter = (wait) =>
      play({ map, actions: [lob({ grenade: "flash" }), { wait }] }, toy, { dice: [6] });
    expect(stateAfter(1).after.figures[1].state).toEqual({
      outcome: "hindered",
      conditions: [{ name: "dazed", until: 2 }],
    });
    expect(stateAfter(2).after.figures[1].state).toBeUndefined();
    expect(stateAfter(2).result.figures.B).toMatchObject({
      outcome: "hindered",
      conditions: ["dazed"],
    });
  });
  it("resets counters by round and by reloading", () => {
    const far = lob({ at: [50, 0] });
    expect(() => run([far, far, far], ["auto"])).toThrow(failure("no-ap", "action 3"));
    expect(() => run([far, far, { wait: 1 }, far, far], ["auto"])).toThrow(failure("no-ammo"));
    expect(
      run([far, far, { wait: 1 }, far, { reload: "A" }, far], ["auto"]).detonations,
    ).toHaveLength(4);
  });
  it("reports a removed figure as it left, and ignores the dead", () => {
    const actions = [
      lob(),
      { remove: "B" },
      { add: { id: "C", at: [5, 0] } },
      { set: { who: "C", state: { outcome: "dead" } } },
      lob(),
    ];
    expect(run(actions, [6, 2, 6]).figures).toMatchObject({
      B: { damage: 2 },
      C: { outcome: "dead", damage: 0 },
    });
  });
  it.each([
    [[{ remove: "B" }, lob({ at: "B" })], "unknown-id", "removed"],
    [[lob({ by: "a" })], "unknown-id", 'Did you mean "A"'],
    [[{ add: { id: "B", at: [9, 9] } }], "duplicate-id", "B"],
    [[shut, lob({ at: [4.5, 0] })], "on-obstacle", "closed door"],
    [[lob({ at: "8, 0" })], "bad-value", "[8, 0]"],
    [[{ wait: 1, reload: "A" }], "bad-value", "both"],
  ])("refuses a bad one: %j", (actions, code, message) =>
    expect(() => run(actions, [], door)).toThrow(failure(code, message)),
  );
});

describe("a saved game", () => {
  const text = `# The cellar.
map: |
  A....B.C
figures:
  - id: B   # the guard
    rules: &tough { toy: { hp: 9 } }
  - { id: C, rules: *tough }
actions:
  # Now!
  - throw: { by: A, at: B, rules: { toy: { fuse: 2 } } }
  - move: { who: B, to: [4, 1] }
  - remove: C  # gone for help
`;
  const { after } = play(parseScene(text), toy, { dice: [6], wait: false });

  it.each(["yaml", "json"])("keeps every comment as %s, and reads back the same", (format) => {
    const saved = writeScene(after, { format, over: readDocument(text, "game.yaml") });
    for (const comment of ["The cellar.", "the guard", "Now!", "gone for help"])
      expect(saved).toContain(comment);
    expect(parseScene(saved)).toEqual(after);
  });
  it("goes on with its live grenade, and without those who left", () => {
    const { figures } = resolve(after, toy, { dice: [4] });
    expect(figures).toEqual({
      B: expect.objectContaining({ damage: 4, at: [4, 1] }),
      A: expect.objectContaining({ damage: 0 }),
    });
  });
  it("belongs to its ruleset", () => {
    expect(() => resolve(after, { ...toy, meta: { ...toy.meta, id: "other" } })).toThrow(
      failure("other-ruleset"),
    );
  });
  it("from a newer version says so first", () =>
    expect(() => parseScene({ version: 2, lasers: 1 })).toThrow(failure("newer-version")));
});

describe("replay", () => {
  const saved = () => JSON.parse(JSON.stringify(resolve({ map, ...lob() }, toy, { dice: [6, 3] })));
  const edited = (edit) => {
    const result = saved();
    edit(result);
    return () => replay(result, toy);
  };

  it("gives the saved result again", () =>
    expect(replay(saved(), toy)).toEqual({ ...saved(), confirmed: true }));
  it.each([
    [(result) => result.figures.B.damage++, "figures.B.damage is 4, but the rules give 3"],
    [(result) => result.rolls[0].total--, "events.1.text"],
    [(result) => result.rolls.pop(), "too few"],
    [(result) => result.events.pop(), "events"],
    [(result) => Object.assign(result.rolls[1], { faces: [2] }), "cannot come to"],
  ])("finds an edit: %s", (edit, message) =>
    expect(edited(edit)).toThrow(failure("replay-mismatch", message)),
  );
  it("finds an edit to the final state", () =>
    expect(edited((result) => result.state.round++)).toThrow("state.round is 2"));
  it("takes what it gave", () => expect(replay(replay(saved(), toy), toy).confirmed).toBe(true));

  const earlier = (edit) => {
    const { state: _, ...result } = { ...saved(), lobber: "0.1.0" };
    edit(result);
    return result;
  };
  it("confirms an earlier version's result, whatever its wording and its moves", () => {
    const result = earlier((result) => {
      result.events = [];
      result.figures.B.posture = "prone";
    });
    expect(replay(result, toy)).toEqual({ ...saved(), confirmed: true });
  });
  it.each([
    [(result) => result.figures.B.damage++, "figures.B.damage is 4, but the rules give 3"],
    [(result) => result.detonations[0].round++, "detonations.0.round is 2"],
    [(result) => result.rolls.pop(), "too few rolls: the rules go on to Damage (1d6)"],
    [
      (result) => Object.assign(result.rolls[1], { label: "Dive", dice: "3d6", total: 11 }),
      "roll 2 is Dive (3d6), but the rules ask for Damage (1d6)",
    ],
    [(result) => Object.assign(result.scene.throw, { grenade: "mine" }), "the rules refuse it"],
  ])("gives it back whole if the rules now differ: %s", (edit, message) => {
    const result = earlier(edit);
    const difference = expect.stringContaining(message);
    expect(replay(result, toy)).toEqual({ ...result, confirmed: false, difference });
  });
  it.each([{ lobber: "0.9.0" }, { ruleset: { id: "toy", version: "0.0.1" } }])(
    "is not so lenient with %j",
    (versions) => {
      const changed = edited((result) => Object.assign(result, versions).figures.B.damage++);
      expect(changed).toThrow(failure("replay-mismatch"));
    },
  );
});

describe("a faulty ruleset", () => {
  const affecting = (affect) => ({ ...toy, blast: { ...toy.blast, affect } });
  const endless = ({ dice }) => {
    for (;;) dice.roll("Again", "1d6");
  };
  it.each([
    [{ ...toy, throw: () => null.field }, "throw stage"],
    [{ ...toy, throw: async () => ({}) }, "cannot be async"],
    [{ ...toy, throw: endless }, "without end"],
    [{ ...toy, throw: ({ dice }) => dice.roll("Bad", "3x") }, "not dice notation"],
    [{ ...toy, deviation: () => ({ at: [Number.NaN, 0] }) }, "deviation stage"],
    [affecting(() => ({ damage: -1 })), "the damage -1"],
    [affecting(() => ({ dammage: 1 })), 'the key "dammage"'],
    [affecting(() => ({ outcome: "sad" })), "the outcome"],
    [affecting((_, __, { assume }) => assume("unlisted")), "meta.assumptions"],
    [
      {
        ...toy,
        throw: () => ({}),
        deviation: undefined,
        blast: { ...toy.blast, intercept: () => ({ throwBack: { by: "A", aim: [1, 0] } }) },
      },
      "without end",
    ],
  ])("is reported by name and stage (%#)", (ruleset, message) => {
    const fault = {
      kind: "fault",
      message: expect.stringMatching(new RegExp(`^the ruleset "toy" failed.*${message}`)),
    };
    expect(() => resolve({ map, ...lob() }, ruleset, { seed: "1" })).toThrow(
      expect.objectContaining(fault),
    );
  });
});

it("lays a scene over a config, keeping the order of its figures", () => {
  const config = {
    rules: { toy: { radius: 5, cards: {} } },
    figures: { B: { team: "red", rules: { toy: { hp: 2 } } }, absent: {} },
  };
  expect(withConfig({ map, rules: { toy: { radius: 1 } } }, config)).toEqual({
    map,
    rules: { toy: { radius: 1, cards: {} } },
    figures: [{ id: "A" }, { id: "B", team: "red", rules: { toy: { hp: 2 } } }],
  });
});
