import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { badInput } from "@lobber/core/files";
import { usage } from "../errors.js";
import type { Flags } from "../flags.js";
import { readConfig } from "../input/config.js";
import { readPort } from "../input/numbers.js";
import { causeOf } from "../input/read-file.js";
import { openShelf } from "../rulesets/shelf.js";
import { stdout, tell } from "../terminal/streams.js";
import { APP_FILE, asOneFile } from "../web/one-file.js";
import { LOOPBACK, serve } from "../web/server.js";
import { type Site, siteFor } from "../web/site.js";
import { checkWritable, writeFiles } from "../write-files.js";

/** A browser keeps saved work for each port apart, so the default is always the same one. */
const USUAL_PORT = 5622;

export async function run(flags: Flags): Promise<void> {
  const port = flags.port === undefined ? undefined : readPort(flags.port);
  if (flags.export !== undefined) checkExport(flags.export, port);
  const file = readConfig();
  const shelf = await openShelf(flags, file);
  const usual = await shelf.takeAll(shelf.usualIds);
  const config = file?.under(usual, shelf.idsBesides(usual)) ?? {};
  const ruleset =
    config.ruleset &&
    (await shelf.take(config.ruleset, () => `${file?.place(["ruleset"])}`)).meta.id;
  const site = await siteFor({ ...config, ruleset }, shelf.plugins);
  if (flags.export !== undefined) return exportTo(flags.export, site);
  const server = await listen(site, port);

  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  stdout.write(`The table app is at ${address}\nCtrl-C stops it.\n`);
  if (!flags.noOpen) openBrowser(address);
  await stopped;
}

function checkExport(file: string, port: number | undefined): void {
  if (port !== undefined)
    throw usage("--export writes a file and serves nothing. Leave out --port");
  checkWritable(file, APP_FILE);
}

async function exportTo(file: string, site: Site): Promise<void> {
  const text = await asOneFile(site);
  writeFiles([{ file, text }]);
  const size = (Buffer.byteLength(text) / 1e6).toFixed(1);
  stdout.write(`Wrote ${file} (${size} MB). Open it in a browser, or send it to your group.\n`);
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
