// What the page does until Python is up: the saved picture, the progress bar, and naming a failure.
// A classic script, because a module would not even load from file:// to say what is wrong.
// `startupError` is in index.html, so that it works even when this file does not arrive.
"use strict";
(() => {
  if (!self.SITE || !self.language) return; // startupError names the script that is missing
  const PREFIX = "puss-pigtail:";
  const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const isStarting = () => document.body.classList.contains("starting");
  const isDark = matchMedia("(prefers-color-scheme: dark)");
  let theme = "";
  let bytesReceived = 0;
  /** @type {(() => unknown) | null} */
  let firstInput = null;

  /** @param {string} path */
  function addressOf(path) {
    return new URL(SITE.stamp ? `${path}?v=${SITE.stamp}` : path, location.href).href;
  }

  /** @param {string} path */
  async function fetchText(path) {
    const response = await fetch(addressOf(path), { integrity: SITE.files[path] });
    if (!response.ok) throw new Error(`${path} is missing`);
    return response.text();
  }

  /**
   * @param {string} key
   * @param {"localStorage" | "sessionStorage"} area
   */
  function stored(key, area = "localStorage") {
    try {
      return window[area].getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** @param {string} key */
  function storedJson(key) {
    try {
      return JSON.parse(stored(key) ?? "") ?? {};
    } catch {
      return {};
    }
  }

  /**
   * For the style sheets: the setting four_colour becomes data-four-colour="true" on <html>.
   * @param {Record<string, string>} settings
   */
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
    const fits = picture.stamp === SITE.stamp && picture.size === `${innerWidth}x${innerHeight}`;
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
  // A tap is kept as the pile that it was on, as a message may have moved the cards by then.
  function keepFirstInput() {
    const table = () => [document.body.dataset.game, byId("deal-name").textContent, byId("move-count").textContent].join();
    const pictured = table();
    const keep = (/** @type {() => unknown} */ again) =>
      isStarting() && (firstInput ??= () => table() === pictured && again());
    byId("table").addEventListener("click", (event) => {
      // A drag ends in a click on what both its ends lie in, which is no pile.
      const target = /** @type {Element} */ (event.target);
      if (target.closest(".card:not([data-top])")) return;
      const pad = target.closest(".pad")?.classList[1];
      const pile = target.closest("[data-pile]")?.getAttribute("data-pile");
      const selector = pad ? `.pad.${pad}` : `[data-pile="${pile}"]`;
      if (pad || pile) keep(() => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.click());
    });
    addEventListener("keydown", (event) => {
      const isOurs =
        event.key?.length === 1 && (!(event.ctrlKey || event.metaKey) || /^Key[YZ]$/.test(event.code));
      if (isOurs) keep(() => document.body.dispatchEvent(new KeyboardEvent("keydown", event)));
    });
  }

  // Python writes the rules, so only a built site has them to read while Python is on its way.
  async function showRulesEarly() {
    const dialog = /** @type {HTMLDialogElement} */ (byId("early-rules"));
    const text = byId("early-rules-text");
    const game = location.hash.match(/game=([\w-]+)/)?.[1] ?? storedJson("current").game ?? document.body.dataset.game;
    dialog.onkeydown = (event) => event.stopPropagation(); // or keys would play the cards behind it
    dialog.showModal();
    await language.ready;
    try {
      text.innerHTML = await fetchText(language.code === "en" ? "static/rules.html" : `static/languages/${language.code}.html`);
      const articles = [...text.querySelectorAll("article")];
      text.replaceChildren(articles.find((each) => each.dataset.rules === game) ?? articles[0]);
    } catch {
      text.textContent = _("The rules could not be fetched. Check your connection, and try again.");
    }
  }

  /** The first file that a start needs, and that has not arrived. */
  function awaitedFile() {
    const runtime = Object.keys(SITE.runtime).filter((address) => !/\/dist\/(?!core|toml)/.test(address));
    const own = ["static/interpreter.js", "static/snapshot.js", "static/cards.svg", "pyscript.toml", "game.zip"];
    return [
      ...runtime.map((address) => new URL(address, location.href).href),
      ...own.filter((path) => path in SITE.files).map(addressOf),
    ].find((url) => !performance.getEntriesByName(url).length);
  }

  /** @param {number} count */
  function countBytes(count) {
    if (!isStarting()) return;
    bytesReceived += count;
    // The last tenth stands for starting Python.
    /** @type {HTMLProgressElement} */ (byId("progress")).value = 0.9 * Math.min(1, bytesReceived / SITE.downloadBytes);
    startupError.watch(awaitedFile);
  }

  /** @param {any} error Anything that was thrown. */
  async function nameFailure(error) {
    await language.ready;
    const cause = String(error?.message ?? error).trim().split("\n").at(-1);
    const advice = error?.isWasm
      ? _("The browser would not run Python's WebAssembly ({cause}). Close some other tabs, or update the browser, and try again.", { cause })
      : _("{cause}. Reload to try again.", { cause });
    startupError.show(_("The game could not start"), advice);
  }

  // PyScript reports its failures only to the console, if at all.
  function watchPyScript() {
    const pyscript = () => import(new URL(SITE.pyscript, location.href).href);
    addEventListener("unhandledrejection", (event) => isStarting() && nameFailure(event.reason));
    addEventListener("DOMContentLoaded", async () => {
      if (!(await pyscript()).config.py) startupError.blame(addressOf("pyscript.toml"));
    });
    addEventListener("py:done", async () => {
      if (!isStarting()) return;
      const { interpreter } = await (await pyscript()).whenDefined("py");
      nameFailure(interpreter.runPython("import sys; f'{type(sys.last_exc).__name__}: {sys.last_exc}'"));
    });
    startupError.watch(awaitedFile);
  }

  async function addCardFaces() {
    try {
      document.body.insertAdjacentHTML("beforeend", await fetchText("static/cards.svg"));
    } catch (error) {
      startupError.blame(addressOf("static/cards.svg"));
      throw error;
    }
  }

  // Python calls this when the table takes input.
  function started() {
    document.body.classList.remove("starting", "pictured", "failed");
    startupError.watch(null);
    queueMicrotask(() => {
      firstInput?.();
      dispatchEvent(new Event("started"));
    });
  }

  if (location.protocol === "file:") {
    startupError.show(
      _("This page needs a web server"),
      _("Browsers will not run it straight from a file. In this folder, run “python -m game serve”."),
    );
    return;
  }
  if (typeof WebAssembly !== "object") {
    language.ready.then(() =>
      startupError.show(
        _("This browser has WebAssembly switched off"),
        _("The game needs it. In Lockdown Mode, exclude this site in the browser's website settings, and try again."),
      ),
    );
  }
  self.patience = { addressOf, applySettings, cardFaces: addCardFaces(), countBytes, started };
  watchPyScript();
  byId("read-rules").hidden = !("static/rules.html" in SITE.files);
  byId("read-rules").onclick = showRulesEarly;
  applySettings(storedJson("settings"));
  isDark.onchange = followDevice;
  restorePicture();
})();
