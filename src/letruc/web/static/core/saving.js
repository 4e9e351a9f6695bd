// Whether the static site's saves are reaching the browser's storage. A server reports its own failures with the table.

import { _ } from "./i18n.js";
import { removeStandingNotice, showStandingNotice } from "./notice.js";

const changes = new EventTarget();
let warning = "";

/** Why moves are not being saved, or "" if they are. */
export const savingWarning = () => warning;

/** @param {"refused" | "broken" | ""} cause The warning stands until all is stored. */
export function setSavingFailure(cause) {
  warning = {
    refused: _("This browser's storage is blocked or full, so your moves are not being saved. You can play on."),
    broken: _("This browser's storage is not working, so your moves are not being saved. You can play on."),
    "": "",
  }[cause];
  if (warning) showStandingNotice("unsaved", warning, [], "warning");
  else removeStandingNotice("unsaved");
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal] stops the calls
 */
export function onSavingChange(listener, signal) {
  changes.addEventListener("change", listener, signal && { signal });
}

/** For a fault in the game's own code. A reload is the cure, but it loses whatever is not saved. */
export function faultMessage() {
  return warning
    ? _("Something went wrong in the game. Download your matches from History, and then reload the page.")
    : _("Something went wrong in the game. Reload the page to go on.");
}
