// Starts the pinned Pyodide in an empty page, and reports what it does. See test_patches.py.
async ({ indexURL, patchesURL, lockFileContents, timeout }) => {
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const { default: createModule } = await import(`${indexURL}pyodide.asm.mjs`);
  const { snapshots, readSnapshotMeanwhile } = await import(patchesURL);
  const load = (options) =>
    loadPyodide({ indexURL, lockFileContents, packageBaseUrl: indexURL, ...options });
  const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));
  // A step that throws or hangs gives a text, so that the other steps are still reported.
  const attempt = (step) => Promise.race([step().catch(String), after(timeout, "it never finished")]);

  const fetches = [];
  const streamed = [];
  const { fetch: realFetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = (input, init) => {
    const name = String(input.url ?? input).replace(indexURL, "");
    fetches.push({ name, isURL: input instanceof URL, hasHash: Boolean(init?.integrity) });
    return realFetch(input, init);
  };
  WebAssembly.instantiateStreaming = async (response, imports) => {
    streamed.push((await response).url.replace(indexURL, ""));
    return instantiateStreaming(response, imports);
  };
  let pyodide;
  const switchesStacks = await attempt(async () => {
    pyodide = await load(snapshots.optionsToMake);
    return pyodide._module.jspiSupported;
  });
  const report = { switchesStacks, fetches: [...fetches], streamed: [...streamed] };

  let memory;
  const remembered = async (options) => (await load(options)).runPython("remembered");
  report.restored = await attempt(async () => {
    pyodide.runPython("remembered = 42");
    memory = snapshots.make(pyodide);
    return remembered(snapshots.optionsToRestore(memory));
  });

  // The bytes arrive as late as they can: after the module has been created.
  report.restoredFromLateBytes = await attempt(async () => {
    const late = new Uint8Array(memory.length);
    const { promise: created, resolve } = Promise.withResolvers();
    const memoryRead = created.then(() => after(0)).then(() => late.set(memory));
    const create = (settings) => createModule(settings).finally(resolve);
    const createPyodideModule = readSnapshotMeanwhile(create, memoryRead);
    return remembered({ ...snapshots.optionsToRestore(late), createPyodideModule });
  });

  report.afterRefusal = await attempt(async () => {
    const { promise: refused, resolve } = Promise.withResolvers();
    WebAssembly.instantiateStreaming = async () => {
      resolve();
      throw new RangeError("refused");
    };
    const outcome = load().then(
      () => "it started",
      () => "it rejected",
    );
    // A rejection would be passed on through promises alone, and so before any timer fires.
    return Promise.race([outcome, refused.then(() => after(0, "it waits"))]);
  });
  return report;
}
