import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Scene, SceneWall } from "@lobber/core";
import { seeded } from "@lobber/core/dice";
import { writeScene } from "@lobber/core/files";
import type { Row } from "./row.js";

const LOBBER = fileURLToPath(new URL("../../../apps/cli/bin/lobber.cjs", import.meta.url));
const ROUNDS = 31;
const WALLS = 5_000;

/** A throw in a clearing, among short walls that are written as `lobber import` writes them. */
function mapWith(count: number): string {
  const random = seeded("walls");
  const place = (): number => Math.round((random() * 200 - 100) * 1000) / 1000;
  const walls: SceneWall[] = [];
  while (walls.length < count) {
    const [x, y] = [place(), place()];
    if (x > -4 && x < 16 && Math.abs(y) < 4) continue;
    const to = [x, y].map((part) => Math.round((part + random() * 4 - 2) * 1000) / 1000);
    const door = walls.length % 20 === 0 && { id: `door-${walls.length}`, kind: "door" as const };
    walls.push({ ...door, from: [x, y], to: to as [number, number] });
  }
  const scene: Scene = {
    figures: [
      { id: "thrower", at: [0, 0] },
      { id: "target", at: [12, 0] },
    ],
    walls,
    throw: { by: "thrower", at: "target" },
  };
  return writeScene(scene);
}

/** The median milliseconds of each command. They take turns, so that load falls on all alike. */
function medians(commands: readonly (readonly string[])[], cwd: string): number[] {
  const times = commands.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++)
    commands.forEach((args, i) => {
      const start = performance.now();
      // Settings such as NODE_EXTRA_CA_CERTS slow Node's own start, which would flatter the ratio.
      const { status, stderr } = spawnSync(process.execPath, args, { cwd, env: {} });
      times[i]?.push(performance.now() - start);
      if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
    });
  return times.map((all) => all.sort((a, b) => a - b)[ROUNDS >> 1] as number);
}

/** Times the built command from start to exit. */
export async function benchStartup(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "lobber-bench-"));
  try {
    writeFileSync(join(folder, "walls.yaml"), mapWith(WALLS));
    const [node = 0, example = 0, walled = 0] = medians(
      [
        ["-e", "0"],
        [LOBBER, "throw", "room", "-r", "gurps"],
        [LOBBER, "throw", "walls.yaml", "-r", "gurps", "--seed", "1"],
      ],
      folder,
    );
    return [
      {
        work: "`lobber throw room -r gurps`",
        measured: `${example.toFixed(0)} ms, ${(example / node).toFixed(2)} times \`node -e 0\` (${node.toFixed(0)} ms)`,
        target: "none",
        met: true,
      },
      {
        work: "`lobber throw` among 5,000 walls",
        measured: `${walled.toFixed(0)} ms`,
        target: "under 1 s",
        met: walled < 1000,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
