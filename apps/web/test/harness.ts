// Starts the real `lobber web` and a real browser, for the tests and the benchmark.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";

export type { Browser, Page } from "playwright-core";

/** This file and the benchmark's bundle of it both lie three folders down. */
const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const CLI = join(ROOT, "apps", "cli", "bin", "lobber.cjs");

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

export function findChromium(): string | undefined {
  const { LOBBER_CHROMIUM: chosen, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (chosen && !existsSync(chosen))
    throw new Error(`LOBBER_CHROMIUM is ${chosen}, which does not exist`);
  const places = [
    ...PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/opt/google/chrome/chrome",
    ...[PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].flatMap((folder) =>
      folder ? join(folder, "Google", "Chrome", "Application", "chrome.exe") : [],
    ),
  ];
  return chosen || places.find((place) => existsSync(place));
}

export function launch(executablePath: string): Promise<Browser> {
  // Required, not imported, since Playwright cannot be bundled.
  const require = createRequire(join(ROOT, "apps", "web", "package.json"));
  const { chromium }: typeof import("playwright-core") = require("playwright-core");
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return chromium.launch({ executablePath, args });
}

export interface Served {
  readonly url: string;
  stop(): Promise<void>;
}

export async function serve(
  cwd: string,
  flags: readonly string[] = [],
  port = "0",
): Promise<Served> {
  const args = [CLI, "web", "--no-open", "--port", port, ...flags];
  const server = spawn(process.execPath, args, { cwd, stdio: ["ignore", "pipe", "pipe"] });
  const ended = once(server, "close");
  let said = "";
  const url = await new Promise<string>((found, fail) => {
    const listen = (chunk: Buffer): void => {
      said += chunk;
      const address = /(http:\S+)\s/.exec(said)?.[1];
      if (address) found(address);
    };
    server.stdout.on("data", listen);
    server.stderr.on("data", listen);
    ended.then(() => fail(new Error(`lobber web did not start. Is it built? ${said}`)), fail);
  });
  return {
    url,
    async stop() {
      server.kill();
      await ended;
    },
  };
}
