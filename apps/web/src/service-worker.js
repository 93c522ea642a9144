// Keeps the app for use offline. The build puts the list ASSETS in front of this file.

const CACHE = `lobber ${self.registration.scope}`;
/** A network that neither answers nor fails must not hold up the page. */
const PATIENCE_MS = 5000;

const urlOf = (path) => new URL(path, self.registration.scope).href;

self.addEventListener("install", (event) => event.waitUntil(keepEverything()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(urlOf("./"))) event.respondWith(answer(event.request));
});

async function keepEverything() {
  const cache = await caches.open(CACHE);
  const files = ["./", "icon.svg", "config.json", ...ASSETS];
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  const config = await (await cache.match("config.json")).json().catch(() => ({}));
  await Promise.allSettled((config.plugins ?? []).map((plugin) => cache.add(plugin)));
  await self.skipWaiting();
}

async function takeOver() {
  const cache = await caches.open(CACHE);
  const current = new Set(ASSETS.map(urlOf));
  for (const { url } of await cache.keys())
    if (url.startsWith(urlOf("assets/")) && !current.has(url)) await cache.delete(url);
  await self.clients.claim();
}

/** An asset's name changes with its content. The page, config and plugins come fresh if they can. */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const path = request.url.replace(/[?#].*/s, "");
  const key = path === urlOf("index.html") ? urlOf("./") : path;
  const kept = await cache.match(key, { ignoreVary: true });
  if (kept && key.startsWith(urlOf("assets/"))) return kept;
  try {
    const signal = kept ? AbortSignal.timeout(PATIENCE_MS) : undefined;
    const fresh = await fetch(request, { cache: "no-cache", signal });
    // A full cache must not cost the answer.
    if (fresh.ok) await cache.put(key, fresh.clone()).catch(() => {});
    return fresh;
  } catch {
    return kept ?? Response.error();
  }
}
