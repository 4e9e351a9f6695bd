// Has the service worker keep the offline copy whole, says how that stands, and offers a newer release.

import { _ } from "../core/i18n.js";
import { removeStandingNotice, showNews, showStandingNotice } from "../core/notice.js";
import { onSavingChange, savingWarning } from "../core/saving.js";
import { sharkMark } from "./counter.js";

const CHECK_MS = 20_000; // often enough that Firefox does not stop a service worker in mid-download
const UPDATE_MS = 3_600_000;
const LOOK_TIMEOUT_MS = 5000;

const scope = () => new URL(".", location.href).href;
const { dataset } = document.documentElement;
let mayDownload = false;
let updateDueAt = 0;
let isIncomplete = false; // as last reported
let hasReportedFailure = false;
let isReleaseOffered = false;

export const isOnDevice = () => dataset.offline === "ready";

/** Downloads nothing, so it can run as the page starts. */
export async function showOfflineState() {
  try {
    dataset.offline = "downloading";
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.scope === scope()) await checkCopy(registration, false);
  } catch {
    dataset.offline = "unavailable"; // as over plain HTTP, or with storage blocked
  }
}

/** Call it once the game has all that it needs to start. */
export function prepareForOffline() {
  if (mayDownload || !("serviceWorker" in navigator)) return;
  mayDownload = true;
  const checkNow = () => {
    updateDueAt = 0;
    if (!document.hidden) check();
  };
  addEventListener("online", checkNow);
  document.addEventListener("visibilitychange", checkNow);
  navigator.serviceWorker.onmessage = () => check(false); // a failed download waits for the next regular check
  setInterval(check, CHECK_MS);
  check();
}

/** From now on, the copy is not whole without the shark's counter. */
export async function includeCounter() {
  try {
    if (await caches.has(sharkMark(scope()))) return;
    await caches.open(sharkMark(scope()));
  } catch {
    return; // with no caches there is no copy
  }
  check();
}

async function check(download = true) {
  try {
    const registration = await register();
    if (!registration) return;
    registration.onupdatefound = () => follow(registration.installing);
    follow(registration.installing ?? registration.waiting);
    if (registration.active && Date.now() >= updateDueAt) {
      updateDueAt = Date.now() + UPDATE_MS;
      registration.update().catch(retryUpdate);
    }
    await checkCopy(registration, download);
  } catch (error) {
    if (error instanceof DOMException && error.name === "SecurityError") dataset.offline = "unavailable";
    else reportFailure();
  }
}

/** The one that is found may be another app's, higher up on the same host. */
async function register() {
  const found = await navigator.serviceWorker.getRegistration();
  const isOurs = found?.scope === scope();
  return isOurs && (found.active ?? found.installing) ? found : navigator.serviceWorker.register("sw.js");
}

/** Never later than it was due, or a run of failures would put it off for good. */
function retryUpdate() {
  updateDueAt = Math.min(updateDueAt, Date.now() + CHECK_MS);
}

/**
 * @param {ServiceWorker} worker
 * @param {boolean} download whether it should fetch what is missing
 * @returns {Promise<{ release: string, isWhole: boolean, hasFailed: boolean }>}
 */
function askStatus(worker, download) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ release: dataset.release, mayDownload: download }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {boolean} download
 */
async function checkCopy({ active, installing, waiting }, download) {
  if (!active) return;
  // While a release is on its way in, the host may no longer have the files of this one. Once it has arrived, it is the
  // one to ask: Chromium may not let it take over until the old service worker has had no message for 30 seconds.
  const { isWhole, hasFailed } = await askStatus(waiting ?? active, download && !installing);
  // Not in the guided rounds, where it would move the table while a newcomer is learning it.
  if (isWhole && isIncomplete && !("guided" in dataset)) showNews(_("Le Truc is ready to play offline."));
  isIncomplete = !isWhole;
  if (hasFailed && mayDownload && !installing) return reportFailure();
  removeStandingNotice("offline");
  dataset.offline = isWhole ? "ready" : "downloading";
}

function reportFailure() {
  dataset.offline = "unavailable";
  retryUpdate(); // a newer release may have taken the place of the missing files
  if (hasReportedFailure) return;
  hasReportedFailure = true;
  const message = _("Offline play is not ready: a download failed. It will be tried again.");
  showStandingNotice("offline", message, [{ label: _("Close"), action: () => removeStandingNotice("offline") }]);
}

/** @type {WeakSet<ServiceWorker>} */
const followed = new WeakSet();

/** @param {ServiceWorker | null} incoming */
function follow(incoming) {
  if (!incoming || followed.has(incoming)) return;
  followed.add(incoming);
  const onChange = async () => {
    if (incoming.state === "redundant") retryUpdate();
    if (incoming.state === "activated") check();
    if (incoming.state !== "installed") return;
    const { release } = await askStatus(incoming, false);
    // After a hard refresh, the page is the new release already.
    if (release === dataset.release) {
      incoming.postMessage("take over");
      return check();
    }
    offerRelease();
  };
  incoming.addEventListener("statechange", onChange);
  onChange();
}

/**
 * For when a file that play needs has not come. If the host has another release, a reload is offered at once: this one
 * cannot go on, and a service worker whose copy is not whole lets the host's page through.
 * @returns {Promise<"unreachable" | "same" | "replaced">}
 */
export async function lookForRelease() {
  try {
    const response = await fetch("sw.js", { cache: "no-cache", signal: AbortSignal.timeout(LOOK_TIMEOUT_MS) });
    const isScript = response.ok && response.headers.get("Content-Type")?.includes("script"); // not a page of apology
    if (!isScript || (await response.text()).includes(dataset.release ?? "")) return "same";
  } catch {
    return "unreachable";
  }
  offerRelease();
  return "replaced";
}

function offerRelease() {
  isReleaseOffered = true;
  const [message, label] = savingWarning()
    ? [
        _("A new release is ready, but a reload loses your unsaved moves. Download them from History first."),
        _("Reload anyway"),
      ]
    : [_("A new release is ready. Your matches are kept."), _("Reload")];
  showStandingNotice("release", message, [{ label, action: switchRelease }]);
}

onSavingChange(() => isReleaseOffered && offerRelease());

/** The release may have taken over already: in another tab, or because no tab was using the old service worker. */
async function switchRelease() {
  const waiting = (await navigator.serviceWorker?.getRegistration().catch(() => null))?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload(), { once: true });
  waiting.postMessage("take over");
}
