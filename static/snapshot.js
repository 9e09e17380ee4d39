// Stores and reads a copy of Python's memory. Restoring one is much quicker than starting Python.

const BLOCK = 16384; // bytes
const ROOT = new URL("..", import.meta.url).href;
const KEY = `${ROOT}snapshot`;
const cacheName = () => `puss-pigtail:${ROOT}:snapshot:${SITE.runtimeStamp}:${SITE.stamp}`; // as in sw.js

/**
 * FNV-1a over 32-bit words. The snapshot is made in this browser, so the check only has to find
 * accidental damage, and SHA-256 would take longer.
 * @param {Uint8Array} bytes
 */
export function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let sum = bytes.length;
  for (let index = 0; index < words.length; index++) sum = Math.imul(sum ^ words[index], 16777619);
  for (const byte of bytes.subarray(words.length * 4)) sum = Math.imul(sum ^ byte, 16777619);
  return String(sum);
}

/**
 * Most of the memory is zeros, so blocks of zeros are left out. What is stored starts with one byte
 * for each block, which says whether that block follows.
 * @param {Uint8Array<ArrayBuffer>} memory
 */
export async function storeSnapshot(memory) {
  const blocks = Array.from({ length: Math.ceil(memory.length / BLOCK) }, (unused, index) =>
    memory.subarray(index * BLOCK, (index + 1) * BLOCK),
  );
  const isKept = Uint8Array.from(blocks, (block) => Number(block.some(Boolean)));
  const bytes = await new Blob([isKept, ...blocks.filter((block, index) => isKept[index])]).arrayBuffer();
  const headers = { Checksum: checksum(new Uint8Array(bytes)), Size: String(memory.length) };
  await (await caches.open(cacheName())).put(KEY, new Response(bytes, { headers }));
}

/** @returns {Promise<Uint8Array | null>} Null if none is stored, or it is damaged. */
export async function readSnapshot() {
  const stored = await caches.match(KEY, { cacheName: cacheName() });
  if (!stored) return null;
  const bytes = new Uint8Array(await (await stored.blob()).arrayBuffer());
  if (checksum(bytes) !== stored.headers.get("Checksum")) return null;
  const memory = new Uint8Array(Number(stored.headers.get("Size")));
  let end = Math.ceil(memory.length / BLOCK);
  bytes.subarray(0, end).forEach((isKept, index) => {
    if (isKept) memory.set(bytes.subarray(end, (end += BLOCK)), index * BLOCK);
  });
  return memory;
}
