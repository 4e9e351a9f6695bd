// Fetches files for the worker, ahead of the offline copy.

import { inForeground } from "../site/priority.js";
import { FILES } from "./locations.js";

const STALL_TIMEOUT_MS = 30_000;

/**
 * @typedef {object} ReadOptions
 * @property {boolean} [bypassCache] for a second try, since the HTTP cache may hold a partial download
 * @property {AbortSignal} [signal]
 * @property {(bytes: number) => void} [count] hears of each piece that arrives
 */

/**
 * @param {(keyof typeof FILES)[]} names
 * @param {(share: number) => void} progress
 */
export function download(names, progress) {
  const total = names.reduce((sum, name) => sum + FILES[name].size, 0);
  /** @type {Map<string, number>} */
  const received = new Map();
  const attempt = async (/** @type {keyof typeof FILES} */ name, bypassCache = false) => {
    const { path, size } = FILES[name];
    let filled = 0;
    const count = (/** @type {number} */ bytes) => {
      filled += bytes;
      received.set(name, filled);
      progress([...received.values()].reduce((sum, part) => sum + part) / total);
    };
    const bytes = await read(path, { bypassCache, count });
    if (bytes.length !== size) throw new Error(`${path} came cut short`);
    return bytes;
  };
  return Promise.all(names.map((name) => attempt(name).catch(() => attempt(name, true))));
}

/**
 * Looks in the offline copy itself, since after a hard refresh no service worker does.
 * @param {string} path
 * @param {(bytes: number) => void} count
 */
export async function readKept(path, count = () => {}) {
  const kept = await self.caches?.match(new URL(path, import.meta.url)).catch(() => null);
  return kept && bodyOf(kept, count);
}

/**
 * @param {string} path
 * @param {ReadOptions} options
 */
export async function read(path, { bypassCache = false, signal, count = () => {} }) {
  const url = new URL(path, import.meta.url);
  const kept = !bypassCache && (await readKept(path, count));
  if (kept) return kept;

  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL_TIMEOUT_MS);
  const countAndWatch = (/** @type {number} */ bytes) => {
    count(bytes);
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_TIMEOUT_MS);
  };
  const either = AbortSignal.any(signal ? [signal, stalled.signal] : [stalled.signal]);
  const fetched = async () =>
    bodyOf(await fetch(url, { cache: bypassCache ? "reload" : "default", signal: either }), countAndWatch);
  return inForeground(fetched).finally(() => clearTimeout(timer));
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} count
 */
async function bodyOf(response, count) {
  if (!response.ok || !response.body) throw new Error(`${response.url} answered ${response.status}`);
  const reader = response.body.getReader();
  const pieces = [];
  for (let piece = await reader.read(); piece.value; piece = await reader.read()) {
    pieces.push(piece.value);
    count(piece.value.length);
  }
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let filled = 0;
  for (const piece of pieces) {
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return bytes;
}
