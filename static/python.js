// Starts Pyodide with the game's files in place, from a memory snapshot when there is a sound one.
// The page, the solver's worker and the snapshot's maker all start here.

const HOME = "/home/pyodide/";
const BLOCK = 16384;
const LIBRARY = "python_stdlib.zip";
// Imported by its stamped address, as every file is, so that versions never mix.
const fetching = import(`./fetching.js${new URL(import.meta.url).search}`);

// With this present, Pyodide runs async Python on a switched stack, and Chromium can crash the tab
// when it collects garbage there. Nothing here blocks on a promise, so Pyodide does without.
delete WebAssembly.Suspending;

// PyScript takes this module for Pyodide itself; boot.js has started the real one already.
export const version = globalThis.patience?.release.pyodideVersion;
export async function loadPyodide({ stdout, stderr }) {
  const pyodide = await patience.python;
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  putOffPyScriptsPackage(pyodide);
  return pyodide;
}

// Before it runs a script, PyScript writes out its Python package and imports it, which takes an
// eighth of a return visit. This leaves that work to the first `import pyscript`.
function putOffPyScriptsPackage(pyodide) {
  const { runPythonAsync } = pyodide;
  pyodide.runPythonAsync = async (code, options) => {
    if (!code.includes("import pyscript as _pyscript")) return runPythonAsync(code, options);
    const makeWay = "import sys; del sys.modules['pyscript']; sys.path_importer_cache.clear()";
    pyodide.FS.writeFile(`${HOME}pyscript.py`, `${makeWay}\n${code}`);
  };
}

// Pyodide would start compiling only once its scripts have run, and would only log a failure and
// then wait for ever. This compiles meanwhile, and rejects if the browser refuses at any step.
function takeOverWebAssembly(response) {
  return new Promise((_, reject) => {
    const watched =
      (call) =>
      async (...given) => {
        try {
          return await call(...given);
        } catch (error) {
          reject(Object.assign(new Error(String(error)), { isWasm: true }));
          throw error;
        }
      };
    const compiled = watched(WebAssembly.compileStreaming)(response);
    compiled.catch(() => {});
    WebAssembly.instantiate = watched(WebAssembly.instantiate);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiled;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    };
  });
}

const snapshotCache = (release, root) => `puss-pigtail:${root}:snapshot:${release.stamp}`;

async function findSnapshot(release, root) {
  try {
    return await caches.match(`${root}snapshot`, { cacheName: snapshotCache(release, root) });
  } catch {
    return undefined;
  }
}

// Most of the memory is zeros, so only the other blocks are kept, after a byte of flag for each.
function withoutZeros(memory) {
  const blocks = [];
  const flags = Uint8Array.from({ length: Math.ceil(memory.length / BLOCK) }, (_, index) => {
    const block = memory.subarray(index * BLOCK, (index + 1) * BLOCK);
    return block.some(Boolean) && Boolean(blocks.push(block));
  });
  return new Blob([flags, ...blocks]).arrayBuffer();
}

// FNV-1a over words. It is made here and only damage is feared, so SHA-256 is not worth its time.
export function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let sum = bytes.length;
  for (let index = 0; index < words.length; index++) sum = Math.imul(sum ^ words[index], 16777619);
  for (const byte of bytes.subarray(words.length * 4)) sum = Math.imul(sum ^ byte, 16777619);
  return String(sum);
}

async function readInto(memory, snapshot) {
  const bytes = new Uint8Array(await (await snapshot.blob()).arrayBuffer());
  if (checksum(bytes) !== snapshot.headers.get("Checksum")) throw new Error("damaged snapshot");
  let end = Math.ceil(memory.length / BLOCK);
  bytes.subarray(0, end).forEach((isKept, index) => {
    if (isKept) memory.set(bytes.subarray(end, (end += BLOCK)), index * BLOCK);
  });
}

export async function makeSnapshot(release, root) {
  const pyodide = await startPython(release, root, { forWorker: true, forSnapshot: true });
  pyodide.runPython("from game.web.snapshot import prepare; prepare()");
  const memory = pyodide.makeMemorySnapshot();
  const bytes = await withoutZeros(memory);
  const response = new Response(bytes, {
    headers: { Checksum: checksum(new Uint8Array(bytes)), Size: memory.length },
  });
  await (await caches.open(snapshotCache(release, root))).put(`${root}snapshot`, response);
}

export async function startPython(release, root, { onBytes, forWorker = false, forSnapshot = false }) {
  const { fetchChecked, importChecked, streamChecked, unpack } = await fetching;
  const located = (address) => [new URL(address, root).href, release.runtime[address]];
  const indexURL = new URL(release.pyodide, root).href;
  const stream = (address) => streamChecked(...located(address), onBytes ?? (() => {}));
  const filesIn = async (path, response) =>
    path.endsWith(".bin")
      ? unpack(await response)
      : [[path, new Uint8Array(await (await response).arrayBuffer())]];

  const wasm = stream(`${release.pyodide}pyodide.asm.wasm`);
  const refusal = takeOverWebAssembly(wasm.response);
  const imports = Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importChecked(...located(release.pyodide + name))),
  );
  const isStandard = ([path]) => path.endsWith(LIBRARY);
  let library = [];

  // Pyodide fetches these two itself, with no hash and no progress, so it is handed ours.
  const realFetch = globalThis.fetch;
  const handOver = async ({ href }) =>
    new Response(href.endsWith(LIBRARY) ? (await library).find(isStandard)?.[1] : null);
  globalThis.fetch = (input, init) =>
    input instanceof URL && input.href.startsWith(indexURL) ? handOver(input) : realFetch(input, init);

  // Our files wait for the runtime's, and then arrive while Python is starting.
  async function start(isWanted, options, memoryRead) {
    // A snapshot holds all the code of a compiled library.
    const download = memoryRead && release.library.endsWith(".bin") ? null : stream(release.library);
    const fetched = Promise.all([wasm.done, download?.done]);
    library = download ? download.done.then(() => filesIn(release.library, download.response)) : [];
    const load = ([{ loadPyodide }, asm]) =>
      loadPyodide({
        indexURL,
        lockFileContents: { info: release.pyodideInfo, packages: {} },
        packageBaseUrl: indexURL,
        createPyodideModule: async (settings) => (await Promise.all([asm.default(settings), memoryRead]))[0],
        ...options,
      });
    const read = async ([path, integrity]) => {
      await fetched;
      return filesIn(path, fetchChecked(`${root}${path}?v=${release.stamp}`, integrity));
    };
    const own = Object.entries(release.files).filter(
      ([path]) =>
        path.startsWith("game/") && isWanted(path) && (forWorker || !release.workerOnly.includes(path)),
    );
    const [pyodide, files] = await Promise.all([
      imports.then(load),
      Promise.all([library, ...own.map(read)]),
      memoryRead,
      fetched,
    ]);
    for (const [path, bytes] of files.flat().filter((file) => !isStandard(file) && isWanted(file[0]))) {
      pyodide.FS.mkdirTree(HOME + path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(HOME + path, bytes);
    }
    return Object.assign(pyodide, { fromSnapshot: Boolean(memoryRead) });
  }

  // Pyodide needs only the memory's size until WebAssembly is compiled, so it is read meanwhile.
  async function restore(snapshot) {
    const memory = new Uint8Array(Number(snapshot.headers.get("Size")));
    const isNotInSnapshot = (path) => !/^game\/.*\.pyc?$/.test(path);
    return start(isNotInSnapshot, { _loadSnapshot: memory }, readInto(memory, snapshot));
  }

  async function boot() {
    const snapshot = !forSnapshot && (await findSnapshot(release, root));
    // The snapshot calls are private to Pyodide, so any failure falls back to a normal start.
    const restored = snapshot && (await restore(snapshot).catch(() => null));
    return restored || start(() => true, { _makeSnapshot: forSnapshot });
  }

  try {
    // A bad download also fails to instantiate, and is then the cause to name.
    const failure = refusal.catch((error) => wasm.done.then(() => Promise.reject(error)));
    return (await Promise.race([Promise.all([boot(), wasm.done, imports]), failure]))[0];
  } finally {
    globalThis.fetch = realFetch;
  }
}
