// On the static site, a browser may delete the saves. This says when it may, and offers the history file and installing.

import { ask } from "./api.js";
import { IS_IOS, IS_SAFARI, isInstalled } from "./device.js";
import { button, html, paragraphs } from "./dom.js";
import { downloadRecords } from "./download.js";
import { _ } from "./i18n.js";
import { removeStandingNotice, showStandingNotice } from "./notice.js";
import { onSavingChange, savingWarning } from "./saving.js";
import { Sheet } from "./sheet.js";
import { storedValue } from "./storage.js";

const page = document.documentElement;

const isSite = () => "offline" in page.dataset;
const hasSevenDayLimit = () => IS_SAFARI && !isInstalled();

/** @type {InstallPromptEvent | null} */
let installPrompt = null;
addEventListener("beforeinstallprompt", (event) => {
  installPrompt = /** @type {InstallPromptEvent} */ (event);
});
addEventListener("appinstalled", () => navigator.storage?.persist?.().catch(() => {})); // it may agree now

/** Why the saves may be lost, or null if the browser has promised to keep them. */
async function describeRisk() {
  if (savingWarning()) return savingWarning();
  if (hasSevenDayLimit()) return _("This browser deletes your matches if you stay away for seven days.");
  const isPersisted = await navigator.storage?.persisted?.().catch(() => false);
  return isPersisted ? null : _("This browser has not promised to keep your matches.");
}

/**
 * @param {string} attribute of the page
 * @param {() => void} listener
 */
function onPageChange(attribute, listener) {
  const observer = new MutationObserver(listener);
  observer.observe(page, { attributeFilter: [attribute] });
  return observer;
}

/** Tells of a risk once, when a match ends: there is then something to lose, and no move to make. */
export function warnOnceOfRisk() {
  const hasWarned = storedValue("localStorage", "warned-of-risk");
  const dismiss = () => removeStandingNotice("risk");
  const open = () => {
    dismiss();
    showSafekeeping();
  };
  onPageChange("data-match", async () => {
    if (!page.dataset.match) return dismiss();
    const risk = isSite() && !savingWarning() && (await describeRisk()); // a failure has a warning of its own
    if (!risk || hasWarned.get() || !page.dataset.match) return;
    hasWarned.set("yes");
    const brief = _("This browser may delete your matches."); // the result needs the room, so the sheet says why
    showStandingNotice("risk", brief, [{ label: _("Keep them safe"), action: open }]);
  });
}

/**
 * What Settings say of offline play and of the saves. Under a server there is nothing to say.
 * @param {AbortSignal} signal stops the updates
 */
export function deviceStatus(signal) {
  if (!isSite()) return null;
  const [offline, saves] = [html("span", { class: "faint", role: "status" }), html("span", { class: "faint" })];

  async function update() {
    offline.textContent = describeOffline();
    saves.textContent = (await describeRisk()) ?? _("This browser has promised to keep your matches.");
  }

  update();
  onSavingChange(update, signal);
  const observer = onPageChange("data-offline", update);
  signal.addEventListener("abort", () => observer.disconnect());
  return html(
    "div",
    { class: "part device-status" },
    html("p", {}, html("b", {}, _("Offline play")), " ", offline),
    html("p", {}, html("b", {}, _("Saves")), " ", saves),
    button({}, showSafekeeping, _("Keep them safe")),
  );
}

function describeOffline() {
  if (page.dataset.offline === "ready") return _("Ready. The whole game is on this device.");
  if (page.dataset.offline === "downloading") return _("Not yet. The game is still downloading.");
  return _("Not available. The game needs a connection here.");
}

async function showSafekeeping() {
  const sheet = new Sheet(_("Keep your matches safe"), [], "brief");
  const download = () => sheet.attempt(() => ask("export-all", {}).then(downloadRecords));
  const risk = await describeRisk();
  sheet.fill([
    risk && html("p", { class: "callout" }, risk),
    html("p", {}, _("Your matches are only in this browser. History can upload a copy again, here or anywhere.")),
    button({ class: "primary" }, download, _("Download your history")),
    ...(isInstalled() ? [] : [html("h3", {}, _("Install the game")), ...waysToInstall()]),
  ]);
}

/** @returns {Child[]} */
function waysToInstall() {
  if (IS_SAFARI)
    return paragraphs([
      IS_IOS
        ? _("Tap Share, then Add to Home Screen. The app has no seven-day limit.")
        : _("Choose File, then Add to Dock. The app has no seven-day limit."),
      _("It starts with none of your matches. Download your history first, and upload it in the app."),
    ]);
  const why = _("A browser is more likely to keep the matches of an installed game.");
  if (!installPrompt) return paragraphs([why, _("Look for Install or Add to Home Screen in the browser's menu.")]);
  const install = button(
    {},
    () => {
      installPrompt?.prompt();
      installPrompt = null; // it can be used only once
      install.disabled = true;
    },
    _("Install"),
  );
  return [html("p", {}, why), install];
}
