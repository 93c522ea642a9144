// Playwright drives only its own builds of Firefox and WebKit. Debian's take WebDriver's commands,
// and a smoke test needs just two of those.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Runs the body of a function in the page. */
  run(script: string): Promise<unknown>;
  close(): Promise<void>;
}

const STARTING = { timeout: 60_000, interval: 200 };

/** Starts a program, and gives the function that ends it with all that it started. */
async function started(program: string, args: readonly string[]): Promise<() => Promise<void>> {
  const child: ChildProcess = spawn(program, args, { stdio: "ignore", detached: true });
  await once(child, "spawn");
  const ended = once(child, "close");
  return async () => {
    if (child.exitCode === null) process.kill(-(child.pid as number));
    await ended;
  };
}

/** Through Marionette, which Firefox has built in: each message is its length, a colon and JSON. */
export async function firefox(): Promise<Driver> {
  const profile = mkdtempSync(join(tmpdir(), "lobber-firefox-"));
  const settings = 'user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n';
  writeFileSync(join(profile, "user.js"), settings);
  const flags = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  const stop = await started("firefox-esr", flags);
  const close = async (): Promise<void> => {
    await stop();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const portFile = join(profile, "MarionetteActivePort");
    const port = await vi.waitUntil(
      () => vi.waitFor(() => Number(readFileSync(portFile, "utf8")), STARTING),
      STARTING,
    );
    const socket = connect(port, "127.0.0.1");
    const chunks = socket[Symbol.asyncIterator]();
    const receive = async (): Promise<unknown> => {
      for (let bytes = Buffer.alloc(0); ; ) {
        bytes = Buffer.concat([bytes, (await chunks.next()).value]);
        const body = bytes.subarray(bytes.indexOf(":") + 1);
        if (body.length === Number.parseInt(String(bytes.subarray(0, 12)), 10))
          return JSON.parse(String(body));
      }
    };
    const send = async (command: string, parameters: object): Promise<unknown> => {
      const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(message)}:${message}`);
      const [, , error, result] = (await receive()) as [1, 1, Error | null, { value?: unknown }];
      if (error) throw new Error(error.message);
      return result.value;
    };
    await receive();
    await send("NewSession", {});
    return {
      goto: (url) => send("Navigate", { url }),
      run: (script) => send("ExecuteScript", { script, args: [] }),
      close: () => {
        socket.destroy();
        return close();
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
export async function webKit(): Promise<Driver> {
  const port = await freePort();
  const close = await started("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`]);
  const send = async (path: string, body: object): Promise<unknown> => {
    const request = { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), STARTING);
    const { sessionId } = (await send("", { capabilities: {} })) as { sessionId: string };
    return {
      goto: (url) => send(`/${sessionId}/url`, { url }),
      run: (script) => send(`/${sessionId}/execute/sync`, { script, args: [] }),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
