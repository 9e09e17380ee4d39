// Runs a second Python off the page's thread. It either runs the jobs of the solver and the coach
// (game/app/jobs/worker.py) or makes the memory snapshot.

function think(pyodide) {
  const jobs = pyodide.runPython("from game.app.jobs.worker import JobRunner; JobRunner()");
  // Each slice of work is started by a message on this channel. That lets the page's messages in
  // between slices, without the minimum delay of a timer.
  const turns = new MessageChannel();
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

onmessage = async ({ data: { task, release, root, isKept } }) => {
  try {
    self.isKept = isKept;
    const { makeSnapshot, startPython } = await import(`./python.js${location.search}`);
    if (task === "snapshot") await makeSnapshot(release, root);
    else think(await startPython(release, root, { forWorker: true }));
    postMessage("{}");
  } catch (error) {
    reportError(error);
  }
};
