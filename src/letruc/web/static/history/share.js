// The links that a player sends: a finished match's, and the reply to a challenge.

import { ask } from "../core/api.js";
import { button, html, paragraphs } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { loadSheet, Sheet } from "../core/sheet.js";

const IS_LOCAL = ["127.0.0.1", "localhost"].includes(location.hostname);

/** @param {string} fragment what follows the # */
export const linkTo = (fragment) => `${location.origin}${location.pathname}#${fragment}`;

/** @param {number} id */
export function showShare(id) {
  const reviewWords = {
    name: _("Review link"),
    about: _("Shows every hand and move of this match."),
    copy: _("Copy the review link"),
    copied: _("The review link is copied."),
  };
  const challengeWords = {
    name: _("Challenge link"),
    about: _("Gives your result, and offers a match on the same deals."),
    copy: _("Copy the challenge link"),
    copied: _("The challenge link is copied."),
  };
  loadSheet(
    _("Share"),
    async (sheet) => {
      const { review, challenge, note } = await ask("share", { id });
      return [
        localNote(),
        linkToCopy(sheet, reviewWords, review),
        challenge && linkToCopy(sheet, challengeWords, challenge),
        ...paragraphs([note]),
      ];
    },
    "brief",
  );
}

/** @param {string} link */
export function showReply(link) {
  const words = {
    name: _("Reply link"),
    about: _("Send it back to your friend. It shows both results."),
    copy: _("Copy the reply link"),
    copied: _("The reply link is copied."),
  };
  const sheet = new Sheet(_("Send a reply"), [], "brief");
  sheet.fill([localNote(), linkToCopy(sheet, words, link)]);
}

export function localNote() {
  return (
    IS_LOCAL &&
    html(
      "p",
      { class: "callout" },
      _(
        "These links open only on this machine. " +
          "For anyone else, put the # and all that follows it after the address of a published Le Truc site.",
      ),
    )
  );
}

/**
 * @param {Sheet} sheet
 * @param {{ name: string, about: string, copy: string, copied: string }} words
 * @param {string} fragment
 */
function linkToCopy(sheet, { name, about, copy, copied }, fragment) {
  const value = linkTo(fragment);
  const field = html("input", { class: "address", readonly: "", value, "aria-label": name });
  field.addEventListener("focus", () => field.select());
  const press = () =>
    sheet.attempt(async () =>
      (await copyFrom(field))
        ? copied
        : _("This browser does not let the page copy. The link is selected, so copy it from there."),
    );
  const send = () =>
    navigator.share({ url: value }).catch((error) => (error.name === "AbortError" ? undefined : press()));
  const row = html(
    "div",
    { class: "row" },
    field,
    button({ "aria-label": copy }, press, _("Copy")),
    "share" in navigator && button({}, send, _("Send")),
  );
  return html("div", { class: "part" }, html("h3", {}, name), html("p", {}, about), row);
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @returns {Promise<boolean>} whether it was copied
 */
export async function copyFrom(field) {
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
