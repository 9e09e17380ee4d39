// Shows the welcome on a first visit, and keeps a choice that is made before Python has started.
// Once it has, Python hears the welcome's buttons as it does any others.
"use strict";
(() => {
  const PREFIX = "puss-pigtail:";
  // It is stored until Python has heard a choice, as the game saves a deal without waiting for one.
  // It is empty until there is a choice, and then holds the button's place in `buttons`.
  const KEY = `${PREFIX}welcome`;
  const welcome = /** @type {HTMLDialogElement} */ (document.getElementById("welcome"));
  const buttons = [...welcome.querySelectorAll("button")];

  /** @returns {string | null} What to go on from, or null for a player who needs no welcome. */
  function recall() {
    try {
      const hasPlayed = Object.keys(localStorage).some((key) => key.startsWith(PREFIX));
      return localStorage.getItem(KEY) ?? (hasPlayed ? null : "");
    } catch {
      return ""; // with storage blocked, every visit is a first one
    }
  }

  /** @param {string | null} value */
  function keep(value) {
    choice = value;
    try {
      if (value === null) localStorage.removeItem(KEY);
      else localStorage.setItem(KEY, value);
    } catch {
      // It then lasts only as long as this page.
    }
  }

  function giveWayToLink() {
    keep(null);
    welcome.close();
  }

  function showIfUnanswered() {
    if (choice === "" && !welcome.open) welcome.showModal();
  }

  let choice = location.hash ? null : recall();
  keep(choice);
  if (choice === null) return;
  const language = /** @type {any} */ (window).language;
  language?.ready.then(showIfUnanswered);

  buttons.forEach((button, place) =>
    button.addEventListener("click", () => {
      const isEarly = document.body.classList.contains("starting");
      keep(isEarly ? String(place) : null);
      if (isEarly) document.body.dataset.game = button.dataset.value; // for "Read the rules"
      welcome.close();
    }),
  );
  // Keys would otherwise play the cards behind it.
  welcome.addEventListener("keydown", (event) => welcome.open && event.stopPropagation());
  // Escape is an answer. Making way for news of a slow or failed start is not.
  welcome.addEventListener("close", () => {
    if (!choice && !document.body.classList.contains("failed")) keep(null);
  });
  addEventListener("hashchange", giveWayToLink);
  addEventListener("started", () => (choice ? buttons[Number(choice)]?.click() : showIfUnanswered()));
})();
