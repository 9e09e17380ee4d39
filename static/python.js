// Starts Pyodide with the game's files in place, from a memory snapshot when there is a sound one.
// The page, the solver's worker and the snapshot's maker all start here.

const HOME = "/home/pyodide/";

// With this present, Pyodide runs async Python on a switched stack, and Chromium can crash the tab
// when it collects garbage there. Nothing here blocks on a promise, so Pyodide does without.
delete WebAssembly.Suspending;

// PyScript takes this module for Pyodide itself; boot.js has started the real one already.
export const version = globalThis.patience?.release.pyodideVersion;
export async function loadPyodide({ stdout, stderr }) {
  const pyodide = await patience.python;
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  return pyodide;
}

async function integrityOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

function unusable(url) {
  const { host, pathname } = new URL(url);
  return new Error(`${pathname.split("/").at(-1)} from ${host} is missing, or is not the version expected`);
}

// The HTTP cache may hold another version, so a failure is tried once more without it.
async function fetchChecked(url, integrity) {
  try {
    return await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
  } catch {
    throw unusable(url);
  }
}

// Given `integrity`, fetch holds the whole body back: no progress, and no compiling on the way.
// This passes the bytes on as they come, but lets the stream end only if their hash is right.
function streamChecked(url, integrity, onBytes) {
  const chunks = [];
  const { readable, writable } = new TransformStream(
    {
      transform(chunk, out) {
        chunks.push(chunk);
        onBytes(chunk.length);
        out.enqueue(chunk);
      },
      async flush() {
        const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
        chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
        if ((await integrityOf(bytes)) !== integrity) throw unusable(url);
      },
    },
    undefined,
    { highWaterMark: Infinity },
  );
  const done = fetch(url)
    .then(({ body }) => body.pipeTo(writable))
    .catch(() => {
      fetch(url, { cache: "reload" })
        .then((fresh) => fresh.blob())
        .catch(() => {}); // for the next try
      throw unusable(url);
    });
  return { response: new Response(readable, { headers: { "Content-Type": "application/wasm" } }), done };
}

// Pyodide fetches its data files itself, with no hash and no progress, so it is handed ours.
// It would also only warn of a missing one, and then wait for ever.
async function withDataFiles(release, indexURL, onProgress, boot) {
  const isKept = Boolean(navigator.serviceWorker?.controller); // which has checked all that it holds
  let received = 0;
  const onBytes = (count) => onProgress?.(Math.min(1, (received += count) / release.dataBytes) * 0.9);
  const hashOf = (url) => release.runtime[release.pyodide + url.replace(indexURL, "")];
  const downloads = new Map();
  for (const name of release.data) {
    const [url, integrity] = [indexURL + name, hashOf(indexURL + name)];
    if (!isKept && crypto.subtle) downloads.set(url, streamChecked(url, integrity, onBytes));
    else {
      const response = isKept ? fetch(url) : fetchChecked(url, integrity);
      const refuse = () => Promise.reject(unusable(url));
      downloads.set(url, { response, done: response.then(({ ok }) => ok || refuse(), refuse) });
    }
  }
  const fetched = Promise.all([...downloads.values()].map(({ done }) => done));
  const realFetch = globalThis.fetch;
  globalThis.fetch = async (input, init) => {
    const url = String(input);
    const integrity = hashOf(url);
    const ours = downloads.get(url);
    downloads.delete(url); // a body can be read only once
    return ours?.response ?? realFetch(input, integrity ? { integrity } : init);
  };
  try {
    return (await Promise.all([boot(fetched), fetched]))[0];
  } finally {
    globalThis.fetch = realFetch;
  }
}

const snapshotCache = (release, root) => `puss-pigtail:${root}:snapshot:${release.stamp}`;

async function findSnapshot(release, root) {
  try {
    return await caches.match(`${root}snapshot`, { cacheName: snapshotCache(release, root) });
  } catch {
    return undefined;
  }
}

async function readInto(memory, snapshot) {
  memory.set(new Uint8Array(await (await snapshot.blob()).arrayBuffer()));
  if ((await integrityOf(memory)) !== snapshot.headers.get("Integrity")) throw new Error("damaged snapshot");
}

const modulesOf = (release, forWorker) =>
  Object.keys(release.files).filter(
    (path) => path.startsWith("game/") && (forWorker || !release.workerOnly.includes(path)),
  );

export async function makeSnapshot(release, root) {
  const pyodide = await startPython(release, root, { forWorker: true, forSnapshot: true });
  const paths = JSON.stringify(modulesOf(release, true));
  pyodide.runPython(`from game.web.snapshot import prepare; prepare(${paths})`);
  const bytes = pyodide.makeMemorySnapshot();
  const response = new Response(bytes, {
    headers: { Integrity: await integrityOf(bytes), Size: bytes.length },
  });
  await (await caches.open(snapshotCache(release, root))).put(`${root}snapshot`, response);
}

export function startPython(release, root, { onProgress, forWorker = false, forSnapshot = false }) {
  const modules = modulesOf(release, forWorker);
  const indexURL = new URL(release.pyodide, root).href;
  const imports = Promise.all([import(`${indexURL}pyodide.mjs`), import(`${indexURL}pyodide.asm.mjs`)]);

  // Our many small files wait for the runtime's, and then arrive while Python is starting.
  async function start(paths, options, runtimeFetched, memoryRead) {
    const load = ([{ loadPyodide }, asm]) => {
      const createPyodideModule = async (settings) =>
        (await Promise.all([asm.default(settings), memoryRead]))[0];
      return loadPyodide({ indexURL, createPyodideModule, ...options });
    };
    const read = async (path) => {
      await runtimeFetched;
      return (await fetchChecked(`${root}${path}?v=${release.stamp}`, release.files[path])).arrayBuffer();
    };
    const [pyodide, contents] = await Promise.all([
      imports.then(load),
      Promise.all(paths.map(read)),
      memoryRead,
    ]);
    paths.forEach((path, index) => {
      pyodide.FS.mkdirTree(HOME + path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(HOME + path, new Uint8Array(contents[index]));
    });
    return Object.assign(pyodide, { fromSnapshot: Boolean(memoryRead) });
  }

  // Pyodide needs only the memory's size until WebAssembly is compiled, so it is read meanwhile.
  async function restore(snapshot, runtimeFetched) {
    const memory = new Uint8Array(Number(snapshot.headers.get("Size")));
    const data = modules.filter((path) => !path.endsWith(".py")); // the code is in the snapshot
    return start(data, { _loadSnapshot: memory }, runtimeFetched, readInto(memory, snapshot));
  }

  return withDataFiles(release, indexURL, onProgress, async (runtimeFetched) => {
    const snapshot = !forSnapshot && (await findSnapshot(release, root));
    // The snapshot calls are private to Pyodide, so any failure falls back to a normal start.
    const restored = snapshot && (await restore(snapshot, runtimeFetched).catch(() => null));
    return restored || start(modules, { _makeSnapshot: forSnapshot }, runtimeFetched);
  });
}
