import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { badInput } from "@lobber/core/internal";
import type { Flags } from "../flags.js";
import { readConfig } from "../input/config.js";
import { readPort } from "../input/numbers.js";
import { causeOf } from "../input/read-file.js";
import { openShelf } from "../rulesets/shelf.js";
import { stdout, tell } from "../terminal/streams.js";
import { LOOPBACK, serve } from "../web/server.js";
import { type Site, siteFor } from "../web/site.js";

/** A browser keeps saved work for each port apart, so the default is always the same one. */
const USUAL_PORT = 5622;

export async function run(flags: Flags): Promise<void> {
  const port = flags.port === undefined ? undefined : readPort(flags.port);
  const file = readConfig();
  const shelf = await openShelf(flags, file);
  const config = file?.under(await shelf.all()) ?? {};
  const ruleset =
    config.ruleset &&
    (await shelf.take(config.ruleset, () => `${file?.place(["ruleset"])}`)).meta.id;
  const server = await listen(await siteFor({ ...config, ruleset }, shelf.plugins), port);

  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  stdout.write(`The table app is at ${address}\nCtrl-C stops it.\n`);
  if (!flags.noOpen) openBrowser(address);
  await stopped;
}

async function listen(site: Site, port: number | undefined): Promise<Server> {
  try {
    return await serve(site, port ?? USUAL_PORT);
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    if (isTaken && port === undefined) {
      tell(`note: port ${USUAL_PORT} is taken, so work kept there will not show here`);
      return serve(site, 0);
    }
    const cause = isTaken ? "it is in use" : causeOf(error);
    throw badInput("cannot-listen", `cannot serve on port ${port}: ${cause}. Try --port 0`);
  }
}

function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => tell("note: no browser could be started; open that address yourself"))
    .unref();
}
