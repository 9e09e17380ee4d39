// The page's side of the service worker: offline readiness, updates, and asking for a snapshot.

const HOUR = 3_600_000;
const byId = (id) => document.getElementById(id);
const report = (detail) => dispatchEvent(new CustomEvent("offline-checked", { detail }));
let registration;

export function update() {
  if (!registration.waiting) return location.reload(); // another tab has let it in already
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload(), { once: true });
  registration.waiting.postMessage("take over");
}

function offerUpdates() {
  const offerIfWaiting = () => (byId("update").hidden &&= !(registration.waiting && registration.active));
  const follow = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", follow);
  follow();
  offerIfWaiting();
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  setInterval(look, HOUR);
  if (!registration.installing) look();
}

function makeSnapshot(patience) {
  const worker = patience.startWorker("snapshot");
  worker.onmessage = worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    document.body.dataset.snapshot = event.type === "message" ? "made" : "failed";
  };
}

export async function prepare(patience) {
  const { fromSnapshot } = await patience.python;
  if (fromSnapshot) document.body.dataset.snapshot = "used";
  // An earlier registration comes first: it serves whether or not the server answers.
  try {
    registration = await navigator.serviceWorker.getRegistration();
    if (registration?.scope !== new URL(".", location.href).href) {
      registration = await navigator.serviceWorker.register("sw.js");
    }
  } catch {
    registration = null; // private windows and plain http have no service workers
  }
  if (!registration) {
    report({ isReady: false, isNews: false });
    return;
  }
  navigator.serviceWorker.addEventListener("message", ({ data }) => {
    if (data !== "offline ready" || document.body.dataset.offline) return;
    document.body.dataset.offline = "ready";
    report({ isReady: true, isNews: !fromSnapshot });
    if (!fromSnapshot) makeSnapshot(patience);
  });
  offerUpdates();
  addEventListener(
    "online",
    () => registration.active || navigator.serviceWorker.register("sw.js").catch(() => {}),
  );
  const { active } = await navigator.serviceWorker.ready;
  const check = () => active.postMessage(`check ${patience.release.stamp} ${language.code}`);
  addEventListener("language-changed", check);
  check();
}
