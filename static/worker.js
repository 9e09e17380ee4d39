// A second Python, off the page's thread. It either thinks (game.app.jobs.worker.py) or makes the snapshot.

function think(pyodide) {
  const jobs = pyodide.runPython("from game.app.jobs.worker import JobRunner; JobRunner()");
  const turns = new MessageChannel(); // lets messages in between slices, with no timer's delay
  let busy = false;
  turns.port1.onmessage = () => {
    const report = jobs.work();
    busy = typeof report === "string";
    if (report) postMessage(report);
    if (busy) turns.port2.postMessage(null);
  };
  onmessage = ({ data }) => {
    jobs.receive(data);
    if (!busy) turns.port2.postMessage(null);
    busy = true;
  };
}

onmessage = async ({ data: { task, release, root, isKept, device } }) => {
  try {
    self.isKept = isKept;
    // Pyodide sets itself up differently on an iPad, which it knows by what a worker cannot see.
    // A snapshot fits only a Python that was set up in the same way.
    for (const [name, value] of Object.entries(device)) Object.defineProperty(navigator, name, { value });
    const { makeSnapshot, startPython } = await import(`./python.js${location.search}`);
    if (task === "snapshot") await makeSnapshot(release, root);
    else think(await startPython(release, root, { forWorker: true }));
    postMessage("{}");
  } catch (error) {
    reportError(error);
  }
};
