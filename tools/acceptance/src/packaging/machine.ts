import { execSync, spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const LONGEST_MS = 10 * 60_000;
/** What npm, pnpm and our own set-up tell the scripts that they run. */
const INHERITED =
  /^(npm_(package|lifecycle|execpath|command|config_(user_agent|local_prefix))|pnpm_|init_cwd|node_path|lobber_)/i;

/** A temporary folder outside the checkout, whose commands find Node and npm but no pnpm. */
export class Machine {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), "lobber-packaging-")));
  readonly env: NodeJS.ProcessEnv;

  constructor() {
    this.folder("global/lib");
    this.env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !INHERITED.test(key))),
      PATH: this.pathWithoutPnpm(),
      NO_COLOR: "1",
      // npx would find a global package even off the PATH.
      npm_config_prefix: join(this.home, "global"),
      npm_config_globalconfig: execSync("npm config get globalconfig").toString().trim(),
      npm_config_audit: "false",
      npm_config_fund: "false",
      npm_config_prefer_offline: "true",
    };
  }

  /** A global pnpm may lie beside the shell itself, so its folder is mirrored without it. */
  private pathWithoutPnpm(): string {
    const folders = (process.env.PATH ?? "").split(delimiter);
    return folders
      .filter((folder) => !folder.includes("node_modules"))
      .map((folder, i) => {
        if (!existsSync(join(folder, "pnpm"))) return folder;
        const mirror = this.folder(`bin/${i}`);
        for (const name of readdirSync(folder).filter((tool) => !/^pn(p?[mx])?$/.test(tool)))
          symlinkSync(join(folder, name), join(mirror, name));
        return mirror;
      })
      .join(delimiter);
  }

  folder(name: string): string {
    const path = join(this.home, name);
    mkdirSync(path, { recursive: true });
    return path;
  }

  /** An empty npm project. */
  project(name: string): string {
    const folder = this.folder(name);
    writeFileSync(join(folder, "package.json"), '{ "private": true }\n');
    return folder;
  }

  /** Runs a shell script, which stops at its first failure, and gives its standard output. */
  run(cwd: string, script: string, variables: Record<string, string> = {}): string {
    const { status, stdout, stderr, error } = spawnSync("sh", ["-ec", script], {
      cwd,
      env: { ...this.env, ...variables },
      encoding: "utf8",
      timeout: LONGEST_MS,
      maxBuffer: 2 ** 28,
    });
    if (status === 0) return stdout;
    throw new Error(
      `${script}\n${error?.message ?? ""}${`${stdout ?? ""}${stderr ?? ""}`.slice(-4000)}`,
    );
  }
}
