import { describe, expect, it } from "vitest";
import { COIN, duel, Folder } from "./lobber.js";

/** In these tests the wide characters are kanji and emoji. */
const columns = (line: string): number =>
  [...line.replace(/[\p{Script=Han}\p{Emoji_Presentation}]/gu, "xx")].length;

describe("odds, compare and aim", () => {
  // It lands on bob 4 times in 6, and then puts him down 2 times in 6.
  it("gives exact odds, with bars", async () => {
    const folder = duel();
    expect((await folder.json(`odds duel.yaml ${COIN}`)).figures.bob.outcome.down).toBeCloseTo(
      2 / 9,
      9,
    );
    const { stdout } = await folder.run(`odds duel.yaml ${COIN}`);
    expect(stdout).toContain("These odds are exact.");
    expect(stdout).toMatch(/\[4, 0\], the aim point +66.7% +█{13}▍·{6}\n/);
    expect(stdout).toMatch(/bob +33.3% +- +44.4% +22.2% +- +2.33\n/);
  });

  it("says when it sampled, with intervals and the seed", async () => {
    const { stdout } = await duel().run(`odds duel.yaml ${COIN} --trials 2,000 --seed s`);
    expect(stdout.replaceAll("\n", " ")).toMatch(
      /Sampled from 2,000 trials.*Seed: s.*95% interval.*% +to +\d/,
    );
  });

  it("labels variants as typed, and makes a row of a refusal", async () => {
    const folder = new Folder();
    const words = "compare sandbags -r gurps -r GURPS:hitlocations=no -r unit9";
    const { results, status } = await folder.json(words);
    expect(status).toBe(0);
    expect(results).toMatchObject([
      { label: "gurps", odds: { method: "exact" } },
      { label: "GURPS:hitlocations=no", odds: { method: "exact" } },
      { label: "unit9", refused: { code: "out-of-range" } },
    ]);
    expect(results[1].odds.figures).not.toEqual(results[0].odds.figures);
    const text = (await folder.run(words)).stdout.replace(/\s+/g, " ");
    expect(text).toMatch(/1\. This throw.*unit9 refuses: .*Longest legal range: 8 yd/);
    expect(text).toMatch(/2\. Accuracy by range.*3\. Blast by distance.*One cell \(1 yd\) is 1"/);
  });

  it("gives a stat in a comparison to the rulesets that have it, and says so", async () => {
    const words = "compare --range 60yd -r gurps -r grit --json";
    const folder = new Folder();
    expect(JSON.parse((await folder.run(words)).stdout).results[0]).toHaveProperty("refused");
    const { stdout, stderr } = await folder.run(`${words} --thrower st=20`);
    expect(JSON.parse(stdout).results[0]).toHaveProperty("odds");
    expect(stderr).toBe("note: st counts under gurps only\n");
  });

  // Aimed at [3, 0], a hit and a miss both reach bob: (4 × 0.5 + 2 × 1) / 6.
  it("names the best spot, and needs no aim point to start from", async () => {
    const folder = duel();
    const words = `aim duel.yaml ${COIN} --set throw.at=`;
    const { best } = await folder.json(words);
    expect(best.at).toEqual([3, 0]);
    expect(best.score).toBeCloseTo(2 / 3, 6);
    expect((await folder.run(words)).stdout).toMatch(
      /Aim at \[3, 0\], which scores 0.67[\s\S]*\*█B/,
    );
  });

  it.each(["throw", "odds", "compare", "aim"])("draws %s as SVG", async (command) => {
    const folder = duel();
    expect((await folder.run(`${command} duel.yaml ${COIN} --svg map.svg`)).status).toBe(0);
    expect(folder.read("map.svg")).toMatch(/<svg[\s\S]*<\/svg>/);
  });
});

describe("the other commands", () => {
  it("prints help when given nothing", async () => {
    const { status, stdout } = await new Folder().run("");
    expect([status, stdout]).toEqual([0, expect.stringContaining("Usage: lobber")]);
  });

  it("opens with one line and its short answer, whatever the config", async () => {
    const { status, stdout } = await new Folder({ "lobber.config.yaml": "]" }).run("demo --seed 4");
    const line = "throw 15yd -r gurps --skill 12 --foes 3 --brief";
    const answer = (await new Folder().run(`${line} --seed 4`)).stdout;
    expect([status, stdout]).toEqual([0, expect.stringContaining(`${line}\n${answer}\nTry next`)]);
    expect(stdout.split("\n").filter((row) => columns(row) > 80)).toEqual([]);
  });

  it("describes a ruleset's options, grenades, rulings and assumptions", async () => {
    const { stdout } = await new Folder().run("rulesets frag");
    expect(stdout).toMatch(
      /Options.*\n[\s\S]*template +\w+[\s\S]*Grenades[\s\S]*Rulings[\s\S]*Assumed/,
    );
  });

  it("checks a scene under every ruleset, and notes those that refuse its throw", async () => {
    const { status, ok, rulesets } = await new Folder().json("check sandbags");
    expect([status, ok, rulesets.length]).toEqual([0, true, 5]);
    expect(rulesets[0]).toEqual({ label: "gurps", status: "ok" });
    expect(rulesets[4]).toMatchObject({ label: "unit9", status: "refused", code: "out-of-range" });
  });

  it("imports a map, with its notes on stderr, and throws on it", async () => {
    const point = (x: number, y: number) => ({ x, y });
    const map = {
      resolution: { map_origin: point(0, 0), map_size: point(9, 9), pixels_per_grid: 70 },
      line_of_sight: [[point(3, 0), point(3, 4)]],
      portals: [{ bounds: [point(3, 4), point(3, 5)], closed: false }],
    };
    const folder = new Folder({ "map.dd2vtt": JSON.stringify(map) });
    expect((await folder.run("import map.dd2vtt")).stderr).toMatch(/^note: .*window/m);
    const { stdout } = await folder.run("import map.dd2vtt --cell 1,5m --open-portals door");
    const ann = `--set figures.0={"id":"ann","at":[0,4]} -r grit --by ann`;
    expect((await folder.json(`throw - ${ann} --at 5,4`, stdout)).scene.walls).toMatchObject([
      { from: [2.5, -0.5], to: [2.5, 3.5] },
      { kind: "door", open: true },
    ]);
    expect((await folder.json(`throw - ${ann} --at 5,0`, stdout)).error.code).toBe("no-line");
  });
});

describe("any output", () => {
  const names = [
    "手榴弾".repeat(20),
    "💥".repeat(50),
    "w".repeat(200),
    "\x1b[2J\x9b\u202eup\nline",
  ];
  const scene = JSON.stringify({
    title: names.join(" "),
    figures: names.map((id, i) => ({ id, at: [2 * i, 0], team: names[i % 2] })),
    throw: { by: names[0], at: names[3] },
  });

  it.each([
    "throw -r gurps",
    "throw -r grit --brief",
    "odds -r grit --trials 50",
    "aim -r unit9",
    "compare -r grit -r unit9",
  ])("fits 80 columns and keeps control characters off the terminal: %s", async (words) => {
    const { status, stdout } = await new Folder().run(`${words} - --seed 1`, scene);
    expect(status).toBe(0);
    expect(stdout.split("\n").filter((line) => columns(line) > 80)).toEqual([]);
    expect(stdout).not.toMatch(/[^\n\P{Cc}]|\p{Bidi_Control}/u);
  });

  it.each([
    "--help",
    "aim --help",
    "rulesets gurps",
    ...(process.env.LOBBER_THOROUGH ? ["aim sandbags", "compare room --all"] : []),
    "odds hot-potato --trials 500",
    "throw --range 900ft -r frag --with delivery=launcher",
    "throw sandbags --set grid=hex-flat",
    "aim basement --set grid=hex-pointy",
  ])("fits 80 columns: %s", async (words) => {
    const { status, stdout } = await new Folder().run(words);
    expect([status, stdout.split("\n").filter((line) => columns(line) > 80)]).toEqual([0, []]);
  });

  it("keeps control characters out of errors and JSON, and JSON keeps the name", async () => {
    const folder = new Folder();
    const { stdout } = await folder.run("throw - -r grit --json", scene);
    const { stderr } = await folder.run("throw - -r grit --by nobody", scene);
    expect(Object.keys(JSON.parse(stdout).figures)).toEqual(names);
    expect(stdout + stderr).not.toMatch(/[^\n\P{Cc}]|\p{Bidi_Control}/u);
  });

  it("keeps a name as text in Markdown", async () => {
    const id = "<b>|[a](http://x)*`";
    const marked = JSON.stringify({
      figures: [{ id, at: [0, 0] }],
      throw: { placed: true, at: id },
    });
    for (const command of ["throw", "odds", "compare"]) {
      const { stdout } = await new Folder().run(`${command} - -r grit --markdown`, marked);
      expect(stdout).toContain("&lt;b&gt;\\|\\[a\\](http\\://x)\\*\\`");
      expect(stdout).not.toContain("<b>");
    }
  });
});
