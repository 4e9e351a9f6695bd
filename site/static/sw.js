// The service worker, which keeps the offline copy. site/offline.js talks to it.
// A release's folders are named by their contents, so releases can share one cache, and never mix.

import { PrecacheController } from "workbox-precaching/PrecacheController.js";
import { isOfCounter, sharkMark } from "./site/counter.js";
import { inBackground } from "./site/priority.js";
import { FILES, PAGE, RELEASE, START_FILES } from "./sw-release.js";

const PARALLEL_FETCHES = 3;
const PAGE_TIMEOUT_MS = 3000;
const STALL_TIMEOUT_MS = 240_000; // Chromium stops a service worker that is busy for five minutes

const worker = /** @type {any} */ (self);
const { registration } = worker;
const cacheName = `letruc ${registration.scope}`; // as in every earlier release, whose files are then reused
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(FILES);
// Held to install or to clean up. Else one release could delete a file that the next has just counted as kept.
const cacheLock = cacheName;

/** @type {Promise<void> | null} */
let refilling = null;
let hasFailed = false;

async function missingFiles() {
  const kept = new Set((await (await caches.open(cacheName)).keys()).map((request) => request.url));
  const hasMetShark = await caches.has(sharkMark(registration.scope));
  const wanted = FILES.filter(({ url }) => hasMetShark || !isOfCounter(url));
  return wanted.filter(({ url }) => !kept.has(precache.getCacheKeyForURL(url) ?? ""));
}

/**
 * Workbox's own `install` can neither give way to play, nor run again when the cache has been emptied.
 * @param {ExtendableEvent} event
 */
async function fetchMissingFiles(event) {
  const missing = await missingFiles();
  while (missing.length) {
    const batch = missing.splice(0, PARALLEL_FETCHES);
    await inBackground((signal) => Promise.all(batch.map((file) => keep(file, event, signal))));
    hasFailed = false;
  }
}

/**
 * @param {(typeof FILES)[number]} file
 * @param {ExtendableEvent} event
 * @param {AbortSignal} interrupted
 */
function keep({ url, integrity }, event, interrupted) {
  const signal = AbortSignal.any([interrupted, AbortSignal.timeout(STALL_TIMEOUT_MS)]);
  const attempt = (/** @type {RequestCache} */ cache) => {
    const request = new Request(url, { integrity, cache, signal });
    return Promise.all(precache.strategy.handleAll({ request, event, params: { integrity } }));
  };
  return attempt("default").catch(() => attempt("reload")); // the HTTP cache may hold a wrong copy
}

/**
 * A release waits until it is whole, so as not to spoil a copy that works. With no copy there is nothing to spoil.
 * @param {ExtendableEvent} event
 */
async function install(event) {
  const kept = await (await caches.open(cacheName)).keys();
  await (registration.active && kept.length ? fetchMissingFiles(event) : worker.skipWaiting());
}

/** @param {ExtendableEvent} event */
async function refill(event) {
  try {
    await fetchMissingFiles(event);
    await fetchMissingFiles(event); // the visitor may have met the shark meanwhile
    await rememberRedirect();
  } catch (error) {
    hasFailed = true;
    console.warn("The offline copy is not whole.", error);
  }
  refilling = null;
  for (const tab of await tabs()) tab.postMessage("refill ended");
}

/**
 * The folder's address with no final slash is outside any scope that this worker may have. Most hosts redirect it for
 * good, and a browser that has seen that once follows it offline too.
 */
async function rememberRedirect() {
  if (new URL(registration.scope).pathname === "/") return;
  await fetch(registration.scope.slice(0, -1), { signal: AbortSignal.timeout(5000) }).catch(() => {});
}

/** @returns {Promise<any[]>} */
async function tabs() {
  const all = await worker.clients.matchAll({ includeUncontrolled: true });
  return all.filter((/** @type {any} */ tab) => tab.url.startsWith(registration.scope.slice(0, -1)));
}

/**
 * Says how the copy stands, and mends it if the page asks.
 * @param {ExtendableMessageEvent} event
 */
async function report(event) {
  const { release, mayDownload } = event.data;
  const isWhole = !(await missingFiles()).length;
  if (isWhole) hasFailed = false;
  else if (mayDownload) refilling ??= refill(event);
  event.ports[0]?.postMessage({ release: RELEASE, isWhole, hasFailed });
  await refilling;
  if (mayDownload && release === RELEASE) await deleteOtherReleases(event);
}

/**
 * Another release's files stay for as long as a tab may be running it, or it is on its way in.
 * @param {ExtendableEvent} event
 */
function deleteOtherReleases(event) {
  return navigator.locks.request(cacheLock, { ifAvailable: true }, async (lock) => {
    const isAlone = (await tabs()).length === 1;
    if (lock && isAlone && !registration.installing && !registration.waiting) await precache.activate(event);
  });
}

/**
 * The host may no longer have the files that the copy lacks, so until that is whole, the host's own page comes first.
 * A kept page that can start does not wait long for it.
 * @param {Request} request
 */
async function page(request) {
  const kept = new Response(PAGE, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  if ((await missingFiles().catch(() => FILES)).length === 0) return kept;
  const hosted = fetch(request, { cache: "no-cache" }).catch(() => kept);
  const found = await Promise.all(START_FILES.map((url) => precache.matchPrecache(url).catch(() => null)));
  if (!found.every(Boolean)) return hosted;
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_TIMEOUT_MS, kept));
  return Promise.race([hosted.then((response) => (response.ok ? response : kept)), late]);
}

/**
 * Workbox's own route would hold a missing file back until it had checked it all, and the page could show no progress.
 * @param {Request} request
 */
async function file(request) {
  const kept = await caches.match(precache.getCacheKeyForURL(request.url) ?? request, { cacheName }).catch(() => null);
  return kept ?? fetch(request);
}

worker.oninstall = (/** @type {ExtendableEvent} */ event) =>
  event.waitUntil(navigator.locks.request(cacheLock, () => install(event)));
worker.onactivate = (/** @type {ExtendableEvent} */ event) => event.waitUntil(worker.clients.claim());
// Every release sends "take over", so it must keep its meaning.
worker.onmessage = (/** @type {ExtendableMessageEvent} */ event) =>
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : report(event));
worker.onfetch = (/** @type {FetchEvent} */ event) => {
  const { request } = event;
  if (!request.url.startsWith(registration.scope)) return;
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0];
  event.respondWith(path === "" || path === "index.html" ? page(request) : file(request));
};
