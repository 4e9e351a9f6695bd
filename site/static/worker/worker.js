// The Web Worker: starts Python, and hands each request to letruc/web/worker.py.
// It has no words of its own: it posts events, which core/transport.js shows in the player's language.

import { discardBlock, fetchAhead, fetchBlock, heldBlock, holdKeptBlock } from "./blocks.js";
import { download, read, readKept } from "./downloads.js";
import { FILES, PYODIDE } from "./locations.js";
import { DatabaseStorage } from "./storage.js";

const [IN_PROGRESS, NEEDS_NUMPY, NEEDS_BLOCK, FAILED, UNAVAILABLE] = [202, 424, 428, 500, 503];
const RETRY_MS = 2000;
const DATABASE = "/matches.db";
const BACKGROUND_ROUTE = "review-ahead"; // uses only what is on the device, so that it never competes with a move

/** @type {Set<number>} */
const activeTickets = new Set();
/** @type {Promise<void> | null} */
let numpy = null;
/** @type {Promise<unknown>} */
let lastStep = Promise.resolve();
let hasFailed = false;
let isFetched = false;

const started = start();
started.catch((error) => {
  hasFailed = true;
  const isTooOld = error instanceof WebAssembly.CompileError;
  postMessage({ event: isTooOld ? "too-old" : isFetched ? "fault" : "not-loaded" });
});

async function start() {
  const progress = (/** @type {number} */ share) => {
    if (hasFailed) return; // the other downloads go on, and their bar would take the place of the message
    postMessage({ event: "fetching-game", share });
  };
  progress(0);
  const indexURL = new URL(PYODIDE, import.meta.url).href;
  const [[wasm, library, game, catalogues], lock, { loadPyodide }, { default: createPyodideModule }] =
    await Promise.all([
      download(["wasm", "library", "game", "catalogues"], progress),
      read(`${PYODIDE}lock.json`, {}),
      import(`${indexURL}pyodide.js`),
      import(`${indexURL}pyodide.asm.js`),
    ]);
  isFetched = true;
  postMessage({ event: "starting" });
  // Pyodide would fetch these itself, with no progress, and would hang if that failed or the host mistyped them.
  const module = await WebAssembly.compile(/** @type {BufferSource} */ (wasm));
  const [realFetch, realInstantiate] = [fetch, WebAssembly.instantiateStreaming];
  self.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const lockFileContents = new TextDecoder().decode(lock);
  const python = await loadPyodide({ indexURL, createPyodideModule, lockFileContents });
  [self.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate];

  install(python, game);
  install(python, catalogues);
  const routes = python.pyimport("letruc.web.worker").Worker(DATABASE, heldBlock);
  const storage = new DatabaseStorage(
    python.FS,
    DATABASE,
    (path) => routes.merge_saves(path),
    (cause) => postMessage({ event: cause ? "unsaved" : "saved", cause }),
  );
  postMessage({ event: "started" });
  return { python, routes, storage };
}

/**
 * @param {any} python
 * @param {Uint8Array | undefined} archive
 */
function install(python, archive) {
  python.unpackArchive(archive, "zip", { extractDir: python.runPython("import site; site.getsitepackages()[0]") });
  python.runPython("import importlib; importlib.invalidate_caches()");
}

/** @param {any} python */
async function fetchNumpy(python) {
  try {
    const [archive] = await download(["numpy"], (share) => postMessage({ event: "fetching-numpy", share }));
    install(python, archive);
  } catch (error) {
    numpy = null;
    throw error;
  } finally {
    postMessage({ event: "numpy-ended" });
  }
}

/** @param {any} python */
async function installKeptNumpy(python) {
  const archive = await readKept(FILES.numpy.path);
  if (!archive) throw new Error("NumPy is not on the device");
  numpy ??= Promise.resolve(install(python, archive));
  await numpy;
}

/**
 * @param {{ block: string, is_damaged: boolean }} missing
 * @param {(name: string) => Promise<void>} obtain
 */
async function obtainBlock({ block, is_damaged }, obtain) {
  if (is_damaged) {
    discardBlock(block);
    throw new Error(`${block} is damaged`);
  }
  await obtain(block);
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Each step waits its turn, so a move gets in between the steps of a review.
 * @param {number} ticket
 * @param {string} route
 * @param {string | Blob} body
 * @param {string} language
 * @returns {Promise<Reply | undefined>}
 */
async function answer(ticket, route, body, language) {
  const { python, routes, storage } = await started.catch(() => new Promise(() => {})); // the page offers a retry
  const fields = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : body;
  const isBackground = route === BACKGROUND_ROUTE;
  let failures = 0;
  while (activeTickets.has(ticket)) {
    const step = lastStep.then(() => storage.withDatabase(() => routes.step(ticket, route, fields, language)));
    lastStep = step.catch(() => {});
    /** @type {Reply} */
    const reply = JSON.parse(await step);
    if (reply.status === IN_PROGRESS) {
      await pause(0); // lets messages in, even when storage is blocked
      continue;
    }
    if (reply.status !== NEEDS_NUMPY && reply.status !== NEEDS_BLOCK) return reply;
    try {
      if (reply.status === NEEDS_BLOCK) await obtainBlock(reply.answer, isBackground ? holdKeptBlock : fetchBlock);
      else if (isBackground) await installKeptNumpy(python);
      else {
        numpy ??= fetchNumpy(python);
        await numpy;
      }
      if (isBackground) await pause(0); // a move that came meanwhile goes first
    } catch {
      if (isBackground) return { status: 200, answer: {} };
      failures += 1;
      // A move waits for the line for as long as it takes. Anything else can simply be asked for again.
      if (route === "move") {
        if (activeTickets.has(ticket)) postMessage({ event: "move-waits", move: ticket });
        await pause(RETRY_MS);
      } else if (reply.status === NEEDS_NUMPY) return { status: UNAVAILABLE, answer: { failure: "numpy" } };
      else if (failures > 1) return { status: UNAVAILABLE, answer: { failure: "strategy" } };
    }
  }
  routes.drop(ticket);
}

// A message with no route cancels its ticket's request.
self.onmessage = async ({ data: { ticket, route, body, language } }) => {
  if (!route) return activeTickets.delete(ticket);
  activeTickets.add(ticket);
  const reply = await answer(ticket, route, body, language).catch((error) => {
    console.error(error);
    return { status: FAILED, answer: { failure: "exception" } };
  });
  activeTickets.delete(ticket);
  postMessage({ ticket, reply });
  if (reply?.answer.next_blocks) fetchAhead(reply.answer.next_blocks);
};
