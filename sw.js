// Keeps one whole version of the site, and the runtime, for offline play.

// sync: begin
const STAMP = "9ab31b501bca";
// sync: end
importScripts(`static/release.js?v=${STAMP}`);
importScripts(`static/later.js?v=${STAMP}`);
if (RELEASE.stamp !== STAMP || LATER_HASHES.stamp !== STAMP) {
  throw new Error("This version is not wholly published yet");
}

// One origin may hold many sites, and several copies of this one: touch only our own caches.
const PREFIX = `puss-pigtail:${registration.scope}:`;
const APP_CACHE = `${PREFIX}app:${RELEASE.stamp}`;
const RUNTIME_CACHE = `${PREFIX}runtime:${RELEASE.runtimeStamp}`;
const absolute = (path) => new URL(path, registration.scope).href;

const FILES = new Map();
for (const [files, cache] of [
  [RELEASE.files, APP_CACHE],
  [LATER_HASHES.extras, APP_CACHE],
  [LATER_HASHES.worker, APP_CACHE],
  [LATER_HASHES.offline, APP_CACHE],
  [RELEASE.runtime, RUNTIME_CACHE],
]) {
  for (const [path, integrity] of Object.entries(files)) FILES.set(absolute(path), { cache, integrity });
}

// The hash refuses a file of any other version, so a cache never holds a mixture.
async function fetchAndKeep(url) {
  const { cache, integrity } = FILES.get(url);
  const address = cache === APP_CACHE ? `${url}?v=${RELEASE.stamp}` : url;
  const fetched = await fetch(address, { integrity }).catch(() =>
    fetch(address, { integrity, cache: "reload" }),
  );
  // A fresh response: some hosts redirect index.html, and a page cannot be opened from a redirect.
  const response = new Response(await fetched.blob(), {
    headers: { "Content-Type": fetched.headers.get("Content-Type"), Integrity: integrity },
  });
  await (await caches.open(cache)).put(url, response.clone());
  return response;
}

// A language is kept only if the page is in it, or if this or an earlier version has kept it.
async function isWanted(url, language) {
  const code = url.match(/\/static\/languages\/(\w+)\.\w+$/)?.[1];
  return !code || code === language || Boolean(await caches.match(absolute(`static/languages/${code}.json`)));
}

// Fetches only what is missing, so an interrupted visit carries on where it stopped.
async function complete(language) {
  // It cannot list its own hash, but it is here already.
  const headers = { "Content-Type": "text/javascript" };
  const list = new Response(`self.RELEASE = ${JSON.stringify(RELEASE)};`, { headers });
  await (await caches.open(APP_CACHE)).put(absolute("static/release.js"), list);
  const held = new Set();
  for (const name of [APP_CACHE, RUNTIME_CACHE]) {
    for (const request of await (await caches.open(name)).keys()) held.add(request.url);
  }
  const missing = [...FILES.keys()].filter((url) => !held.has(url));
  const fetches = missing.map(async (url) => (await isWanted(url, language)) && fetchAndKeep(url));
  await Promise.allSettled(fetches);
  await Promise.all(fetches);
}

// Not while another tab may be running an older version, or a newer one is on its way.
async function dropOldCaches() {
  const tabs = await clients.matchAll({ type: "window" });
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  const current = [APP_CACHE, RUNTIME_CACHE, `${PREFIX}snapshot:${RELEASE.stamp}`];
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !current.includes(name)) await caches.delete(name);
  }
}

async function answer(request, url, stamp) {
  const file = FILES.get(url);
  if (stamp !== RELEASE.stamp) {
    // A tab that was open before an update keeps getting the files of its own version.
    return (await caches.match(url, { cacheName: `${PREFIX}app:${stamp}` })) ?? fetch(request);
  }
  const kept =
    (await caches.match(url, { cacheName: file?.cache ?? APP_CACHE })) ??
    (file ? undefined : await caches.match(url)); // the runtime of an older tab
  if (kept || !file) return kept ?? fetch(request);
  // After a failed hash, only the page itself is let through, as it brings the newer version's
  // hashes; and a request that asks for a fresh copy, whose sender checks it or only diagnoses.
  const mayPass = request.mode === "navigate" || request.cache === "reload";
  return fetchAndKeep(url).catch(() => (mayPass ? fetch(request) : Response.error()));
}

addEventListener("install", (event) => event.waitUntil(complete()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const address = new URL(event.request.url);
  const isPage = event.request.mode === "navigate";
  const path = address.origin + address.pathname;
  const url = path === registration.scope ? absolute("index.html") : path;
  const stamp = (!isPage && address.searchParams.get("v")) || RELEASE.stamp;
  if (FILES.has(url) || !isPage) event.respondWith(answer(event.request, url, stamp));
});

addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  const [request, stamp, language] = event.data.split(" ");
  if (request !== "check" || stamp !== RELEASE.stamp) return;
  const report = () => event.source.postMessage("offline ready");
  event.waitUntil(
    complete(language)
      .then(dropOldCaches)
      .then(report, () => {}),
  );
});
