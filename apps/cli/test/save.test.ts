import { execSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { open } from "node:fs/promises";
import { describe, expect, it } from "vitest";
import { writeFiles } from "../src/write-files.js";
import { BIN, COIN, DUEL, duel, Folder } from "./lobber.js";

describe("--save", () => {
  it("writes over the file that it read, keeps its comments, and the game goes on", async () => {
    const folder = duel();
    expect((await folder.run(`throw duel.yaml ${COIN} --dice 4,2 --save duel.yaml`)).status).toBe(
      0,
    );
    expect(folder.read("duel.yaml")).toMatch(/# A duel[\s\S]*# the target/);
    const next = await folder.json(
      "throw duel.yaml --plugin ./coin.mjs --by ann --at bob --dice 4,1",
    );
    expect(next.figures.bob.damage).toBe(3);
  });

  it("stops with a grenade live, and going on gives the same as one run", async () => {
    const folder = new Folder();
    const whole = await folder.json("throw sandbags --seed 7");
    const totals = whole.rolls.map(({ total }: { total: number }) => total);
    const first = await folder.json("throw sandbags --seed 7 --no-wait --save game.json");
    expect(first.detonations).toEqual([]);
    expect(JSON.parse(folder.read("game.json")).state.live).toHaveLength(1);
    const second = await folder.json(`throw game.json --dice ${totals.slice(first.rolls.length)}`);
    expect(second.figures).toEqual(whole.figures);
  });

  it("keeps what flags changed, and leaves the config's stats in the config", async () => {
    const folder = duel({ "lobber.config.yaml": "figures: { ann: { skill: expert } }" });
    await folder.run("throw duel.yaml -r frag:template=d6 --target armor=heavy --save game.yaml");
    expect(folder.read("game.yaml")).toMatch(/armor: heavy[\s\S]*template: d6/);
    expect(folder.read("game.yaml")).not.toContain("expert");
  });

  it.skipIf(process.platform === "win32")("follows a link, and keeps the file's mode", async () => {
    const folder = duel();
    chmodSync(folder.file("duel.yaml"), 0o600);
    symlinkSync("duel.yaml", folder.file("link.yaml"));
    symlinkSync("new.svg", folder.file("link.svg"));
    await folder.run(`throw link.yaml ${COIN} --dice 4,2 --save link.yaml --svg link.svg`);
    expect(lstatSync(folder.file("link.yaml")).isSymbolicLink()).toBe(true);
    expect(statSync(folder.file("duel.yaml")).mode & 0o777).toBe(0o600);
    expect(folder.read("duel.yaml")).toContain("damage: 2");
    expect(folder.read("new.svg")).toContain("<svg");
  });

  it.each([
    ["--save duel.yaml --svg nowhere/map.svg", 2],
    ["--save nowhere/game.yaml --svg map.svg", 2],
    ["--save . --svg map.svg", 2],
    ["--svg duel.yaml", 2],
    ["--save duel.yaml --dice 4", 2],
    ["--save duel.yaml --grenade emp", 3],
  ])("writes nothing when it fails: %s", async (flags, status) => {
    const folder = duel();
    expect(await folder.run(`throw duel.yaml ${COIN} ${flags}`)).toMatchObject({
      status,
      stdout: "",
    });
    expect(readdirSync(folder.path).sort()).toEqual(["coin.mjs", "duel.yaml"]);
    expect(folder.read("duel.yaml")).toBe(DUEL);
  });

  it.each([
    ["--save", "notes.md", "# Session notes\n"],
    ["--save", "party.yaml", "ruleset: frag\nfigures: { ann: { skill: expert } }\n"],
    ["--save", "tavern.json", '{ "name": "Tavern", "walls": [] }'],
    ["--save", "newer.yaml", "version: 2\nfigures: []\n"],
    ["--svg", "game.yaml", DUEL],
    ["--svg", "page.html", "<html><svg></svg></html>"],
  ])("%s leaves %s alone", async (flag, name, content) => {
    const folder = duel({ [name]: content });
    const { status, error } = await folder.json(`throw duel.yaml ${COIN} ${flag} ${name}`);
    expect([status, error.code]).toEqual([2, "cannot-write"]);
    expect(error.message).toContain("holds something other than");
    expect(folder.read(name)).toBe(content);
  });

  it("writes over an empty file, and over a picture from another program", async () => {
    const svg = '<?xml version="1.0"?>\n<!-- Drawn elsewhere -->\n<svg></svg>';
    const folder = duel({ "game.yaml": "\n", "map.svg": svg });
    await folder.run(`throw duel.yaml ${COIN} --dice 4,2 --save game.yaml --svg map.svg`);
    expect(folder.read("game.yaml")).toContain("damage: 2");
    expect(folder.read("map.svg")).toContain("bob");
  });

  it.skipIf(process.platform === "win32")("adds to a log that standard output appends to", () => {
    const folder = duel({ log: "Earlier\n" });
    const line = `"${process.execPath}" "${BIN}" throw duel.yaml ${COIN} --dice 4,2 --brief`;
    execSync(`${line} --save /dev/stdout >> log`, { cwd: folder.path });
    expect(folder.read("log")).toMatch(/^Earlier\n# A duel[\s\S]*damage: 2[\s\S]*bob/);
  });

  it.skipIf(process.platform === "win32")("leaves no draft when Ctrl-C comes", async () => {
    const folder = duel();
    execSync("mkfifo pipe", { cwd: folder.path });
    // The save fills the pipe, so the command is still writing once its reader has some of it.
    folder.write("duel.yaml", `${DUEL}# ${"long ".repeat(200_000)}\n`);
    const session = folder.start(`throw duel.yaml ${COIN} --svg map.svg --save pipe`);
    const reader = await open(folder.file("pipe"));
    await reader.read();
    session.child.kill("SIGINT");
    await session.status;
    await reader.close();
    expect(readdirSync(folder.path).sort()).toEqual(["coin.mjs", "duel.yaml", "pipe"]);
  });

  it("replaces no file if a later one cannot be written", () => {
    const folder = duel();
    const outputs = ["duel.yaml", "nowhere/map.svg"].map((name) => ({
      file: folder.file(name),
      text: "new",
    }));
    expect(() => writeFiles(outputs)).toThrow("there is no such file or folder");
    expect(folder.read("duel.yaml")).toBe(DUEL);
    expect(readdirSync(folder.path)).toHaveLength(2);
  });

  it("gives the dice back if the folder goes while they are being rolled", async () => {
    const folder = duel({ "games/keep": "" });
    const session = folder.start(`throw duel.yaml ${COIN} --dice ask --save games/duel.yaml`);
    await session.see("1 to 6 > ");
    rmSync(folder.file("games"), { recursive: true });
    session.type("4\n2\n");
    expect(await session.status).toBe(2);
    expect(session.output).toContain("--dice 4,2");
  });
});
