// The interpreter that pyscript.toml names, for the page and for its worker. It is Pyodide, with
// checked downloads, a quicker start and a few patches. docs/startup.md says how each is tested.

/** @import { Pyodide } from "../.ci/js/types" */
import "./site.js";
import { readSnapshot, storeSnapshot } from "./snapshot.js";

const ROOT = new URL("..", import.meta.url).href;
const absolute = (/** @type {string} */ address) => new URL(address, ROOT).href;
const PYODIDE = absolute(SITE.pyodide);
const WASM = `${PYODIDE}pyodide.asm.wasm`;
const LIBRARY = absolute(SITE.library);
const ARCHIVE = SITE.stamp && absolute(`game.zip?v=${SITE.stamp}`); // a checkout has loose files
const ARCHIVE_IN_PYTHON = "/home/pyodide/game.zip";
const HASHES = new Map(
  Object.entries({ ...SITE.runtime, ...SITE.files }).map(([path, hash]) => [absolute(path), hash]),
);

// Downloads

const browserFetch = fetch.bind(self);
/** @type {Map<string, Promise<Response>>} Begun early, and not yet asked for. */
const prefetched = new Map();

/**
 * Has the page tell the player what is wrong with this file.
 * @param {string} url
 * @returns {never}
 */
function blame(url) {
  self.startupError?.blame(url);
  throw new Error(`${url} cannot be used`);
}

/** @param {string} url */
async function download(url) {
  const integrity = HASHES.get(url.split("?")[0]);
  // A checkout's own files have no hash, and may have just been edited.
  const response = await browserFetch(url, { cache: integrity ? "default" : "no-cache" });
  const { ok, body, headers, type } = response;
  if (!ok || !body || headers.get("Content-Type")?.startsWith("text/html")) return blame(url);
  const isCheckedByServiceWorker = type !== "cors" && headers.get("Integrity") === integrity;
  if (!integrity || isCheckedByServiceWorker) return response;
  // Given a hash, fetch says nothing until it has every byte. So it checks a copy afterwards.
  const counter = new TransformStream({
    transform(chunk, out) {
      self.patience?.countBytes(chunk.length);
      out.enqueue(chunk);
    },
  });
  const kind = { "Content-Type": url === WASM ? "application/wasm" : "text/javascript" };
  const copy = URL.createObjectURL(await new Response(body.pipeThrough(counter), { headers: kind }).blob());
  return browserFetch(copy, { integrity }).finally(() => URL.revokeObjectURL(copy));
}

/** @param {string} url */
function prefetch(url) {
  const response = prefetched.get(url) ?? download(url).catch(() => blame(url));
  prefetched.set(url, response);
  return response;
}

/**
 * The page's import map checks its scripts. A worker has none, so it imports a checked copy.
 * @param {string} url
 */
async function importChecked(url) {
  if (self.document) return import(url).catch(() => blame(url));
  return import(URL.createObjectURL(await (await download(url)).blob()));
}

// Patches

/** Neither Pyodide nor PyScript checks the hash of what it fetches, so they get our downloads. */
function checkFetches() {
  const ours = [WASM, LIBRARY, ...["pyscript.toml", "game.zip", "game/"].map(absolute)];
  self.fetch = (input, init) => {
    const url = absolute(String(input));
    const asksForAFreshCopy = init?.cache === "reload"; // to find out what is wrong with it
    if (asksForAFreshCopy || !ours.some((each) => url.startsWith(each))) return browserFetch(input, init);
    const response = prefetch(url);
    prefetched.delete(url);
    return response;
  };
}

/** Chromium can crash the tab if it collects garbage while Python runs on a switched stack. */
function hideStackSwitching() {
  Reflect.deleteProperty(WebAssembly, "Suspending");
}

/**
 * PyScript looks in IndexedDB for cached packages, and stops if that is blocked. It has no option
 * against this. The game uses neither packages nor IndexedDB, so PyScript gets an empty database.
 */
function emptyIndexedDB() {
  /** @param {unknown} result */
  function succeed(result) {
    const request = { onsuccess: (/** @type {unknown} */ event) => event };
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  }
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(self, "indexedDB", { value: { open: () => succeed(database) } });
}

/**
 * If the browser refuses its WebAssembly, Pyodide waits for ever. This promise rejects instead.
 * @returns {Promise<never>}
 */
function watchForWebAssemblyErrors() {
  return new Promise((resolve, reject) => {
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const original = Reflect.get(WebAssembly, name);
      Reflect.set(WebAssembly, name, (/** @type {unknown[]} */ ...given) =>
        original(...given).catch((/** @type {unknown} */ error) => {
          reject(Object.assign(new Error(String(error)), { isWasm: true }));
          throw error;
        }),
      );
    }
  });
}

// Starting

/**
 * @param {object} options For Pyodide's own `loadPyodide`.
 * @returns {Promise<Pyodide>}
 */
async function start(options) {
  const [[loader, module]] = await Promise.all([scripts, prefetch(WASM), prefetch(LIBRARY)]);
  if (ARCHIVE) prefetch(ARCHIVE); // only now, so that it arrives while Python is busy starting
  const pyodide = await loader.loadPyodide({
    ...options,
    indexURL: PYODIDE,
    packageBaseUrl: PYODIDE,
    stdLibURL: LIBRARY,
    lockFileContents: { info: SITE.pyodideInfo, packages: {} },
    createPyodideModule: module.default,
  });
  // Importing from the archive is quicker than unpacking it. It goes first on the path because it
  // also holds PyScript's package as bytecode, which PyScript writes out only as source.
  if (ARCHIVE) pyodide.runPython(`import sys; sys.path.insert(0, "${ARCHIVE_IN_PYTHON}")`);
  return pyodide;
}

/**
 * The options for snapshots are private to Pyodide, so any failure leads to an ordinary start.
 * @param {object} options
 */
async function startFromSnapshot(options) {
  const memory = await snapshot;
  snapshot = null; // Pyodide makes its own copy
  if (!memory) throw new Error("There is no intact snapshot");
  const pyodide = await start({ ...options, _loadSnapshot: memory });
  if (self.document) document.body.dataset.snapshot = "used";
  return pyodide;
}

/** A snapshot can hold no JavaScript object, so it is made in a worker with no PyScript in it. */
async function makeSnapshot() {
  const pyodide = await start({ _makeSnapshot: true });
  // A checkout may be edited at any time, so its snapshot holds Python alone.
  if (ARCHIVE) {
    pyodide.FS.writeFile(ARCHIVE_IN_PYTHON, new Uint8Array(await (await fetch(ARCHIVE)).arrayBuffer()));
    pyodide.runPython("from game.app.snapshot import prepare; prepare()");
  }
  await storeSnapshot(pyodide.makeMemorySnapshot());
  self.postMessage("made");
}

export const version = SITE.pyodideVersion;

/** @param {object} options PyScript's, which say where Python's output goes. */
export function loadPyodide(options) {
  return Promise.race([startFromSnapshot(options).catch(() => start(options)), refusal]);
}

hideStackSwitching();
emptyIndexedDB();
checkFetches();
const refusal = watchForWebAssemblyErrors();
// The downloads need not wait until PyScript has read its configuration.
const scripts = Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importChecked(PYODIDE + name)));
prefetch(WASM);
prefetch(LIBRARY);
/** @type {Promise<Uint8Array | null> | null} */
let snapshot = readSnapshot().catch(() => null);
if (self.name === "snapshot" && !self.document) makeSnapshot().catch(reportError);
