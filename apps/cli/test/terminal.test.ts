import { stripVTControlCharacters } from "node:util";
import { describe, expect, it } from "vitest";
import { COIN, duel, Folder, hasTerminal } from "./lobber.js";

const ASK = `throw duel.yaml ${COIN} --dice ask`;
const PROMPT = "1 to 6 > ";
const CTRL_C = "\x03";

describe("--dice ask, with piped answers", () => {
  it("prompts on stderr, and leaves stdout to the result", () => {
    const { status, stdout, stderr } = duel().run(`${ASK} --json`, "4\r\n5\r\n");
    expect([status, JSON.parse(stdout).figures.bob.damage]).toEqual([0, 5]);
    expect(stderr).toMatch(
      /ann rolls 1d6: Toss. Needs 3 or more.[\s\S]*hits[\s\S]*bob rolls 1d6: Damage/,
    );
  });

  it("rolls on Enter and on auto, as the seed would have", () => {
    const folder = new Folder();
    const { rolls } = folder.json("throw sandbags --seed 3");
    expect(folder.json("throw sandbags --seed 3 --dice ask", "\n\nAUTO\n").rolls).toEqual(rolls);
  });

  it("gives the dice so far at the end of input, and can go on from them", () => {
    const folder = duel();
    const { status, stderr } = folder.run(ASK, "4\n");
    expect([status, stderr]).toEqual([2, expect.stringContaining("--dice 4,ask")]);
    expect(folder.json(ASK.replace("ask", "4,ask"), "2\n").figures.bob.damage).toBe(2);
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
      ["5", "Dice: 6,5"],
    ] as const) {
      await session.see(PROMPT);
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
