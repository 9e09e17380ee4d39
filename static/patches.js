// Every change to a browser global, to Pyodide or to PyScript, and every use of their private parts.
// docs/startup.md gives each one's reason in full, its measured gain and its test.

/** @import { Pyodide } from "../.ci/js/types" */

/** Chromium can crash the tab if it collects garbage while Python runs on a switched stack. */
export function hideStackSwitching() {
  Reflect.deleteProperty(WebAssembly, "Suspending");
}

/**
 * Pyodide fetches its WebAssembly and library without checking their hashes, so it is given our
 * checked copies. Returns a function that puts the browser's `fetch` back.
 * @param {string} folder
 * @param {(name: string) => Promise<Response>} answer
 */
export function answerPyodideFetches(folder, answer) {
  const realFetch = globalThis.fetch;
  globalThis.fetch = (input, init) =>
    input instanceof URL && input.href.startsWith(folder)
      ? answer(input.href.slice(folder.length))
      : realFetch(input, init);
  return () => (globalThis.fetch = realFetch);
}

/**
 * If the browser refuses its WebAssembly, Pyodide waits for ever. This promise rejects instead.
 * @returns {Promise<never>}
 */
export function watchForWebAssemblyErrors() {
  return new Promise((_, reject) => {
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

// Restoring Python's memory is much quicker than starting Python, but the calls are private.
export const snapshots = {
  optionsToMake: { _makeSnapshot: true },
  make: (/** @type {Pyodide} */ pyodide) => pyodide.makeMemorySnapshot(),
  optionsToRestore: (/** @type {Uint8Array} */ memory) => ({ _loadSnapshot: memory }),
};

// pyscript.toml names this module as the interpreter. Through these two exports PyScript gets the
// Pyodide that holds the game's files, instead of starting an empty one.
export const version = globalThis.patience?.release.pyodideVersion;

/** @param {Record<"stdout" | "stderr", (line: string) => void>} options */
export async function loadPyodide({ stdout, stderr }) {
  const pyodide = await patience.python;
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  deferPyScriptPackage(pyodide);
  return pyodide;
}

/**
 * PyScript writes out and imports its Python package before it runs a script. The game does not
 * use the package, so that work is left to the first `import pyscript`.
 * @param {Pyodide} pyodide
 */
function deferPyScriptPackage(pyodide) {
  const { runPythonAsync } = pyodide;
  pyodide.runPythonAsync = async (code, options) => {
    if (!code.includes("import pyscript as _pyscript")) return runPythonAsync(code, options);
    const forgetStub = "import sys; del sys.modules['pyscript']; sys.path_importer_cache.clear()";
    return pyodide.FS.writeFile("/home/pyodide/pyscript.py", `${forgetStub}\n${code}`);
  };
}
