// Opens a link that was received. It is kept until it has been shown, which on a slow line can take a while.

import { canRetry } from "../core/failure.js";
import { _, pgettext } from "../core/i18n.js";
import { removeStandingNotice, showStandingNotice } from "../core/notice.js";
import { Sheet } from "../core/sheet.js";
import { storedValue } from "../core/storage.js";
import { linkedDay, loadDaily } from "../daily/daily.js";
import { loadOpened } from "./opened.js";

const unshownLink = storedValue("sessionStorage", "link");

/** Opens a shared link in the page's address, now and whenever that changes, or one that a reload interrupted. */
export function followLinks() {
  const clearAddress = () => history.replaceState(history.state, "", location.pathname + location.search);

  function follow() {
    if (location.hash) unshownLink.set(location.hash.slice(1));
    clearAddress();
    if (unshownLink.get()) openLink(unshownLink.get());
  }

  // An entry with a state has been here before. It still has its link if a sheet opened while that was waiting.
  addEventListener("popstate", ({ state }) => (location.hash && !state ? follow() : clearAddress()));
  follow();
}

/** @param {string} link */
function openLink(link) {
  const isUnshown = () => unshownLink.get() === link;
  const forget = () => {
    if (!isUnshown()) return; // a later link may have taken its place
    unshownLink.set("");
    removeStandingNotice("link");
  };
  removeStandingNotice("link");
  const sheet = new Sheet(_("Shared link"), [], "brief");
  sheet.attempt(async () => {
    try {
      const day = linkedDay(link);
      sheet.fill(await (day === undefined ? loadOpened(sheet, link) : loadDaily(sheet, day)));
      if (sheet.isOpen) forget();
    } catch (error) {
      if (sheet.isOpen && !canRetry(error)) forget();
      throw error;
    }
  });
  sheet.closed.then(() => {
    if (!isUnshown()) return;
    showStandingNotice("link", _("A shared link is waiting."), [
      { label: pgettext("link", "Open"), action: () => openLink(link) },
      { label: pgettext("link", "Discard"), action: forget },
    ]);
  });
}
