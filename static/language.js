// Chooses the language, fetches its catalogue, and translates the texts of index.html.
// game/web/language.py hands the same catalogue to Python.
"use strict";
(() => {
  const WAIT = 15000; // milliseconds, after which the page goes on without the catalogue
  const MO_MARK = 0x950412de;
  const ATTRIBUTES = ["title", "aria-label", "data-starting"]; // as in game/site/messages.py
  const KEPT = "puss-pigtail:language"; // the last that loaded, unless that was English
  const files = self.SITE?.files ?? {};
  const pathOf = (/** @type {string} */ code) => `static/languages/${code}.mo`;
  self.language = {
    code: "en", catalogue: null, messages: {}, hasFailed: false, ready: Promise.resolve(), choose, retry, firstWeekday,
  };
  let asked = ""; // the code that the setting comes to
  let locale = navigator.language; // whose week it is

  // Taken before anything else writes to the page.
  const texts = [...document.querySelectorAll("title, body :not(script, mpy-config, svg *)")]
    .flatMap((element) => [...element.childNodes, ...ATTRIBUTES.map((name) => element.getAttributeNode(name))])
    .flatMap((node) => (node?.nodeValue?.trim() && node.nodeType !== Node.COMMENT_NODE ? [{ node, english: node.nodeValue }] : []));

  /** @param {string} setting A language's code, or "system". */
  function choose(setting = "system") {
    const tags = setting === "system" ? navigator.languages : [setting];
    const codes = tags.flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0]]);
    const code = codes.find((each) => each === "en" || pathOf(each) in files) ?? "en";
    locale = navigator.languages.find((tag) => setting === "system" || tag.startsWith(setting)) ?? code.replace("_", "-");
    if (code !== asked) language.ready = load((asked = code));
  }

  function retry() {
    if (language.hasFailed) language.ready = load(asked);
  }

  /**
   * If it cannot be had, the page stays in the last language that worked, or starts in that.
   * @param {string} code
   */
  async function load(code) {
    language.hasFailed = false;
    const wanted = await find(code);
    const kept = recall();
    const found = wanted ?? (kept && kept !== code ? await find(kept) : null);
    if (code !== asked) return; // the player has chosen again
    language.hasFailed = !wanted;
    if (found) keep(found.code);
    if (found && found.code !== language.code) show(found.code, found.catalogue);
    if (!wanted) dispatchEvent(new Event("language-failed"));
  }

  /** @param {string} code */
  async function find(code) {
    if (code === language.code) return { code, catalogue: language.catalogue };
    if (code === "en") return { code, catalogue: null };
    const catalogue = await fetchCatalogue(pathOf(code)).catch(() => null);
    return catalogue && { code, catalogue };
  }

  /**
   * @param {string} code
   * @param {ArrayBuffer | null} catalogue
   */
  function show(code, catalogue) {
    Object.assign(language, { code, catalogue, messages: catalogue ? messagesIn(catalogue) : {} });
    document.documentElement.lang = code.replace("_", "-");
    for (const { node, english } of texts) node.nodeValue = english.replace(english.trim(), (text) => _(text));
    dispatchEvent(new Event("language-changed"));
  }

  function recall() {
    try {
      return localStorage.getItem(KEPT);
    } catch {
      return null;
    }
  }

  /** @param {string} code */
  function keep(code) {
    try {
      if (code === "en") localStorage.removeItem(KEPT);
      else localStorage.setItem(KEPT, code);
    } catch {
      // Storage is full or blocked, so a start that fails is in English.
    }
  }

  /** @param {string} path */
  async function fetchCatalogue(path) {
    const options = { integrity: files[path], signal: AbortSignal.timeout(WAIT) };
    const catalogue = await (await fetch(`${path}?v=${SITE.stamp}`, options)).arrayBuffer();
    // A checkout has no hashes to refuse a server's error page with.
    return new DataView(catalogue).getUint32(0, true) === MO_MARK ? catalogue : null;
  }

  /**
   * A .mo file has a table of originals and one of translations, each a length and an offset.
   * @param {ArrayBuffer} catalogue
   */
  function messagesIn(catalogue) {
    const view = new DataView(catalogue);
    const decoder = new TextDecoder();
    const numberAt = (/** @type {number} */ offset) => view.getUint32(offset, true);
    const textAt = (/** @type {number} */ entry) =>
      decoder.decode(new Uint8Array(catalogue, numberAt(entry + 4), numberAt(entry)));
    const [length, originals, translations] = [8, 12, 16].map(numberAt);
    return Object.fromEntries(
      Array.from({ length }, (unused, index) => [textAt(originals + 8 * index), textAt(translations + 8 * index)]),
    );
  }

  /** @returns {number} 0 for Monday, which it also is where the browser cannot tell. */
  function firstWeekday() {
    const customs = /** @type {any} */ (new Intl.Locale(locale));
    return ((customs.getWeekInfo?.() ?? customs.weekInfo)?.firstDay ?? 1) - 1;
  }

  try {
    choose(JSON.parse(localStorage["puss-pigtail:settings"]).language);
  } catch {
    choose(); // nothing is stored, or storage is blocked
  }
})();
