// A finished match's result and its link, as text that can always be seen and copied.

import { ask } from "../core/api.js";
import { button, html } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { loadSheet } from "../core/sheet.js";

const IS_LOCAL = ["127.0.0.1", "localhost"].includes(location.hostname);

/** @typedef {{ id: number } | { day: string }} Shared a match, or a day's first attempt */

/** @param {Shared} shared */
export function showShare(shared) {
  loadSheet(_("Share"), (sheet) => loadShare(sheet, shared), "brief");
}

/**
 * @param {import("../core/sheet.js").Sheet} sheet
 * @param {Shared} shared
 */
async function loadShare(sheet, shared) {
  const first = await ask("share", shared, sheet.signal);
  const text = html("textarea", { class: "pasted", readonly: "", rows: 7, "aria-label": _("Your result") });
  const name = html("input", { class: "pasted", maxlength: first.max_name, autocomplete: "nickname" });
  text.value = resultText(first);
  name.value = first.name ?? "";

  let signing = Promise.resolve();
  name.addEventListener("change", () => {
    signing = sheet.attempt(async () => {
      text.value = resultText(await ask("share", { ...shared, name: name.value }));
    });
  });

  // A tap on a button ends the typing of a name, so each waits for the text to have it.
  const copy = async () => {
    await signing;
    sheet.attempt(async () =>
      (await copyFrom(text))
        ? _("Copied. Paste it into a chat.")
        : _("This browser does not let the page copy. The text is selected, so copy it from there."),
    );
  };
  const send = async () => {
    await signing;
    await navigator.share({ text: text.value }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  };
  return [
    first.name !== null && html("label", { class: "signature" }, _("Your name, if you like"), name),
    text,
    html(
      "div",
      { class: "row" },
      button({ class: "primary" }, copy, _("Copy")),
      "share" in navigator && button({}, send, _("Send")),
    ),
    html("p", { class: "faint" }, first.note),
    IS_LOCAL &&
      html(
        "p",
        { class: "callout" },
        _("A tap on this link works only on this machine. Friends can paste the text into their own Le Truc."),
      ),
  ];
}

/** @param {Share} share */
const resultText = ({ lines, link }) => [...lines, `${location.origin}${location.pathname}#${link}`].join("\n");

/**
 * @param {HTMLTextAreaElement} field
 * @returns {Promise<boolean>} whether it was copied
 */
async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no navigator.clipboard.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}
