// Installs and builds what a script needs, on a machine that has only Node and npm.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const read = (file) => readFileSync(join(root, file), "utf8");

const env = {
  ...process.env,
  PATH: `${join(root, "node_modules", ".bin")}${delimiter}${process.env.PATH}`,
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
  LOBBER_SETTING_UP: "1",
};

/** Set-up is shown only when it fails, and never on stdout, which belongs to the command. */
export function quietly(command) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: root,
    env,
    shell: true,
    maxBuffer: 2 ** 28,
  });
  if (status === 0) return;
  process.stderr.write(`${stdout}${stderr}\nThis failed: ${command}\n`);
  process.exit(1);
}

export function install() {
  const stamp = join("node_modules", ".lobber-installed");
  const wanted = createHash("sha256").update(read("pnpm-lock.yaml")).digest("hex");
  if (existsSync(join(root, stamp)) && read(stamp) === wanted) return;
  process.stderr.write("Installing Lobber's dependencies...\n");
  const { packageManager } = JSON.parse(read("package.json"));
  quietly(`npx --yes ${packageManager} install --frozen-lockfile --prod=false`);
  writeFileSync(join(root, stamp), wanted);
}

/** Builds the named package, or all of them. */
export function build(name) {
  install();
  quietly(`turbo run build${name ? ` --filter=${name}` : ""}`);
}
