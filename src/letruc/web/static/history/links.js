// Opens a link that was received. It is kept until it has been shown, which on a slow line can take a while.

import { loadReview } from "../coach/review.js";
import { ask } from "../core/api.js";
import { button, html, paragraphs } from "../core/dom.js";
import { _, pgettext } from "../core/i18n.js";
import { removeStandingNotice, showStandingNotice } from "../core/notice.js";
import { storedValue } from "../core/preferences.js";
import { canRetry, Sheet } from "../core/sheet.js";
import { linkedDay, loadDaily } from "../daily/daily.js";
import { requestSwitch } from "../table/requests.js";
import { explainedComparison } from "./comparison.js";

const unshownLink = storedValue("sessionStorage", "link");

/** Opens a shared link in the page's address, now and whenever that changes, or one that a reload interrupted. */
export function followLinks() {
  function follow() {
    if (location.hash) unshownLink.set(location.hash.slice(1));
    // Before the sheet adds its entry to the history, so that Back does not open the link again.
    history.replaceState(history.state, "", location.pathname + location.search);
    if (unshownLink.get()) openLink(unshownLink.get());
  }

  addEventListener("hashchange", () => location.hash && follow());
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
  const sheet = new Sheet(_("Shared link"), []);
  sheet.attempt(async () => {
    try {
      const day = linkedDay(link);
      sheet.fill(await (day === undefined ? loadLink(sheet, new Blob([link])) : loadDaily(sheet, day)));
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

/**
 * Sets the sheet's title, and returns its content.
 * @param {Sheet} sheet
 * @param {Blob} link
 */
async function loadLink(sheet, link) {
  const { id, lines, comparison, has_played: hasPlayed } = await ask("follow", link, sheet.signal);
  if (id) return loadReview(sheet, id);
  sheet.setTitle(comparison ? _("Both results") : _("A challenge"));
  const results = comparison && explainedComparison(comparison);
  if (hasPlayed) return [results];
  const yes = button({ class: "primary" }, () => requestSwitch("challenge", link), _("Play these deals"));
  const no = button({}, () => sheet.close(), _("Not now"));
  return [
    results,
    ...paragraphs([...lines, _("The match on the table stays in your history.")]),
    html("div", { class: "row" }, yes, no),
  ];
}
