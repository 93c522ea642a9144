import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { extname } from "node:path";
import type { Site } from "./site.js";

export const LOOPBACK = "127.0.0.1";
/** Any other name may be a stranger's site that has pointed its address at this machine. */
const OWN_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".yaml": "application/yaml",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
};

const HEADERS = {
  // Drawings carry their own styles, and a dropped map its own picture.
  "Content-Security-Policy":
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-cache",
};

export async function serve(site: Site, port: number): Promise<Server> {
  const server = createServer((request, response) => answer(site, request, response));
  await once(server.listen(port, LOOPBACK), "listening");
  return server;
}

function answer(site: Site, request: IncomingMessage, response: ServerResponse): void {
  const { method, headers, url = "/" } = request;
  const refuse = (status: number, text: string, more = {}): void =>
    void response
      .writeHead(status, { ...HEADERS, "Content-Type": "text/plain", ...more })
      .end(text);
  const asked = url.replace(/\?.*/s, "");
  const path = asked === "/" ? "/index.html" : asked;
  const body = site.get(path);
  if (!OWN_HOST.test(headers.host ?? "")) refuse(403, "Lobber answers only as localhost.\n");
  else if (method !== "GET" && method !== "HEAD") refuse(405, "", { Allow: "GET, HEAD" });
  else if (body === undefined) refuse(404, "Not found.\n");
  else {
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { ...HEADERS, "Content-Type": type, "Content-Length": body.length });
    response.end(body);
  }
}
