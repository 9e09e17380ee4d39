// Starts the pinned Pyodide in an empty page, and reports what it does. See test_patches.py.
async ({ indexURL, lockFileContents, timeout }) => {
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const load = (options) =>
    loadPyodide({ indexURL, lockFileContents, packageBaseUrl: indexURL, ...options });
  const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));
  // A step that throws or hangs gives a text, so that the other steps are still reported.
  const attempt = (step) => Promise.race([step().catch(String), after(timeout, "it never finished")]);

  const fetches = [];
  const { fetch: realFetch } = window;
  window.fetch = (input, init) => {
    const name = String(input.url ?? input).replace(indexURL, "");
    fetches.push({ name, hasHash: Boolean(init?.integrity) });
    return realFetch(input, init);
  };
  let pyodide;
  const switchesStacks = await attempt(async () => {
    pyodide = await load({ _makeSnapshot: true });
    return pyodide._module.jspiSupported;
  });
  const report = { switchesStacks, fetches: [...fetches] };

  const remembered = async (options) => (await load(options)).runPython("remembered");
  report.restored = await attempt(async () => {
    pyodide.runPython("remembered = 42");
    const memory = pyodide.makeMemorySnapshot();
    return remembered({ _loadSnapshot: memory });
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
