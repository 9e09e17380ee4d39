// What must happen before Python: the saved picture, the progress bar, and starting PyScript.
// A classic script, because a module would not even load from file:// to say what is wrong.
// `startupError` is in index.html, so that it works even when this file does not arrive.
"use strict";
(() => {
  const PREFIX = "puss-pigtail:";
  const WAIT_FOR_PYSCRIPT = 3000; // milliseconds after Python is ready
  const LATER_STYLES = ["extras", "rules", "review", "learn"];
  const byId = (id) => document.getElementById(id);
  const release = self.RELEASE;
  const stamp = new URL(document.currentScript.src).searchParams.get("v");
  const root = new URL(".", location.href).href;
  const own = (path) => new URL(`${path}?v=${stamp}`, root).href;
  const isStarting = () => document.body.classList.contains("starting");
  const isDark = matchMedia("(prefers-color-scheme: dark)");
  let theme;
  let offline = null;
  let firstInput = null;
  let extras = null;
  let hasLaterStyles = false;

  async function fetchText(path) {
    const url = own(path);
    const options = { integrity: release.files[path] };
    const response = await fetch(url, options).catch(() =>
      Promise.reject(Object.assign(new Error(), { url })),
    );
    return response.text();
  }

  async function addLaterStyles() {
    if (hasLaterStyles) return;
    const textContent = (await Promise.all(LATER_STYLES.map((name) => fetchText(`static/${name}.css`)))).join("");
    if (!hasLaterStyles) document.head.append(Object.assign(document.createElement("style"), { textContent }));
    hasLaterStyles = true;
  }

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

  // For the style sheets: the setting four_colour becomes data-four-colour="true" on <html>.
  function applySettings(settings) {
    for (const [name, value] of Object.entries(settings)) {
      if (/^[a-z_]+$/.test(name)) document.documentElement.setAttribute(`data-${name.replaceAll("_", "-")}`, value);
    }
    if (!isStarting()) language.choose(settings.language);
    theme = settings.theme;
    followDevice();
  }

  function followDevice() {
    if (theme === "system") document.documentElement.dataset.theme = isDark.matches ? "dark" : "light";
  }

  // Python left this markup, and replaces it with the same when it has started.
  function restorePicture() {
    const picture = storedJson("picture");
    const game = stored("tab", "sessionStorage") ?? storedJson("current").game ?? "puss";
    const fits = picture.stamp === stamp && picture.size === `${innerWidth}x${innerHeight}`;
    const isElsewhere =
      location.hash || ["practice", "link", "bookmark"].some((key) => stored(key, "sessionStorage"));
    if (!fits || picture.game !== game || isElsewhere) return;
    Object.assign(document.body.dataset, { game, frame: picture.family });
    for (const [id, markup] of Object.entries(picture.parts ?? {})) {
      if (byId(id)) byId(id).innerHTML = markup;
    }
    document.body.classList.add("pictured");
    keepFirstInput();
  }

  // It is made again once Python is up, if the table is still the one that it was meant for.
  function keepFirstInput() {
    const table = () =>
      [
        byId("deal-name").textContent,
        byId("move-count").textContent,
        document.querySelector(".pile.stock")?.style.cssText,
      ].join();
    const pictured = table();
    const keep = (again) => isStarting() && (firstInput ??= () => table() === pictured && again());
    let pressed = null;
    byId("table").addEventListener("pointerdown", (event) => (pressed = event));
    byId("table").addEventListener("click", ({ clientX, clientY, target }) => {
      if (pressed && Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) > 20) return;
      const pad = target.closest(".pad")?.classList[1];
      const where = { clientX, clientY, isPrimary: true, pointerType: "touch", bubbles: true };
      keep(() => {
        if (pad) return document.querySelector(`.pad.${pad}`).click();
        for (const type of ["pointerdown", "pointerup"])
          byId("table").dispatchEvent(new PointerEvent(type, where));
      });
    });
    addEventListener("keydown", (event) => {
      const isOurs =
        event.key?.length === 1 && (!(event.ctrlKey || event.metaKey) || /^Key[YZ]$/.test(event.code));
      if (isOurs) keep(() => document.body.dispatchEvent(new KeyboardEvent("keydown", event)));
    });
  }

  async function fillRules(game) {
    const text = byId("rules-text");
    const show = (id) => {
      if (byId("rules").querySelector(`[data-rules="${id}"]`).hidden) byId("rules").scrollTop = 0;
      for (const each of byId("rules").querySelectorAll("article")) each.hidden = each.dataset.rules !== id;
    };
    try {
      if (!text.querySelector("select")) {
        await language.ready;
        const path = language.code === "en" ? "static/rules.html" : `static/languages/${language.code}.html`;
        [text.innerHTML] = await Promise.all([fetchText(path), addLaterStyles()]);
      }
      const choice = text.querySelector("select");
      const house = byId("rules-body").firstElementChild; // Python writes it
      choice.querySelector("[value*='.']")?.remove();
      if (house) choice.add(new Option(house.querySelector("h3").textContent, house.dataset.rules));
      choice.onchange = () => show(choice.value);
      choice.value = game;
      show((choice.value ||= "puss"));
    } catch {
      text.textContent = _("The rules could not be fetched. Check your connection, and try again.");
    }
  }

  // Resolves to whether the second download has arrived. After a failure it can be asked again.
  function fetchExtras() {
    return (extras ??= Promise.all([import(own("static/python.js")), patience.python])
      .then(([{ addExtras }, pyodide]) => Promise.all([addExtras(pyodide, release, root), addLaterStyles()]))
      .then(
        () => true,
        () => {
          extras = null;
          return false;
        },
      ));
  }

  function startWorker(task) {
    const worker = new Worker(own("static/worker.js"), { type: "module" });
    const isKept = Boolean(navigator.serviceWorker?.controller);
    worker.postMessage({ task, release, root, isKept });
    return worker;
  }

  // Returns the game whose rules were opened while the page was starting, if they still are.
  function started() {
    document.body.classList.remove("starting", "pictured", "failed");
    startupError.watch(null);
    queueMicrotask(() => {
      firstInput?.();
      dispatchEvent(new Event("started"));
    });
    offline = import(own("static/offline.js"));
    offline.then(
      (module) => module.prepare(patience),
      () => {},
    );
    return byId("rules").open ? (byId("rules-text").querySelector("select")?.value ?? "puss") : "";
  }

  // The files that a start needs, with their hashes.
  const needed = () => [
    ...Object.entries(release.runtime)
      .filter(([address]) => !/\/dist\/(?!core)/.test(address) && !(self.isKept && address.endsWith(".bin")))
      .map(([address, integrity]) => [new URL(address, root).href, integrity]),
    ...["python", "fetching", "patches"]
      .map((name) => `static/${name}.js`)
      .map((path) => [own(path), release.files[path]]),
  ];

  async function failToLoad(error) {
    if (error?.url) return startupError.blame(error.url);
    await language.ready;
    if (error?.isWasm) {
      return startupError.show(
        _("The game could not start"),
        _(
          "The browser would not run Python's WebAssembly ({cause}). Close some other tabs, or update the browser, and try again.",
          { cause: error.message },
        ),
      );
    }
    // A failed import names at most the outermost script, so each is tried by itself.
    for (const [url, integrity] of needed().filter(([url]) => /js(\?|$)/.test(url))) {
      if (!(await fetch(url, { integrity }).catch(() => null))) return startupError.blame(url);
    }
    const cause = String(error?.message ?? error)
      .trim()
      .split("\n")
      .at(-1);
    return startupError.show(_("The game could not start"), _("{cause}. Reload to try again.", { cause }));
  }

  // PyScript stops, and says nothing, if its settings or IndexedDB fail. The game needs neither.
  async function runScript(python) {
    let goRound;
    const hasStopped = new Promise((resolve) => (goRound = resolve));
    addEventListener("unhandledrejection", (event) => isStarting() && (event.preventDefault(), goRound()));
    let isAllowed = false;
    try {
      isAllowed = Boolean(localStorage && indexedDB);
    } catch {
      goRound();
    }
    const [pyodide] = await Promise.all([python, isAllowed && import(new URL(release.pyscript, root).href)]);
    setTimeout(goRound, WAIT_FOR_PYSCRIPT);
    await hasStopped;
    if (isStarting()) pyodide.runPython(script);
  }

  async function start() {
    if (release?.stamp !== stamp) return startupError.blame(own("static/release.js"));
    if (!window.language) return startupError.blame(own("static/language.js"));
    if (typeof WebAssembly !== "object") {
      await language.ready;
      return startupError.show(
        _("This browser has WebAssembly switched off"),
        _("The game needs it. In Lockdown Mode, exclude this site in the browser's website settings, and try again."),
      );
    }
    const awaited = () => needed().find(([url]) => !performance.getEntriesByName(url).length)?.[0];
    let received = 0;
    function onBytes(count) {
      byId("progress").value = Math.round(Math.min(1, (received += count) / release.dataBytes) * 45) / 50;
      startupError.watch(awaited);
    }
    startupError.watch(awaited);
    // Otherwise each script is asked for only when the one before it has run.
    const isUsed = ([url]) => /\/(core|error|toml|pyodide)[^/]*js$/.test(url);
    for (const [href, integrity] of Object.entries(release.runtime).filter(isUsed)) {
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "modulepreload", href, integrity }),
      );
    }
    self.isKept = Boolean(navigator.serviceWorker?.controller);
    const art = fetchText("static/cards.svg").then((text) =>
      document.body.insertAdjacentHTML("beforeend", text),
    );
    const loader = import(own("static/python.js"));
    patience.python = loader.then(({ startPython }) => startPython(release, root, { onBytes }));
    // The table is not laid without its card faces and its words.
    patience.python = Promise.all([patience.python, art, language.ready]).then(([pyodide]) => pyodide);
    return runScript(patience.python);
  }

  const script = document.querySelector("script[type=py]").textContent;
  const update = async () => (await offline).update();
  const patience = (window.patience = { release, applySettings, fetchExtras, fetchText, fillRules, startWorker, started, update });

  if (location.protocol === "file:") {
    byId("early-rules").hidden = true;
    startupError.show(
      _("This page needs a web server"),
      _("Browsers will not run it straight from a file. In this folder, run “python -m game serve”."),
    );
    return;
  }
  byId("early-rules").onclick = () => {
    fillRules(location.hash.match(/game=([\w-]+)/)?.[1] ?? storedJson("current").game);
    byId("rules").showModal();
  };
  start().catch(failToLoad); // first, as even reading the storage takes time
  applySettings(storedJson("settings"));
  isDark.onchange = followDevice;
  restorePicture();
})();
