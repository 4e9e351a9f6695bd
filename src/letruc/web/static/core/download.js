// Saves records as a file on the player's device.

import { IS_IOS, isInstalled } from "./device.js";
import { button, html } from "./dom.js";
import { _ } from "./i18n.js";
import { Sheet } from "./sheet.js";

const REVOKE_URL_AFTER_MS = 60_000; // some browsers read a download only after asking where to put it

/**
 * @param {Export} records
 * @returns {Promise<string>} what to tell the player
 */
export async function downloadRecords({ name, text, note }) {
  return [await saveFile(new File([text], name, { type: "text/plain" })), note].join(" ");
}

/** @param {File} file An app on an iPhone's home screen may drop a download without a word, so it uses the share sheet. */
function saveFile(file) {
  const { name } = file;
  const isIosApp = IS_IOS && isInstalled();
  if (isIosApp && navigator.canShare?.({ files: [file] })) return shareFile(file).catch(() => shareAtNextTap(file));
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_URL_AFTER_MS);
  return isIosApp
    ? _("This app may be unable to save files. Check that {name} is in Files.", { name })
    : _("Downloaded as {name}.", { name });
}

/** @param {File} file */
async function shareFile(file) {
  try {
    await navigator.share({ files: [file] });
    return _("{name} went where you chose.", { name: file.name });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return _("Nothing was saved.");
    throw error;
  }
}

/**
 * The share sheet opens only just after a tap, and a long history takes longer than that to write.
 * @param {File} file
 */
async function shareAtNextTap(file) {
  let outcome = _("Nothing was saved.");
  const share = async () => {
    outcome = await shareFile(file).catch(() => _("Nothing was saved: the share sheet did not open."));
    sheet.close();
  };
  const save = button({ class: "primary" }, share, _("Save {name}", { name: file.name }));
  const sheet = new Sheet(_("Your file is ready"), [save], "brief");
  await sheet.closed;
  return outcome;
}
