// Keeps one whole version of the site, and the runtime, for offline play.

// sync: begin
const RELEASE = {
  "stamp": "e0c9173d8a03",
  "runtimeStamp": "ceab3b6158b8",
  "app": {
    "game/__init__.py": "sha256-irZSbCYiBhR7ZZRpaN3e3Pq9wBja8f2b0YD3AQVsBoc=",
    "game/coach/__init__.py": "sha256-2d1hjBF0le6FF8DHuoFCn+yFq7x6WlojMuK1VBXfqe8=",
    "game/coach/advice.py": "sha256-elyeA6Z3hRHpnMIQnxJAYAvWMvTfvWJomYH2ryUEHtA=",
    "game/coach/corner_policy.py": "sha256-hbTvxxxI/Oe2YBIC4wVFikDSIVKs/Q6rAmoqoFHftBs=",
    "game/coach/corner_reasons.py": "sha256-gNcMRqUmQsMzvuMk6aZjJxbFJDyaGGtDbdR5/skxSFE=",
    "game/coach/plait_policy.py": "sha256-fgPV9DV3pimlM1d8kpFyc6ceGvskXFwJqO84pvE5p0c=",
    "game/coach/plait_reasons.py": "sha256-GrBc+yPDPN7Yj9SucMFgYFF69g41a0uIrAk7h66+BJE=",
    "game/coach/planner.py": "sha256-HqyYge21rAU9YgqXUQ1ThVjD+GXNpHnrYNMxWuNBdU8=",
    "game/coach/sight.py": "sha256-6xk63ygcDtpWIyUegITUJaQZ42eGDX22BD876cmdn9Q=",
    "game/coach/waiting.py": "sha256-lP9tUSE7alaIJTUU+dg1y2R5gFmJ7WuxD0W3bytItE0=",
    "game/play/__init__.py": "sha256-8X3xXP/MLz8FN7XL+pwgsqa5I4kKoHJxk/YfJEfTZ8k=",
    "game/play/automatic.py": "sha256-ASf+8EgOWP6GxOYfwQJgSg1loDhGD4U/tgsTIpKI9Os=",
    "game/play/backup.py": "sha256-Zt82drEIzTIBAp0djglnd+6RwvlznIc1i8h8Po/FqPk=",
    "game/play/deal.py": "sha256-cfaNLJZOnGu4HQlIFV1lFeuL1cVY3hpuIPGDzmpjZX4=",
    "game/play/fields.py": "sha256-ozTlwBzgz3nhekhajxvMgiIpH+jmVkX1MTmRARDnSZM=",
    "game/play/history.py": "sha256-pM8nPd5KVG2qGQcrwZPTaKBrm55n6+JR1cUdJeBqy30=",
    "game/play/record.py": "sha256-3eEaDO4GbS+SG42r0lzI8FOXGFfWiQYbW12BsHGy8f4=",
    "game/play/results.py": "sha256-itvfR8vVqyxwhZSt5SNCJyKc66fYTAPjkw+WvL7ZOTo=",
    "game/play/saves.py": "sha256-qG0CkJ/5FP4iGBkfQHfJH3qkjG4WLY3Qh4usD8RXvn8=",
    "game/play/settings.py": "sha256-8u+D+yxkuLSkMdAsSZdFOnAEdCyZsAiQ/+pyHKuTS4Y=",
    "game/play/shelf.py": "sha256-ECKMOqVasVGUA2zZqunxiLbx+ZCcncFV0/h/pWSXMqs=",
    "game/play/sitting.py": "sha256-EskYmfp4CT1+m92R7b9XYU8VcAP2UlFVPtGUNMbBg94=",
    "game/play/statistics.py": "sha256-k4GxXEoIBQtR3wZtw9if5HJ3Ed6xR2c5cH/hpSbBafw=",
    "game/play/winnable.json": "sha256-9CtFfnbUXvnIIwvyjCTUiNFq6N21HtJ9TSPqo+9HZKU=",
    "game/play/winnable.py": "sha256-2nwVhRUKvPDdShqf35X8pPl5fv9iPI2ulZ2nlEf8NpQ=",
    "game/rules/__init__.py": "sha256-5vlPssKzNkSFbqKxZIFu20voZgDKIPTj3R7kxA/4TtQ=",
    "game/rules/bands.py": "sha256-yprPQQb6xvmeuunq0HWmy1MR1CKtKJXrquhEWvbzAGQ=",
    "game/rules/cards.py": "sha256-14xvEeqII4xze9x6wFOxpn0k4xst1GN+vaOFEtJCFBU=",
    "game/rules/catalogue.py": "sha256-5aOJtIptkCo6jvPepw1yejzOlI5sGNB7Psn5Gu3b4yY=",
    "game/rules/corner.py": "sha256-ztumhZnry6VHyYGC4PbJKd5hxAPdeAT90tJrMgdTw88=",
    "game/rules/engine.py": "sha256-+jCbFmHJFasgq/21agD/UEM4j0sd7rjmMW0erDRm9A0=",
    "game/rules/moves.py": "sha256-gGfWb1jDzx9xW6QeylnPUjfHnErKFKe+axEiFOIci8c=",
    "game/rules/plait.py": "sha256-j0hl8b/h4lm4Q2yzZAO1SAw6IAzBfNLMBtK3Faa1ONc=",
    "game/rules/position.py": "sha256-em3T+/iDv+8CosOuM7tX2gnpi90L7xNCeqw5bL7YsRU=",
    "game/rules/safety.py": "sha256-Hqz7M3wRacAg0elzfdj0SCYW7H8+FQHOxfeGiY0J5lc=",
    "game/rules/shuffle.py": "sha256-b/2OsXpZSxoYLfeIegqDSt26TLHMbNPYlh3krnlE2pw=",
    "game/solver/__init__.py": "sha256-1A9F9UlHMdKNKIoPzC51U9pXfnegex1iY0yRx9WKTp4=",
    "game/solver/answer.py": "sha256-GUqM8ax1/37eWB+CucIDx+7AC48HxxAuv22Gd5iwbhA=",
    "game/solver/any_suit.json": "sha256-Y7+vLmO6+jQEZ2Rmd4QChMwJrRAFurdZl3jCCMKN6p8=",
    "game/solver/automatic_beam.py": "sha256-lr6qdlIMs6YBrXRTfioT4lNqTEMwJP2Ndyt7kJdpijA=",
    "game/solver/by_colour.json": "sha256-mZqFqEoB3xZK+UU0FyPPi8pjn8TPzMrErBaWV6+zV68=",
    "game/solver/corner_beam.py": "sha256-/tfzOFRSwGlf4VFG0jV8Yg79Wd16VyUjvCLNwi2EvNw=",
    "game/solver/corner_tables.py": "sha256-B2QZB5e5LnTWO9Of08+3ZmCt0shXxrFr8VsPGhH5e90=",
    "game/solver/exhaustive.py": "sha256-DJnT70XQyJSBkZo/gWLFO7KMY+ZuRyeacdumQOTsong=",
    "game/solver/forward_beam.py": "sha256-erHPsm/EPvtZLi9dz7RDJyxcT3wWnidLJveFAOcI44s=",
    "game/solver/network.py": "sha256-uEs+PQC6CaT6bZkb5cNYOi4KwvzUwsMIEI+A5ZR1Kb8=",
    "game/solver/plait_beam.py": "sha256-lwJbOkqkZR9/sCwAqyRXFVsVs+XvI3RDx9ArS3zuNbo=",
    "game/solver/plait_line.py": "sha256-Q70Gw7zLSxcEg8AX1PnilDDjFtr3LfDtLo4U7lHdxI0=",
    "game/solver/proof.py": "sha256-YMQDuxuU2Dl2HWap4suvHqD7IU8juUu4kTl7Yorrt7s=",
    "game/solver/review.py": "sha256-dfIXdhGsZm8/RRJ2+2nt4e4dDwrOPZbXhobT6UtF/iQ=",
    "game/solver/search.py": "sha256-zd5iRoPH7hB24N0khpKczoLp5Oz1It19Q1paJ1laXTE=",
    "game/solver/side_beam.py": "sha256-NZK0nFSQ+WjFNoez5Piwi2mLhImR2qAxlQUxZs7vUCI=",
    "game/solver/sketch.py": "sha256-VvATYheXmbwEKDQ6p2WWGIkDCcLtOb8MposS711ymJo=",
    "game/solver/sorting.py": "sha256-bOEPRb7702vCP4o7D/ca4LdCDajaeLW4UiyZb881VqE=",
    "game/solver/strategy.py": "sha256-rrGiy6mN6b9Q2kQiji07g4nYFxd+EtGPvUHrGK/32JQ=",
    "game/view/__init__.py": "sha256-V3XcAQuIvsurEiveOxAKxbdpoPrTtOf1Wnw3/i8F8jM=",
    "game/view/celebration.py": "sha256-Xi4Zj97sQPueNSjTzfCPuyIGcMDODgh6nHSXkl8OrDk=",
    "game/view/chooser.py": "sha256-1ma3wR8/ASMfdd1wxF/3bgZ0TozYOFUlYo5+Xj9rQa0=",
    "game/view/corner_layout.py": "sha256-dIgxiPDQV5qozIFsYGkcq4KMZv8ClGXdQMQdtw51HmU=",
    "game/view/faces.py": "sha256-Ms4veg1DeJ8Twbd/qVcJ7SoLxp9h6af3wDcjpZNL6+I=",
    "game/view/figures.json": "sha256-OlroLOPlPPp93H7aaXsxze+vK+KQErIlAWtrP0rkDgs=",
    "game/view/furniture.py": "sha256-grUInR2pQA5XD0Bt9Z7xEGjiagFeznKKBve41rOm+1w=",
    "game/view/geometry.py": "sha256-XpmPxrGlv0bYmJYach2NkkL1QvEq6qg8Xz+SPApnyLo=",
    "game/view/gestures.py": "sha256-DOaCztmCB+jZ1kdnlml3zWLm1BTUDn0lqdbP89IFrLM=",
    "game/view/guide.py": "sha256-MH+7dMTyO4cQmqqCrbrrZzn1J0A0gqWmhctIjObmqJs=",
    "game/view/labels.py": "sha256-zV/PbpI9BTNXUZXqO1TzsqLlnavIXfDrYx6Ilgv5w+Q=",
    "game/view/layout.py": "sha256-9neMQ0drdTGCGfLA86/McDre1KEcebt0wOKCBk7WWv0=",
    "game/view/plait_layout.py": "sha256-QP+sjs8e1PGSFgwmByBaQpVrVQhEJ8hVbCq/FN3V9iQ=",
    "game/view/review_text.py": "sha256-rb0JoDQXoAXflihZsLJ/dS48aIYnxBGlWkOCoBoinSY=",
    "game/view/spreads.py": "sha256-tFtxnCLmYXt6ibM5hSbC9Eo/ozjBNrQ8CmGo9SJSPxY=",
    "game/view/statistics_page.py": "sha256-fT23bo0rL7sfGNFdZtLthRseMifaVJ65WNGijFlMGqU=",
    "game/view/summary.py": "sha256-GjzkKhg3C9JJLDIwbj7UxMQiab6DbQKAnpXH5YxSRH4=",
    "game/web/__init__.py": "sha256-DqsiqVekZhrm+0pnRmbMiZWNBK7Ts9x+dxSlKFtn/oU=",
    "game/web/app.py": "sha256-RZmN7qDRNM36H/ARQTO1SoTz7Y0nDRad4/R+3Ylt6LQ=",
    "game/web/backup.py": "sha256-D/lUAU/eMbmcNOnEraVGXyarwPo4sebUCOaLMj6xc28=",
    "game/web/bar.py": "sha256-2R0mlcuxfbY9jkbQiIenVDUX2DsPeP2KemkJuSG26CQ=",
    "game/web/card_element.py": "sha256-a1O5W2jRdiIbqQ9u4sHLnUXW1nE3wqjtqlQSXbsWurM=",
    "game/web/clock.py": "sha256-E7Dv86/4GcvN6ieZ0LDa61as8Kqv2Gt7dGQFfbSiM3w=",
    "game/web/commands.py": "sha256-sO4NXciC0hdMwYbutFrCSxiM8IgaPZ6lQvo6Nh6ezkA=",
    "game/web/deals.py": "sha256-KMU//pY/eG9Fn/fnkZbRZf3yWyr1Wy+HFibCrTmVvms=",
    "game/web/dialogs.py": "sha256-FWYy8t1mDqtxyYL1J+nW+8L3ImeWUWAAOpobRdtRVyk=",
    "game/web/dom.py": "sha256-uCwV74zcxHkdGKRDaw1JIvJ6aNtEq7FdmF0NMVJkO/Q=",
    "game/web/features.py": "sha256-KhiYCr2NrSBSkvlo/3k2YcWRk1LzRiOfLYuGpMqh1Hs=",
    "game/web/guide.py": "sha256-y2DhwXZGHFHLZJc4NxLedPyTFRhow6jdwjnpXECrAD0=",
    "game/web/hints.py": "sha256-XV8JTjlG6ThaQrmuX68CrGpFKqxLv8sPD1IariQK8x0=",
    "game/web/jobs.py": "sha256-cvH8q3qOcJ/liGnWq9OBNnPuG+Bg1o4ktCPtLo/KDaE=",
    "game/web/keeper.py": "sha256-DPspLjtzBkIumoLmM3bDOfhDisT3gMbTRPdKdZOj3SU=",
    "game/web/keyboard.py": "sha256-sT5/PUhrq7yNxw8Ig9NdsnmV6X/4Y67UwOJ7guWl3Iw=",
    "game/web/links.py": "sha256-KjnRq/YsI5btGYnlpr1eAaEMTtbbQoYtW1oaTNUCfDI=",
    "game/web/local_storage.py": "sha256-mQ8Wj3HH94kRGvR4fqZWi08/FqfdOX6JoBjlrzGsg2o=",
    "game/web/look.py": "sha256-3IkwOJ6AQTv59PI+U2D0racKxhMK5GaBGI1nSTx1oJE=",
    "game/web/main.py": "sha256-xm66/vvTPamb5k3IR20PPeBcPo4VmjR/n9UznghCYOY=",
    "game/web/outcome.py": "sha256-VLj20XW8+pTgNYAECPqI4f6eFYhz4xzUcvzjsceSyOw=",
    "game/web/picture.py": "sha256-dgtHDr2toCHL1plOBTVkE8pGxyUGnUscX9SYWk9kKNc=",
    "game/web/pointer.py": "sha256-BlzhjyiUBjrFItdq0wJMFlEyLfjSDD/BzXXccfgrYXo=",
    "game/web/preferences.py": "sha256-jrZA4OP2Es0hgR5mci552yQawWfSmEDE7yxEbRU1Ifk=",
    "game/web/redeal.py": "sha256-DcmzW9Pw0HMf6kHZcODm8LsKGUx0wkzVe6S9Kd5DDLQ=",
    "game/web/review.py": "sha256-iglC2xhcwY25GHhqGm8FGOMe4L8dIB/WWDotyMuCGss=",
    "game/web/share.py": "sha256-qbLX13MPFfcPhaXWzkiBYuYXgeaNDKHEkvuebLbuPFU=",
    "game/web/snapshot.py": "sha256-CkiU1gCc8FfZNj0ckH4XLpfBvUz7qsRDn5+Yq0Ko1lE=",
    "game/web/sound.py": "sha256-DeQjCwjU2pDEvRt75yrdqo/v24NHJTKmrUqrjqu8zL0=",
    "game/web/statistics.py": "sha256-XbkfaSu7yWka9MRiXWoSdSodpl/r+wqyYMsftZTmLco=",
    "game/web/table.py": "sha256-X7LFpT5gVFgNi/4eouXInoBxTut84IduqXSf6j1seaA=",
    "game/web/thinker.py": "sha256-79e5pcqmvtNRCUz6MZ3xLNHQwNHnCo+El9qfZcQyQKM=",
    "game/web/verdict.py": "sha256-sgtIdBV3qbBasyVuij+qz+hYU41UDdEaIO5632gDmKo=",
    "game/web/watch.py": "sha256-JJDh/9Qa5n4xfKqJaRwsN1SiFR0leLNfIGbGp30dauc=",
    "index.html": "sha256-e8ZnOCzqfi7nh96D/EoTeca6bId6gMh9vQOf+NLXJC8=",
    "pyscript.toml": "sha256-vANeVrbQEwC0xpkBCoWPShYN4qLol5z9NGZalnWuvP0=",
    "static/back.svg": "sha256-UkWXriYEuCQsPfX/70rHqS9ieJhYjm6hBXmqHdL3vZ0=",
    "static/boot.js": "sha256-7qfkCP158Nlq3gzhY/eLSzoJC7VuyKn/uUcRmR/yqFI=",
    "static/cards.svg": "sha256-Vq/63W8JiUvGBTdhhqOm07PgiXdcIPA8DLIGsRvEJeM=",
    "static/dialogs.css": "sha256-54AAU74907ae85AhzhtChWF+OMZJmnWVcinE2ACDtls=",
    "static/icon-192.png": "sha256-jwusRbkM/CxVoboBmwobLRC+HvMf/WC/GQ2aAFVRWaM=",
    "static/icon-512.png": "sha256-au/c4/C7FEDeE7WHpyKWEcdgHWLLOJm92jEMyVG4NKQ=",
    "static/icon.svg": "sha256-5KDc+51W1kwG/jr6qnkXIyjxdRk2h/XT4p1HITAaEKM=",
    "static/manifest.webmanifest": "sha256-FIZVyqLt3Tn/FNtSedIa4PEWIgxk69l6NJgoY/53gwY=",
    "static/offline.js": "sha256-IRneuEvmgUTZg0JP153EXvP1PMweMEJK6hm5cMg8GEE=",
    "static/page.css": "sha256-LBIkM/wyctavKWuA+FQMgHovGQMSLYaT9ZF5dlcK+Tc=",
    "static/python.js": "sha256-bUlogxyJun4iX99SbXxo85cgdxw8w/ZPg7Q75gEW6uw=",
    "static/rules.html": "sha256-TcEQexEsE6PF3uk68PyQljFX22ngPx5i/ju7ZwZwAPI=",
    "static/table.css": "sha256-RijEQCwh+YVanID6Nat2+eFZRimMgs2WVc+5ORVkDhQ=",
    "static/themes.css": "sha256-ZVa0nkGMOCpY7IUZhSJhikFX/saKZ6Et97ZoRxkyFwc=",
    "static/worker.js": "sha256-ll/wsJSQ9N+hWnrbDKt0LpKLRYW5YerFD2CfOLYwG6s="
  },
  "runtime": {
    "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/core.js": "sha256-48aZLGYlYwQj2Ocg67ps/h0q16nkvnIkoeSjxS7cjQc=",
    "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/core-C9KDLldu.js": "sha256-br0/2fE/qnhZ9UvtUwTFMtqKGU//vhS68Zhq8aHxfdY=",
    "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/deprecations-manager-UpAPKqCb.js": "sha256-hTpI6BSv561/2T2N+iCr45ktepGZT4Xrl7gGzX1xLFI=",
    "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/donkey-4Hrqd7WZ.js": "sha256-v0y11+Xd4AOnn37OnyXa4X2aqsq06Eu7CjzJVwo9/6E=",
    "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/error-D2315lOB.js": "sha256-hy2bkbKxuig/xtDZivHkne3r+hoCbBUmXXEuX4Slme4=",
    "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/py-editor-C4XsZtn7.js": "sha256-TcMEf/X79paQsEtM9oTuqpgthphCoiMUuBFvywChrYk=",
    "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/py-game-DWiCrr7a.js": "sha256-AsVQNkrfKi3GpSNGU8eBn5cHxzqNbjMw3yjw1HdBDVM=",
    "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/py-terminal-CwQ6kcjg.js": "sha256-ERQh3QofGF61sDcbj4IW/L0kFdmkszXF8zaNGHtv1xY=",
    "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/toml-V4Savzlc.js": "sha256-uN3HkUotey5QLKhBpbkv25/JpWW712LNPg8yxgYpF44=",
    "https://cdn.jsdelivr.net/npm/pyodide@314.0.2/pyodide.mjs": "sha256-lV0giLu3/HmnPEgCrKI3DB2Vv9+v+kEh4Prr2isOo/k=",
    "https://cdn.jsdelivr.net/npm/pyodide@314.0.2/pyodide.asm.mjs": "sha256-x+zN/reoQZ1h+RDwaFtFzVYQt/9bvoRMPBBQ7mYjtkE=",
    "https://cdn.jsdelivr.net/npm/pyodide@314.0.2/pyodide.asm.wasm": "sha256-96ihaeUTeR4Y+geQ+2nW8mVrd56QErpX4D6XPw3ws58=",
    "https://cdn.jsdelivr.net/npm/pyodide@314.0.2/python_stdlib.zip": "sha256-EBqclMpjBMFHjIm3tZUTa5pRtCib3FtGfYbbVT7+6bM=",
    "https://cdn.jsdelivr.net/npm/pyodide@314.0.2/pyodide-lock.json": "sha256-yWPSKFj2vLj0FYaiFC8DkFqzcMiOoiqGonNulfrCqPM="
  }
};
// sync: end

// One origin may hold many sites, and several copies of this one: touch only our own caches.
const PREFIX = `puss-pigtail:${registration.scope}:`;
const APP_CACHE = `${PREFIX}app:${RELEASE.stamp}`;
const RUNTIME_CACHE = `${PREFIX}runtime:${RELEASE.runtimeStamp}`;
const absolute = (path) => new URL(path, registration.scope).href;

const FILES = new Map();
for (const [files, cache] of [
  [RELEASE.app, APP_CACHE],
  [RELEASE.runtime, RUNTIME_CACHE],
]) {
  for (const [path, integrity] of Object.entries(files)) FILES.set(absolute(path), { cache, integrity });
}

// The hash refuses a file of any other version, so a cache never holds a mixture.
async function fetchAndKeep(url) {
  const { cache, integrity } = FILES.get(url);
  const address = cache === APP_CACHE ? `${url}?v=${RELEASE.stamp}` : url;
  const fetched = await fetch(address, { integrity }).catch(() =>
    fetch(address, { integrity, cache: "reload" }),
  );
  // A fresh response: some hosts redirect index.html, and a page cannot be opened from a redirect.
  const response = new Response(await fetched.blob(), {
    headers: { "Content-Type": fetched.headers.get("Content-Type") },
  });
  await (await caches.open(cache)).put(url, response.clone());
  return response;
}

// Fetches only what is missing, so an interrupted visit carries on where it stopped.
async function complete() {
  const held = new Set();
  for (const name of [APP_CACHE, RUNTIME_CACHE]) {
    for (const request of await (await caches.open(name)).keys()) held.add(request.url);
  }
  const fetches = [...FILES.keys()].filter((url) => !held.has(url)).map(fetchAndKeep);
  await Promise.allSettled(fetches);
  await Promise.all(fetches);
}

// Not while another tab may be running an older version, or a newer one is on its way.
async function dropOldCaches() {
  const tabs = await clients.matchAll({ type: "window" });
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  const current = [APP_CACHE, RUNTIME_CACHE, `${PREFIX}snapshot:${RELEASE.stamp}`];
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !current.includes(name)) await caches.delete(name);
  }
}

async function answer(request, url, stamp) {
  const file = FILES.get(url);
  if (stamp !== RELEASE.stamp) {
    // A tab that was open before an update keeps getting the files of its own version.
    return (await caches.match(url, { cacheName: `${PREFIX}app:${stamp}` })) ?? fetch(request);
  }
  const kept = await caches.match(url, file && { cacheName: file.cache });
  return kept ?? (file ? fetchAndKeep(url).catch(() => fetch(request)) : fetch(request));
}

addEventListener("install", (event) => event.waitUntil(complete()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const address = new URL(event.request.url);
  const isPage = event.request.mode === "navigate";
  const path = address.origin + address.pathname;
  const url = path === registration.scope ? absolute("index.html") : path;
  const stamp = (!isPage && address.searchParams.get("v")) || RELEASE.stamp;
  if (FILES.has(url) || !isPage) event.respondWith(answer(event.request, url, stamp));
});

addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  if (event.data !== `check ${RELEASE.stamp}`) return;
  const report = () => event.source.postMessage("offline ready");
  event.waitUntil(
    complete()
      .then(dropOldCaches)
      .then(report, () => {}),
  );
});
