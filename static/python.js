// Starts Pyodide with the game's files in place, from a memory snapshot if an intact one is stored.
// The page and both kinds of worker use it. docs/startup.md describes the steps.

const HOME = "/home/pyodide/";
const BLOCK = 16384;
const LIBRARY = "python_stdlib.zip";
const LATER = "static/later.js";
// These addresses carry this file's version stamp, so that files of two versions are never mixed.
const fetching = import(`./fetching.js${new URL(import.meta.url).search}`);
const patching = import(`./patches.js${new URL(import.meta.url).search}`);

const snapshotCache = (release, root) => `puss-pigtail:${root}:snapshot:${release.stamp}`;

async function findSnapshot(release, root) {
  try {
    return await caches.match(`${root}snapshot`, { cacheName: snapshotCache(release, root) });
  } catch {
    return undefined;
  }
}

// Most of the memory is zeros, so blocks of zeros are left out. The result starts with one byte
// for each block, which says whether that block is stored.
function withoutZeros(memory) {
  const blocks = [];
  const flags = Uint8Array.from({ length: Math.ceil(memory.length / BLOCK) }, (_, index) => {
    const block = memory.subarray(index * BLOCK, (index + 1) * BLOCK);
    return block.some(Boolean) && Boolean(blocks.push(block));
  });
  return new Blob([flags, ...blocks]).arrayBuffer();
}

// FNV-1a over 32-bit words. The snapshot is made in this browser, so the check only has to find
// accidental damage, and SHA-256 would take longer.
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

// Returns the path and bytes of each file: a pack holds many, and anything else is one.
async function filesIn(path, response) {
  if (path.endsWith(".bin")) return (await fetching).unpack(await response);
  return [[path, new Uint8Array(await (await response).arrayBuffer())]];
}

// `packs` names some of "page", "extras" and "worker".
async function fetchGameFiles(release, root, packs, isWanted) {
  const { fetchChecked } = await fetching;
  const fetchOwn = (path, hash) => fetchChecked(`${root}${path}?v=${release.stamp}`, hash);
  const hashes = { page: Object.fromEntries(Object.entries(release.files).filter(([path]) => path.startsWith("game/"))) };
  if (packs.some((name) => name !== "page")) {
    // A browser does not try a failed import again, so this reads the JSON out of the script.
    const script = await (await fetchOwn(LATER, release.files[LATER])).text();
    Object.assign(hashes, JSON.parse(script.slice(script.indexOf("{"), script.lastIndexOf(";"))));
  }
  const wanted = packs.flatMap((name) => Object.entries(hashes[name])).filter(([path]) => isWanted(path));
  return (await Promise.all(wanted.map(([path, hash]) => filesIn(path, fetchOwn(path, hash))))).flat();
}

function writeFiles(pyodide, files) {
  for (const [path, bytes] of files) {
    pyodide.FS.mkdirTree(HOME + path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(HOME + path, bytes);
  }
}

const isNotInSnapshot = (path) => !/^game\/.*\.pyc?$/.test(path);

// The dialogs, the review and the lessons, which the first move does not wait for.
export async function addExtras(pyodide, release, root) {
  const isWanted = pyodide.fromSnapshot ? isNotInSnapshot : () => true;
  const files = await fetchGameFiles(release, root, ["extras"], isWanted);
  writeFiles(pyodide, files.filter(([path]) => isWanted(path)));
}

export async function makeSnapshot(release, root) {
  const pyodide = await startPython(release, root, { forWorker: true, forSnapshot: true });
  pyodide.runPython("from game.web.snapshot import prepare; prepare()");
  const memory = (await patching).snapshots.make(pyodide);
  const bytes = await withoutZeros(memory);
  const response = new Response(bytes, {
    headers: { Checksum: checksum(new Uint8Array(bytes)), Size: memory.length },
  });
  await (await caches.open(snapshotCache(release, root))).put(`${root}snapshot`, response);
}

export async function startPython(release, root, { onBytes, forWorker = false, forSnapshot = false }) {
  const [{ importChecked, streamChecked }, patches] = await Promise.all([
    fetching,
    patching,
  ]);
  const located = (address) => [new URL(address, root).href, release.runtime[address]];
  const indexURL = new URL(release.pyodide, root).href;
  const stream = (address) => streamChecked(...located(address), onBytes ?? (() => {}));

  const streamWasm = () => stream(`${release.pyodide}pyodide.asm.wasm`);
  let wasm = streamWasm();
  patches.hideStackSwitching();
  const refusal = patches.watchForWebAssemblyErrors();
  const imports = Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importChecked(...located(release.pyodide + name))),
  );
  const isStandard = ([path]) => path.endsWith(LIBRARY);
  let library = [];

  const restoreFetch = patches.answerPyodideFetches(indexURL, async (name) =>
    name === LIBRARY ? new Response((await library).find(isStandard)?.[1]) : wasm.response,
  );

  // The game's files are requested after the runtime has arrived, so that they do not slow its
  // download. They arrive while Python is starting.
  async function start(isWanted, options, fromSnapshot = false) {
    // A snapshot already holds all the code of a compiled library, so that is not read again.
    const download = fromSnapshot && release.library.endsWith(".bin") ? null : stream(release.library);
    const fetched = Promise.all([wasm.done, download?.done]);
    library = download ? download.done.then(() => filesIn(release.library, download.response)) : [];
    const load = ([{ loadPyodide }, asm]) =>
      loadPyodide({
        indexURL,
        lockFileContents: { info: release.pyodideInfo, packages: {} },
        packageBaseUrl: indexURL,
        createPyodideModule: asm.default,
        ...options,
      });
    const packs = forWorker ? ["page", "extras", "worker"] : ["page"];
    const own = fetched.then(() => fetchGameFiles(release, root, packs, isWanted));
    const [pyodide, files] = await Promise.all([imports.then(load), Promise.all([library, own])]);
    writeFiles(pyodide, files.flat().filter((file) => !isStandard(file) && isWanted(file[0])));
    return Object.assign(pyodide, { fromSnapshot });
  }

  async function restore(snapshot) {
    const memory = new Uint8Array(Number(snapshot.headers.get("Size")));
    await readInto(memory, snapshot);
    return start(isNotInSnapshot, patches.snapshots.optionsToRestore(memory), true);
  }

  async function boot() {
    const snapshot = !forSnapshot && (await findSnapshot(release, root));
    // The snapshot calls are private to Pyodide, so any failure falls back to a normal start.
    const restored = snapshot && (await restore(snapshot).catch(() => null));
    if (restored) return restored;
    if (snapshot) wasm = streamWasm(); // The failed attempt may have read the first response.
    return start(() => true, forSnapshot ? patches.snapshots.optionsToMake : {});
  }

  try {
    // A bad download also makes WebAssembly fail. In that case the download's error is reported.
    const failure = refusal.catch((error) => wasm.done.then(() => Promise.reject(error)));
    return (await Promise.race([Promise.all([boot(), wasm.done, imports]), failure]))[0];
  } finally {
    restoreFetch();
  }
}
