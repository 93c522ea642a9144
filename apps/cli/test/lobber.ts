import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../bin/lobber.cjs", import.meta.url));
/** Loaded by Node itself, so that it is the built command that is tested, and it loads plugins as it would for a user. */
const { main }: typeof import("../src/main.js") = createRequire(import.meta.url)("../dist/main.js");
/** A clean environment, which also lets Node start faster. */
const env = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, TERM: "xterm" };

type Words = string | readonly string[];
const split = (words: Words): readonly string[] =>
  typeof words === "string" ? words.split(" ").filter(Boolean) : words;

/** A user's folder, in which to run the built command. It lasts for one test. */
export class Folder {
  readonly path = mkdtempSync(join(tmpdir(), "lobber-cli-"));

  constructor(files: Record<string, string | Uint8Array> = {}) {
    onTestFinished(() => rmSync(this.path, { recursive: true }));
    for (const [name, content] of Object.entries(files)) this.write(name, content);
  }

  file(name: string): string {
    return join(this.path, name);
  }

  write(name: string, content: string | Uint8Array): void {
    mkdirSync(dirname(this.file(name)), { recursive: true });
    writeFileSync(this.file(name), content);
  }

  read(name: string): string {
    return readFileSync(this.file(name), "utf8");
  }

  /** Runs the command in this process, which is many times quicker than starting another. */
  async run(words: Words, input: string | Uint8Array = "") {
    const printed = { stdout: "", stderr: "" };
    const home = process.cwd();
    process.chdir(this.path);
    const status = await main(split(words), {
      stdin: Buffer.from(input),
      stdout: (text) => (printed.stdout += text),
      stderr: (text) => (printed.stderr += text),
    }).finally(() => process.chdir(home));
    return { status, ...printed };
  }

  /** Runs it in a process of its own, for what only that can show. */
  runAlone(words: Words, input: string | Uint8Array = "") {
    const options = { cwd: this.path, env, input, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...split(words)], options);
    return { status, stdout, stderr };
  }

  /** What the command prints with `--json`, and its exit status. */
  async json(words: Words, input?: string | Uint8Array) {
    const { status, stdout } = await this.run([...split(words), "--json"], input);
    return { ...JSON.parse(stdout), status };
  }

  start(words: Words): Session {
    return this.spawn(process.execPath, [BIN, ...split(words)]);
  }

  /** Runs it in a real terminal. */
  startInTerminal(words: Words): Session {
    const script =
      "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
    return this.spawn("python3", ["-c", script, process.execPath, BIN, ...split(words)]);
  }

  private spawn(program: string, args: readonly string[]): Session {
    const child = spawn(program, args, { cwd: this.path, env });
    onTestFinished(() => void child.kill());
    return new Session(child);
  }
}

export const hasTerminal =
  spawnSync("python3", ["-c", "import os, pty; os.waitstatus_to_exitcode"]).status === 0;

/** A command that is still running. */
export class Session {
  /** All that it has printed, on both streams. */
  output = "";
  readonly status: Promise<number | null>;
  private seen = 0;

  constructor(readonly child: ChildProcessWithoutNullStreams) {
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text: string) => {
        this.output += text;
        child.emit("output");
      });
    this.status = once(child, "close").then(([status]) => status);
  }

  /** Waits for text that comes after whatever was last waited for. */
  async see(text: string): Promise<void> {
    while (!this.output.includes(text, this.seen)) {
      const ended = this.status.then(() => "ended");
      if ((await Promise.race([once(this.child, "output"), ended])) === "ended")
        throw new Error(`it ended without printing ${text}:\n${this.output}`);
    }
    this.seen = this.output.indexOf(text, this.seen) + text.length;
  }

  type(keys: string): void {
    this.child.stdin.write(keys);
  }
}

/**
 * A ruleset small enough to work by hand. A d6 of 3 or more lands on the aim point, and less
 * lands 2 cells further along x. Within 1 cell it does a d6, and 5 puts a figure down.
 */
export function coin(change = "", id = "coin"): string {
  return `
const ruleset = {
  meta: {
    id: "${id}", title: "Coin", version: "1.0.0", apiVersion: 1, source: "These tests",
    assumptions: [{ id: "five", text: "Five damage puts a figure down." }],
  },
  grenades: () => ({ frag: {} }),
  throw({ dice, log }) {
    log?.needs({ atLeast: 3 }, "p. 1");
    const hit = dice.roll("Toss", "1d6", (roll) => roll >= 3);
    log?.verdict(hit ? "hits" : "misses");
    return { carry: hit };
  },
  deviation: ({ carry, aim, board }) => ({ at: carry ? aim : board.slide("grenade", aim, [1, 0], 2) }),
  blast: {
    reach: () => [{ label: "bang", radius: 1 }],
    expose: ({ at: [x, y] }, { at, board }) =>
      Math.hypot(x - at[0], y - at[1]) <= 1 && board.isClear("blast", at, [x, y]) ? true : undefined,
    affect(figure, exposure, { dice, assume }) {
      const damage = dice.roll("Damage", "1d6");
      return { damage, outcome: damage >= assume("five", 5) ? "down" : "wounded" };
    },
  },
};
${change}
export default ruleset;
`;
}

export const DUEL = `# A duel
figures:
  - { id: ann, at: [0, 0], team: blue }
  - { id: bob, at: [4, 0], team: red }   # the target
throw: { by: ann, at: bob }
`;

export const COIN = "--plugin ./coin.mjs -r coin";

export function duel(files: Record<string, string | Uint8Array> = {}): Folder {
  return new Folder({ "duel.yaml": DUEL, "coin.mjs": coin(), ...files });
}
