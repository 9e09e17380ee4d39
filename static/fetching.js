// Fetches files so that nothing is used before its hash has been checked.

async function integrityOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

// boot.js uses the error's `url` to find out what is wrong with the file and tell the player.
const unusable = (url) => Object.assign(new Error(`${url} cannot be used`), { url });

// The service worker puts the hash that it has checked into an Integrity header, so the file need
// not be hashed again. The header is ignored if the response came straight from another origin.
async function fetchKept(url, integrity) {
  if (!self.isKept) return null;
  const response = await fetch(url).catch(() => null);
  if (response?.type !== "cors" && response?.headers.get("Integrity") === integrity) return response;
  response?.body?.cancel();
  return null;
}

// The HTTP cache may hold another version, so a failed request is repeated without the cache.
export async function fetchChecked(url, integrity) {
  try {
    return (
      (await fetchKept(url, integrity)) ??
      (await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" })))
    );
  } catch {
    throw unusable(url);
  }
}

// With `integrity`, fetch gives no bytes until it has them all, so the page could neither show
// progress nor compile during the download. This passes the bytes on as they come, and ends the
// stream with an error if their hash is wrong.
export function streamChecked(url, integrity, onBytes) {
  if (self.isKept || !crypto.subtle) {
    const response = fetchChecked(url, integrity);
    return { response, done: response };
  }
  const chunks = [];
  const { readable, writable } = new TransformStream(
    {
      transform(chunk, out) {
        chunks.push(chunk);
        onBytes(chunk.length);
        out.enqueue(chunk);
      },
      async flush() {
        const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
        chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
        if ((await integrityOf(bytes)) !== integrity) throw unusable(url);
      },
    },
    undefined,
    { highWaterMark: Infinity },
  );
  const done = fetch(url)
    .then(({ body }) => body.pipeTo(writable))
    .catch(() => Promise.reject(unusable(url)));
  return { response: new Response(readable, { headers: { "Content-Type": "application/wasm" } }), done };
}

// The page's import map checks its imports. A worker has no import map, so it checks the bytes first.
export async function importChecked(url, integrity) {
  if (self.document) return import(url);
  const source = await (await fetchChecked(url, integrity)).arrayBuffer();
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

// Returns the path and bytes of each file in a pack. game/site/compiled.py describes the format.
export async function unpack({ body }) {
  const stream = body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.entries(sizes).map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
}
