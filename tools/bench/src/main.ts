import { cpus } from "node:os";
import { benchEngine, runJob } from "./engine.js";
import type { Row } from "./row.js";

const PARTS: Readonly<Record<string, () => Promise<Row[]>>> = {
  engine: benchEngine,
  startup: async () => (await import("./startup.js")).benchStartup(),
  web: async () => (await import("./web.js")).benchWeb(),
};

const [first, ...rest] = process.argv.slice(2);
if (first === "--job") await runJob(rest[0] ?? "", Number(rest[1]));
else {
  const asked = first === undefined ? Object.keys(PARTS) : [first, ...rest];
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  console.log("| Work | Measured | Target | Met |\n|---|---|---|---|");
  for (const name of asked) {
    const part = PARTS[name];
    if (part === undefined)
      throw new Error(`there is no part "${name}"; there are ${Object.keys(PARTS).join(", ")}`);
    for (const { work, measured, target, met, isSlowdown = !met } of await part()) {
      console.log(
        `| ${work} | ${measured} | ${target} | ${isSlowdown ? "SLOWER" : met ? "yes" : "no"} |`,
      );
      if (isSlowdown) process.exitCode = 1;
    }
  }
}
