// Keeps one whole version of the site, and the runtime, for offline play. See docs/hosting.md.

// A built site has its own list in place of this line, with a hash for every file.
importScripts("static/site.js");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { clients, registration } = worker;
const IS_CHECKOUT = !SITE.stamp;
const ANSWER_WITHIN = 3000; // milliseconds for a checkout's server to show that it is there
const COPY_WITHIN = 30_000;
// One origin may hold many sites, and several copies of this one: touch only our own caches.
const PREFIX = `puss-pigtail:${registration.scope}:`;
const APP_CACHE = `${PREFIX}app:${SITE.stamp}`;
const RUNTIME_CACHE = `${PREFIX}runtime:${SITE.runtimeStamp}`;
const SNAPSHOT_CACHE = `${PREFIX}snapshot:${SITE.runtimeStamp}:${SITE.stamp}`;
/** @type {Record<string, string>} A browser refuses these under any other type. */
const TYPES = {
  css: "text/css",
  html: "text/html",
  js: "text/javascript",
  mjs: "text/javascript",
  svg: "image/svg+xml",
  wasm: "application/wasm",
};

const absolute = (/** @type {string} */ path) => new URL(path, registration.scope).href;
const PAGE = absolute("index.html");
/** @typedef {{ url: string, integrity: string, cache: string }} ListedFile */
/** @type {(hashes: Record<string, string>, cache: string) => ListedFile[]} */
const listed = (hashes, cache) =>
  Object.entries(hashes).map(([path, integrity]) => ({ url: absolute(path), integrity, cache }));
const FILES = [...listed(SITE.files, APP_CACHE), ...listed(SITE.runtime, RUNTIME_CACHE)];

/**
 * The same bytes, without what the host said of them. A wrong type would outlast the host's
 * mistake, and a page cannot be opened from a response that was redirected.
 * @param {string} url
 * @param {Response} response
 * @param {Record<string, string>} headers
 */
async function repacked(url, response, headers) {
  const type = TYPES[url.slice(url.lastIndexOf(".") + 1)] ?? "application/octet-stream";
  return new Response(await response.blob(), { headers: { "Content-Type": type, ...headers } });
}

/**
 * The hash refuses a file of any other version, so a cache never holds a mixture.
 * @param {ListedFile} file
 */
async function fetchChecked({ url, integrity, cache }) {
  const address = cache === APP_CACHE ? `${url}?v=${SITE.stamp}` : url;
  const response = await fetch(address, { integrity }).catch(() =>
    fetch(address, { integrity, cache: "reload" }),
  );
  if (!response.ok) throw new Error(`${url} is missing`);
  return repacked(url, response, { Integrity: integrity });
}

/** @type {(file: ListedFile, response: Response) => Promise<void>} */
const keep = async (file, response) => (await caches.open(file.cache)).put(file.url, response);

/** @param {string[]} cacheNames */
async function urlsIn(cacheNames) {
  const requests = await Promise.all(cacheNames.map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().map(({ url }) => url);
}

/**
 * A language is kept only if the page is in it, or if this or an earlier version has kept it.
 * @param {string} [language] The page's.
 */
async function wantedFiles(language) {
  const languageOf = (/** @type {string} */ url) => url.match(/\/static\/languages\/(\w+)\./)?.[1];
  const kept = await urlsIn((await caches.keys()).filter((name) => name.startsWith(PREFIX)));
  const languages = new Set([language, ...kept.map(languageOf)]);
  return FILES.filter(({ url }) => !languageOf(url) || languages.has(languageOf(url)));
}

/** A checkout has no hashes to show what has changed, so all of it is copied again. */
async function copyCheckout() {
  const afresh = (/** @type {string} */ url, /** @type {number} */ milliseconds) =>
    new Request(url, { cache: "no-cache", signal: AbortSignal.timeout(milliseconds) });
  const config = await (await fetch(afresh(absolute("pyscript.toml"), ANSWER_WITHIN))).text();
  const python = (config.match(/(?<=^")game\/[^"]+/gm) ?? []).map(absolute);
  const others = (await wantedFiles()).filter(({ cache }) => cache === APP_CACHE).map(({ url }) => url);
  // addAll stores every one of them, or none.
  await (await caches.open(APP_CACHE)).addAll([...others, ...python].map((url) => afresh(url, COPY_WITHIN)));
}

/**
 * Fetches only what is missing, so an interrupted visit carries on where it stopped.
 * @param {string} [language]
 */
async function complete(language) {
  if (IS_CHECKOUT && !(await caches.match(absolute("game/__init__.py"), { cacheName: APP_CACHE }))) {
    await copyCheckout();
  }
  const held = new Set(await urlsIn([APP_CACHE, RUNTIME_CACHE]));
  const missing = (await wantedFiles(language)).filter(({ url }) => !held.has(url));
  const fetches = missing.map(async (file) => keep(file, await fetchChecked(file)));
  await Promise.allSettled(fetches); // so that one failure does not cut the others short
  await Promise.all(fetches);
}

// Not while another tab may be running an older version, or a newer one is on its way.
async function dropOldCaches() {
  const tabs = await clients.matchAll({ type: "window" });
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  const current = [APP_CACHE, RUNTIME_CACHE, SNAPSHOT_CACHE];
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !current.includes(name)) await caches.delete(name);
  }
}

/**
 * @param {Request} request
 * @param {string} url Without its query.
 * @param {string} stamp Of the version that asks.
 */
async function answer(request, url, stamp) {
  const find = (/** @type {string=} */ cacheName) => caches.match(url, { cacheName }).catch(() => undefined);
  // A tab that was open before an update keeps getting the files of its own version.
  if (stamp !== SITE.stamp) return (await find(`${PREFIX}app:${stamp}`)) ?? fetch(request);
  const file = FILES.find((each) => each.url === url);
  if (IS_CHECKOUT && file?.cache !== RUNTIME_CACHE) {
    if (url === PAGE) await copyCheckout().catch((error) => console.warn("The offline copy is used.", error));
    const copy = await find(APP_CACHE);
    if (copy) return repacked(url, copy, { "Cache-Control": "no-cache" });
    if (file) return fetch(request);
  }
  // A file that is not listed may belong to the runtime of an older tab.
  const kept = await find(file?.cache);
  if (kept || !file) return kept ?? fetch(request);
  try {
    const response = await fetchChecked(file);
    await keep(file, response.clone()).catch(() => {}); // with no room, the game still starts
    return response;
  } catch {
    // After a failed hash, only the page itself is let through, as it brings the newer version's
    // hashes; and a request for a fresh copy, whose sender only wants to know what is wrong.
    return request.mode === "navigate" || request.cache === "reload" ? fetch(request) : Response.error();
  }
}

worker.addEventListener("install", (event) => event.waitUntil(complete()));
worker.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const address = new URL(event.request.url);
  const isPage = event.request.mode === "navigate";
  const path = address.origin + address.pathname;
  const url = path === registration.scope ? PAGE : path;
  const stamp = (!isPage && address.searchParams.get("v")) || SITE.stamp;
  if (url === PAGE || !isPage) event.respondWith(answer(event.request, url, stamp));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  const [request, stamp, language] = event.data.split(" ");
  if (request !== "check" || stamp !== SITE.stamp) return;
  const report = () => event.source?.postMessage("offline ready");
  event.waitUntil(
    complete(language)
      .then(dropOldCaches)
      .then(report, () => {}),
  );
});
