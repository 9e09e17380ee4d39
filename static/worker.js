// A second Python, off the page's thread. It either thinks (game/web/jobs.py) or makes the snapshot.

function think(pyodide) {
  const jobs = pyodide.runPython("from game.web.jobs import Jobs; Jobs()");
  const turns = new MessageChannel(); // lets messages in between slices, with no timer's delay
  let busy = false;
  turns.port1.onmessage = () => {
    const report = jobs.work();
    busy = Boolean(report);
    if (busy) {
      postMessage(report);
      turns.port2.postMessage(null);
    }
  };
  onmessage = ({ data }) => {
    jobs.receive(data);
    if (!busy) turns.port2.postMessage(null);
    busy = true;
  };
}

onmessage = async ({ data: { task, release, root } }) => {
  try {
    const { makeSnapshot, startPython } = await import(`./python.js${location.search}`);
    if (task === "snapshot") await makeSnapshot(release, root);
    else
      think(await startPython(release, root, { modules: { ...release.modules, ...release.workerModules } }));
    postMessage("{}");
  } catch (error) {
    reportError(error);
  }
};
