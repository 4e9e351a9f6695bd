// Saves records as a file on the player's device.

import { html } from "./dom.js";
import { _ } from "./i18n.js";

const REVOKE_URL_AFTER_MS = 60_000; // some browsers read a download only after asking where to put it

/**
 * @param {Export} records
 * @returns {string} what to tell the player
 */
export function downloadRecords({ name, text, note }) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_URL_AFTER_MS);
  return [_("Downloaded as {name}.", { name }), note].join(" ");
}
