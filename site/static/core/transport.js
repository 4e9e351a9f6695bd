// How a request reaches the game on the static site: as a message to the Web Worker that runs it.

import { isOfCounter } from "../site/counter.js";
import { hideProgress, showMessage, showProgress } from "../site/loading.js";
import { includeCounter, isOnDevice, lookForRelease, prepareForOffline, showOfflineState } from "../site/offline.js";
import { hasSaves } from "../site/saved.js";
import { _, useMessages } from "./i18n.js";
import { removeStandingNotice, showStandingNotice } from "./notice.js";
import { faultMessage, setSavingFailure } from "./saving.js";

const STALL_MS = 20_000;
const UNAVAILABLE = 503;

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

/** @typedef {{ event: string, share?: number, cause?: "refused" | "broken", move?: number }} WorkerEvent */

/** @type {Record<string, (details: WorkerEvent) => void>} */
const WORKER_EVENTS = {
  "fetching-game": ({ share = 0 }) => showProgress(share < 1 ? _("Fetching the game…") : _("Starting…"), share),
  starting: () => showProgress(_("Starting…"), 1),
  slow: () => showProgress(_("Still starting. A slow device can take a minute or two."), 1),
  started: hideProgress,
  "fetching-numpy": ({ share = 0 }) => showProgress(_("Fetching the coach and the shark…"), share),
  "numpy-ended": hideProgress,
  "not-loaded": () => showMessage(_("The game could not be fetched. Check your connection."), reload),
  "too-old": () => showMessage(_("This browser is too old for Le Truc. Update it, or try another."), null),
  fault: () => showMessage(faultMessage(), reload),
  unsaved: ({ cause = "broken" }) => setSavingFailure(cause),
  saved: () => setSavingFailure(""),
  "move-waits": ({ move = 0 }) => explainWaitingMove(move),
};

/**
 * A script that stalls raises no error. If the start goes on after all, its progress takes the message's place.
 * @param {boolean} isFetching if not, the connection is not to blame, and another try would only start the wait over
 */
function watchForStall(isFetching) {
  stallTimer = setTimeout(() => showEvent({ event: isFetching && !isOnDevice() ? "not-loaded" : "slow" }), STALL_MS);
}

/** @param {WorkerEvent} details */
async function showEvent(details) {
  const { event } = details;
  clearTimeout(stallTimer);
  if (event === "fetching-game" || event === "starting") watchForStall(event === "fetching-game");
  await ready;
  WORKER_EVENTS[event]?.(details);
}

/** @param {number} ticket of a move that needs a file which has not come */
async function explainWaitingMove(ticket) {
  const messages = {
    unreachable: _("No connection. Your move will be played when it is back."),
    same: _("Part of the game could not be fetched. Your move will be played when it arrives."),
    replaced: _("This move needs the new release. Reload, and make it again."),
  };
  const release = await lookForRelease();
  if (pendingRequests.has(ticket)) showStandingNotice("move", messages[release]);
}

/**
 * A file that does not come may have gone with its release.
 * @param {Reply} reply
 */
async function withTrueCause(reply) {
  const isReplaced = reply?.status === UNAVAILABLE && reply.answer.failure && (await lookForRelease()) === "replaced";
  return isReplaced ? { ...reply, answer: { failure: "replaced" } } : reply;
}

/** @type {Worker | undefined} */
let startedWorker;

/** Started by the first request that needs Python, so that its download does not hold up the first screen. */
function worker() {
  if (startedWorker) return startedWorker;
  startedWorker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  watchForStall(true);
  // A script that could not be fetched gives a plain event.
  startedWorker.addEventListener("error", (error) =>
    showEvent({ event: error instanceof ErrorEvent ? "fault" : "not-loaded" }),
  );
  startedWorker.addEventListener("message", ({ data }) => {
    if (!data.ticket) return showEvent(data);
    pendingRequests.get(data.ticket)?.(data.reply);
    if (data.reply?.answer.next_blocks?.some(isOfCounter)) includeCounter();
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
  return reply.then(withTrueCause).finally(() => {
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
