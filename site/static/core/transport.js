// How a request reaches the game on the static site: as a message to the Web Worker that runs it.

import { hideProgress, showMessage, showProgress } from "../site/loading.js";
import { prepareForOffline, showOfflineState } from "../site/offline.js";
import { hasSaves } from "../site/saved.js";
import { _, useMessages } from "./i18n.js";
import { removeStandingNotice, showStandingNotice } from "./notice.js";
import { setSavingFailing } from "./saving.js";

const STALL_MS = 20_000;

/** @type {Map<number, (reply: Reply) => void>} */
const pendingRequests = new Map();
const siteLanguage = document.documentElement.lang; // chosen by site/startup.js
let tickets = 0;
let stallTimer = 0;
let hasAskedToPersist = false;

// The build wrote the answers that never change, the page's messages among them, so they show before Python starts.
/** @type {Promise<Record<string, any>>} */
const ready = fetch(new URL(`ready/${siteLanguage}.json`, import.meta.url), { signal: AbortSignal.timeout(STALL_MS) })
  .then((response) => response.json())
  .then((answers) => {
    useMessages(answers.messages); // at once, since the worker's events are waiting to be shown
    return answers;
  })
  .catch(() => ({}));

showOfflineState();

const reload = () => location.reload();

/** @type {Record<string, (share: number) => void>} */
const WORKER_EVENTS = {
  "fetching-game": (share) => showProgress(share < 1 ? _("Fetching the game…") : _("Starting…"), share),
  "fetching-numpy": (share) => showProgress(_("Fetching the coach and the shark…"), share),
  "numpy-ended": hideProgress,
  "not-loaded": () => showMessage(_("The game could not be fetched. Check your connection."), reload),
  "too-old": () => showMessage(_("This browser is too old for Le Truc. Update it, or try another."), null),
  unsaved: () => setSavingFailing(true),
  saved: () => setSavingFailing(false),
  started: hideProgress,
  "move-waits": () => showStandingNotice("move", _("No connection. Your move will be played when it is back.")),
};

/** A script that stalls raises no error. If the start goes on after all, its progress takes the message's place. */
function watchForStall() {
  stallTimer = setTimeout(() => showEvent({ event: "not-loaded" }), STALL_MS);
}

/** @param {{ event: string, share?: number }} message */
async function showEvent({ event, share = 0 }) {
  clearTimeout(stallTimer);
  if (event === "fetching-game") watchForStall();
  await ready;
  WORKER_EVENTS[event]?.(share);
}

/**
 * Words a failure of the worker itself. Python words its own errors.
 * @param {Reply} reply
 */
function withErrorMessage(reply) {
  const failure = reply?.answer.failure;
  if (!failure) return reply;
  /** @type {Record<string, string>} */
  const messages = {
    numpy: _("The coach and the shark could not be fetched. Check your connection, and try again."),
    strategy: _("Part of the computer's strategy could not be fetched. Check your connection, and try again."),
  };
  const error = messages[failure] ?? _("Something went wrong in the game. Reload the page to go on.");
  return { ...reply, answer: { error } };
}

/** @type {Worker | undefined} */
let startedWorker;

/** Started by the first request that needs Python, so that its download does not hold up the first screen. */
function worker() {
  if (startedWorker) return startedWorker;
  startedWorker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  watchForStall();
  startedWorker.addEventListener("error", () => showEvent({ event: "not-loaded" }));
  startedWorker.addEventListener("message", ({ data }) => {
    if (!data.ticket) return showEvent(data);
    pendingRequests.get(data.ticket)?.(withErrorMessage(data.reply));
    prepareForOffline(); // the game has answered, so the line is free
  });
  return startedWorker;
}

/**
 * @param {string} route
 * @param {object} [body]
 * @param {AbortSignal} [cancel]
 * @returns {Promise<Reply>}
 */
export async function send(route, body, cancel) {
  const known = route !== "table" && (await ready)[route];
  if (known) return { status: 200, answer: known };
  cancel?.throwIfAborted();
  if (route === "move") requestPersistentStorage();

  const ticket = ++tickets;
  /** @type {Promise<Reply>} */
  const reply = new Promise((resolve, reject) => {
    pendingRequests.set(ticket, resolve);
    cancel?.addEventListener("abort", () => {
      worker().postMessage({ ticket });
      reject(cancel.reason);
    });
  });
  const fields = body instanceof Blob ? body : JSON.stringify(body ?? {});
  worker().postMessage({ ticket, route, body: fields, language: siteLanguage });
  return reply.finally(() => {
    pendingRequests.delete(ticket);
    if (route === "move") removeStandingNotice("move");
  });
}

/** @returns {Promise<Table | null>} */
export async function preview() {
  const [{ table }, isReturning] = await Promise.all([ready, hasSaves()]);
  return table ? { ...table, first_visit: !isReturning } : null;
}

/** Called only once there is a move to keep, since some browsers put the question to the player. */
function requestPersistentStorage() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}
