import { stripVTControlCharacters } from "node:util";
import { describe, expect, it } from "vitest";
import { COIN, DUEL, duel, Folder, hasTerminal } from "./lobber.js";

const ASK = `throw duel.yaml ${COIN} --dice ask`;
const PROMPT = "1 to 6 > ";
const CTRL_C = "\x03";

describe("--dice ask, with piped answers", () => {
  it("prompts on stderr, and leaves stdout to the result", () => {
    const { status, stdout, stderr } = duel().runAlone(`${ASK} --json`, "4\r\n5\r\n");
    expect([status, JSON.parse(stdout).figures.bob.damage]).toEqual([0, 5]);
    expect(stderr).toMatch(
      /ann rolls 1d6: Toss. Needs 3 or more.[\s\S]*hits[\s\S]*bob rolls 1d6: Damage/,
    );
  });

  it("rolls on Enter and on auto, as the seed would have", async () => {
    const folder = new Folder();
    const { rolls } = await folder.json("throw sandbags --seed 3");
    expect((await folder.json("throw sandbags --seed 3 --dice ask", "\n\nAUTO\n")).rolls).toEqual(
      rolls,
    );
  });

  it("undoes the last roll", async () =>
    expect((await duel().json(ASK, "4\n5\nundo\n2\n")).figures.bob.damage).toBe(2));

  it("does not wait for more after the last roll", async () => {
    const session = duel().start(ASK);
    session.type("4\n5\n");
    expect(await session.status).toBe(0);
  });

  it("asks only for the rolls of --ask-for, and its hint holds the others' too", async () => {
    const folder = duel();
    const { stderr } = await folder.run(`${ASK} --ask-for red --seed 2`);
    const [, toss] = /--dice (\d),ask/.exec(stderr) ?? [];
    expect(stderr).toContain(`Rolls ${toss} (1d6): hits`);
    expect(stderr).not.toContain("ann rolls");
    const { rolls } = await folder.json(
      `${ASK.replace("ask", `${toss},ask`)} --ask-for red`,
      "2\n",
    );
    expect(rolls.map(({ by, total }) => `${by} ${total}`)).toEqual([`ann ${toss}`, "bob 2"]);
    expect((await folder.json(`${ASK} --ask-for reds`)).error.message).toContain(
      'Did you mean "red"?',
    );
  });

  it("shows what came before a refusal, with a hint that repeats it", async () => {
    const actions =
      "actions: [{ throw: { by: ann, at: bob } }, { throw: { by: ann, grenade: x, at: bob } }]";
    const folder = duel({ "duel.yaml": DUEL.replace(/throw:.*/, actions) });
    const { status, stdout, stderr } = await folder.run(`${ASK} --save game.yaml`, "4\n\n");
    const [, damage] = /Nothing was saved.*--dice 4,(\d),ask/.exec(stderr) ?? [];
    expect([status, stdout]).toEqual([3, expect.stringContaining(`${damage} damage`)]);
    const again = await folder.json(ASK.replace("ask", `4,${damage},ask`));
    expect([again.error.code, again.soFar.figures.bob.damage]).toEqual([
      "no-such-grenade",
      Number(damage),
    ]);
  });

  it("gives the dice so far at the end of input, and can go on from them", async () => {
    const folder = duel();
    const { status, stderr } = await folder.run(ASK, "4\n");
    expect([status, stderr]).toEqual([2, expect.stringContaining("--dice 4,ask")]);
    expect((await folder.json(ASK.replace("ask", "4,ask"), "2\n")).figures.bob.damage).toBe(2);
  });
});

if (!hasTerminal) console.warn("Skipped the tests in a real terminal: they need python3 with pty.");

describe.skipIf(!hasTerminal)("in a real terminal", () => {
  it("asks again after a mistyped or impossible roll, and undoes a roll", async () => {
    const session = duel().startInTerminal(ASK);
    for (const [keys, reply] of [
      ["undo", "nothing to undo"],
      ["four", '"four" is not a total'],
      ["7", "1d6 cannot come to 7"],
      ["3", "hits"],
      ["undo", "ann rolls 1d6: Toss"],
      ["6", "bob rolls 1d6: Damage"],
      ["2", "No more rolls"],
      ["undo", "Took back Damage: 2"],
      ["5", "No more rolls"],
      ["", "Dice: 6,5"],
    ] as const) {
      await session.see(" > ");
      session.type(`${keys}\n`);
      await session.see(reply);
    }
    expect(await session.status).toBe(0);
    const screen = stripVTControlCharacters(session.output);
    expect(screen).not.toBe(session.output);
    expect(screen.match(/Rolls 6 \(1d6\)/g)).toHaveLength(1);
    expect(screen).toMatch(/bob +red +down +5 damage/);
  });

  it("loses no dice on Ctrl-C", async () => {
    const session = duel().startInTerminal(ASK);
    for (const keys of ["4\n", CTRL_C]) {
      await session.see(PROMPT);
      session.type(keys);
    }
    expect(await session.status).toBe(130);
    expect(session.output).toContain("--dice 4,ask");
  });

  it("shows the progress of long work, and stops it on Ctrl-C", async () => {
    const session = new Folder().startInTerminal("odds sandbags --trials 100000000");
    await session.see("····");
    session.type(CTRL_C);
    expect(await session.status).toBe(130);
    expect(session.output).toMatch(/\[Klobber: stopped before it was done\s+$/);
  });
});
