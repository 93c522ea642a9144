import { once } from "node:events";
import { type IncomingMessage, type RequestOptions, request } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { serve } from "../src/web/server.js";
import { coin, duel, type Folder } from "./lobber.js";

async function served(folder: Folder, flags = "") {
  const session = folder.start(`web --port 0 --no-open ${flags}`);
  await session.see("Ctrl-C");
  const port = Number(/http:\/\/127\.0\.0\.1:(\d+)\//.exec(session.output)?.[1]);
  async function get(path: string, options: RequestOptions = {}) {
    const sent = request({ host: "127.0.0.1", port, path, ...options }).end();
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  return { session, port, get };
}

describe("lobber web", () => {
  it("serves the app, the config, and each plugin as one module, until Ctrl-C", async () => {
    const folder = duel({
      "lobber.config.yaml": "Ruleset: COIN\nfigures: { ann: { Skill: Expert } }",
      "entry.mjs": 'export { default } from "./coin.mjs";',
    });
    const { get, session } = await served(folder, "--plugin ./entry.mjs");
    const page = await get("/?from=link");
    expect(page.body).toContain("<script");
    expect(page.headers["content-security-policy"]).toMatch(/^default-src 'self';/);
    expect(JSON.parse((await get("/config.json")).body)).toEqual({
      ruleset: "coin",
      figures: { ann: { skill: "expert" } },
      plugins: ["./plugins/0.js"],
    });
    const { body, headers } = await get("/plugins/0.js");
    expect(headers["content-type"]).toContain("javascript");
    const plugin = await import(
      `data:text/javascript;base64,${Buffer.from(body).toString("base64")}`
    );
    expect(plugin.default.meta.id).toBe("coin");
    session.child.kill("SIGINT");
    expect(await session.status).toBe(0);
  });

  it("serves nothing else, to no other host name, and takes nothing in", async () => {
    const { get, port } = await served(duel());
    for (const path of [
      "/duel.yaml",
      "/../lobber.cjs",
      "/%2e%2e/lobber.cjs",
      "/..\\lobber.cjs",
      "/plugins/0.js",
      "/assets/",
      "/%",
    ])
      expect([path, (await get(path)).status]).toEqual([path, 404]);
    for (const host of ["example.test", `localhost.example.test:${port}`, "127.0.0.1.example.test"])
      expect([host, (await get("/config.json", { headers: { host } })).status]).toEqual([
        host,
        403,
      ]);
    expect((await get("/", { headers: { host: `localhost:${port}` } })).status).toBe(200);
    expect((await get("/config.json", { method: "PUT" })).status).toBe(405);
  });

  it("listens on loopback only, and says when its port is taken", async () => {
    const server = await serve(new Map(), 0);
    onTestFinished(() => void server.close());
    const { address, port } = server.address() as AddressInfo;
    expect(address).toBe("127.0.0.1");
    const { status, stderr } = await duel().run(`web --port ${port} --no-open`);
    expect([status, stderr]).toEqual([2, expect.stringContaining("it is in use")]);
  });

  it("names a plugin that cannot run in a browser", async () => {
    const folder = duel({ "disk.mjs": coin('import "node:fs";') });
    const { status, stderr } = await folder.run("web --port 0 --no-open --plugin ./disk.mjs");
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining("./disk.mjs cannot run in a browser"),
    ]);
  });
});
