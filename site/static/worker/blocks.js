// The blocks of the strategy and of the counter, a file for each score and seat.
// Python can use only those that are held here.

import { isOfCounter } from "../site/counter.js";
import { read, readKept } from "./downloads.js";
import { COUNTER, STRATEGY } from "./locations.js";

const HELD_BLOCKS = 96; // more than one match can need

/** @type {Map<string, Uint8Array>} the least recently used first */
const held = new Map();
/** @type {Set<string>} */
const suspect = new Set();
/** @type {Map<string, { done: Promise<void>, cancel: AbortController, isNeeded: boolean }>} */
const arriving = new Map();
/** @type {string[]} */
let wantedAhead = [];

/** @param {string} name */
const pathOf = (name) => (isOfCounter(name) ? COUNTER : STRATEGY) + name;

/** @param {string} name */
export function heldBlock(name) {
  const block = held.get(name);
  if (block && held.delete(name)) held.set(name, block);
  return block;
}

/**
 * @param {string} name
 * @param {Uint8Array} block
 */
function hold(name, block) {
  held.set(name, block);
  suspect.delete(name);
  for (const old of [...held.keys()].slice(0, -HELD_BLOCKS)) held.delete(old);
}

/** @param {string} name of a block to take from the offline copy, and never from the network */
export async function holdKeptBlock(name) {
  if (heldBlock(name)) return;
  const block = !suspect.has(name) && (await readKept(pathOf(name)));
  if (!block) throw new Error(`${name} is not on the device`);
  hold(name, block);
}

/** @param {string} name of a damaged block, which is next fetched past the caches */
export function discardBlock(name) {
  held.delete(name);
  suspect.add(name);
}

/**
 * Fetches a block that a request is waiting for. One that was only being fetched ahead gives way.
 * @param {string} name
 */
export async function fetchBlock(name) {
  if (heldBlock(name)) return;
  cancelAheadExcept([name]);
  const download = arriving.get(name) ?? begin(name);
  download.isNeeded = true;
  await download.done;
}

/** @param {string[]} names to fetch one at a time while the line is free, in place of any earlier list */
export function fetchAhead(names) {
  wantedAhead = names;
  cancelAheadExcept(held.has(names[0] ?? "") ? names : names.slice(0, 1));
  fetchNextAhead();
}

function fetchNextAhead() {
  const name = wantedAhead.find((wanted) => !held.has(wanted));
  if (name && !arriving.size) begin(name).done.then(fetchNextAhead, () => {}); // the next table asks again
}

/** @param {string[]} names */
function cancelAheadExcept(names) {
  for (const [name, { cancel, isNeeded }] of arriving) {
    if (isNeeded || names.includes(name)) continue;
    cancel.abort();
    arriving.delete(name);
  }
}

/** @param {string} name */
function begin(name) {
  const cancel = new AbortController();
  const fetchAndHold = async () => {
    try {
      hold(name, await read(pathOf(name), { bypassCache: suspect.has(name), signal: cancel.signal }));
    } finally {
      if (!cancel.signal.aborted) arriving.delete(name);
    }
  };
  const download = { done: fetchAndHold(), cancel, isNeeded: false };
  arriving.set(name, download);
  return download;
}
