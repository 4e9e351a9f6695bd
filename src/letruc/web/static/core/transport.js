// How a request reaches the game: here, over HTTP. The static site puts its own file in this one's place.

import { language } from "./i18n.js";
import { settings } from "./preferences.js";

const TIMEOUT_MS = 60_000;

/**
 * @param {string} route
 * @param {object} [body] makes it a POST
 * @param {AbortSignal} [cancel]
 * @returns {Promise<Reply>}
 */
export async function send(route, body, cancel) {
  const isFile = body instanceof Blob; // a large upload may take long, so it has no timeout
  const posted = body && { method: "POST", body: isFile ? body : JSON.stringify(body) };
  const signals = [cancel, isFile ? undefined : AbortSignal.timeout(TIMEOUT_MS)].filter((signal) => !!signal);
  const headers = { "Page-Language": language() || settings.language.get() }; // if empty, the server chooses
  const request = { ...posted, headers, signal: AbortSignal.any(signals) };
  try {
    const response = await fetch(`api/${route}`, request);
    const isJson = response.headers.get("Content-Type")?.includes("json"); // a fault in the server gives plain text
    return { status: response.status, answer: isJson ? await response.json() : { failure: "exception" } };
  } catch {
    cancel?.throwIfAborted();
    return { status: 0, answer: { failure: "server" } };
  }
}

/**
 * A table to show while the game loads. A server needs none.
 * @returns {Promise<Table | null>}
 */
export async function preview() {
  return null;
}
