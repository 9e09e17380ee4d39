// What must happen before Python: the saved picture, the progress bar, and starting PyScript.
// A classic script, because a module would not even load from file:// to say what is wrong.
"use strict";
(() => {
  const PREFIX = "puss-pigtail:";
  const byId = (id) => document.getElementById(id);
  const release = self.RELEASE;
  const stamp = new URL(document.currentScript.src).searchParams.get("v");
  const own = (path) => new URL(`${path}?v=${stamp}`, location.href).href;
  const fetchText = async (path) => {
    const response = await fetch(own(path));
    if (!response.ok) throw new Error(`${path} could not be fetched (${response.status})`);
    return response.text();
  };
  let offline = null;

  function stored(key, area = "localStorage") {
    try {
      return window[area].getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  function storedJson(key) {
    try {
      return JSON.parse(stored(key)) ?? {};
    } catch {
      return {};
    }
  }

  function storageIsAllowed() {
    try {
      return Boolean(localStorage && indexedDB);
    } catch {
      return false;
    }
  }

  function fail(title, advice) {
    if (!document.body.classList.contains("starting") || document.body.classList.contains("failed")) return;
    document.body.classList.replace("pictured", "failed") || document.body.classList.add("failed");
    byId("loading-title").textContent = title;
    byId("loading-text").textContent = advice;
    byId("retry").hidden = location.protocol === "file:";
  }

  function failToLoad(error) {
    const cause = String(error?.message ?? error)
      .trim()
      .split("\n")
      .at(-1);
    fail(
      "The game could not start",
      `${cause}. Check your connection and any content blocker, then try again. Your saved games are safe.`,
    );
  }

  function dress(settings) {
    const root = document.documentElement;
    root.dataset.theme = settings.theme ?? "green";
    for (const name of ["four_colour", "left_handed", "reduce_motion"]) {
      root.classList.toggle(name.replace("_", "-"), settings[name] === true);
    }
    for (const name of ["stitching", "foundation_labels"]) {
      root.classList.toggle(`no-${name.replace("_", "-")}`, settings[name] === false);
    }
  }

  // Python left this markup, and replaces it with the same when it has started.
  function restorePicture() {
    const picture = storedJson("picture");
    const game = stored("tab", "sessionStorage") ?? storedJson("current").game;
    const fits = picture.stamp === stamp && picture.size === `${innerWidth}x${innerHeight}`;
    const isElsewhere = location.hash.includes("=") || stored("practice", "sessionStorage");
    if (!fits || picture.game !== game || isElsewhere) return;
    Object.assign(document.body.dataset, { game, family: picture.family });
    for (const [id, markup] of Object.entries(picture.parts ?? {})) {
      if (byId(id)) byId(id).innerHTML = markup;
    }
    document.body.classList.add("pictured");
  }

  async function fillRules(game) {
    const text = byId("rules-text");
    const show = (id) => {
      text.querySelectorAll("article").forEach((each) => (each.hidden = each.dataset.rules !== id));
      byId("rules").scrollTop = 0;
    };
    try {
      if (!text.querySelector("select")) text.innerHTML = await fetchText("static/rules.html");
      const choice = text.querySelector("select");
      choice.onchange = () => show(choice.value);
      choice.value = game;
      show((choice.value ||= "puss"));
    } catch {
      text.textContent = "The rules could not be fetched. Check your connection, and try again.";
    }
  }

  function startWorker(task) {
    const worker = new Worker(own("static/worker.js"), { type: "module" });
    worker.postMessage({ task, release, root: new URL(".", location.href).href });
    return worker;
  }

  function started() {
    document.body.classList.remove("starting", "pictured", "failed");
    offline = import(own("static/offline.js"));
    offline.then(
      (module) => module.prepare(patience),
      () => {},
    );
  }

  async function start() {
    if (release?.stamp !== stamp) throw new Error("The site is being updated, or release.js is missing");
    const loader = await import(own("static/python.js"));
    const python = loader.startPython(release, new URL(".", location.href).href, {
      onProgress: (share) => (byId("progress").value = Math.round(share * 50) / 50),
    });
    patience.python = python;
    // PyScript opens IndexedDB as it starts, and stops there if the browser blocks storage.
    if (storageIsAllowed())
      await Promise.all([import(new URL(release.pyscript, location.href).href), python]);
    else (await python).runPython(document.querySelector("script[type=py]").textContent);
  }

  const update = async () => (await offline).update();
  const patience = (window.patience = { release, dress, fillRules, startWorker, started, update });

  dress(storedJson("settings"));
  if (location.protocol === "file:") {
    byId("early-rules").hidden = true;
    fail(
      "This page needs a web server",
      "Browsers will not run it straight from a file. In this folder, run “python -m game serve”.",
    );
    return;
  }
  byId("retry").onclick = () => location.reload();
  byId("early-rules").onclick = () => {
    fillRules(location.hash.match(/game=([\w-]+)/)?.[1] ?? storedJson("current").game);
    byId("rules").showModal();
  };
  addEventListener("unhandledrejection", (event) => failToLoad(event.reason));
  addEventListener("error", (event) => failToLoad(event.error ?? event.message));
  patience.failToLoad = failToLoad;
  restorePicture();
  fetchText("static/cards.svg").then((art) => document.body.insertAdjacentHTML("beforeend", art), failToLoad);
  start().catch(failToLoad);
})();
