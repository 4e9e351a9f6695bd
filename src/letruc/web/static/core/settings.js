// The settings sheet. A change applies at once.

import { canVibrate } from "./device.js";
import { html } from "./dom.js";
import { _, languageNames, pgettext } from "./i18n.js";
import { onSettingsChange, prefersReducedMotion, settings } from "./preferences.js";
import { deviceStatus } from "./safekeeping.js";
import { onSavingChange, savingWarning } from "./saving.js";
import { Sheet } from "./sheet.js";
import { storedValue } from "./storage.js";

/**
 * @template T
 * @typedef {{ get: () => T, set: (value: T) => void }} Setting
 */

/**
 * A row of the sheet, and how to bring it up to date.
 * @typedef {{ element: HTMLElement, update: () => void }} Row
 */

const isSwitchingLanguage = storedValue("sessionStorage", "switching language");

/**
 * After the reload that changes the language, puts the player back where they chose it.
 * @param {() => void} openSettings
 */
export function returnToSettings(openSettings) {
  if (!isSwitchingLanguage.get()) return;
  isSwitchingLanguage.set("");
  openSettings();
  /** @type {HTMLElement | null} */ (document.querySelector(".languages :checked"))?.focus();
}

/** @param {Setting<boolean>} coach the switch of the match on the table */
export function showSettings(coach) {
  const rows = [
    toggle(settings.sound, _("Sound"), canVibrate() ? _("Vibration too, on a phone") : ""),
    options(settings.speed, _("Animation"), [
      ["normal", pgettext("speed", "Normal")],
      ["fast", pgettext("speed", "Fast")],
      ["none", pgettext("speed", "None")],
    ]),
    reducedMotionNote(),
    toggle(settings.waitBetweenRounds, _("Wait between rounds"), _("Tap for the next deal")),
    toggle(coach, _("Coach"), _("Speaks up after a costly move")),
    options(settings.theme, _("Theme"), [
      ["system", pgettext("theme", "System")],
      ["light", pgettext("theme", "Light")],
      ["dark", pgettext("theme", "Dark")],
    ]),
    languageChoice(),
  ];
  const update = () => {
    for (const row of rows) row.update();
  };
  update();
  const sheet = new Sheet(_("Settings"), [], "brief");
  sheet.fill([...rows.map((row) => row.element), deviceStatus(sheet.signal)]);
  onSettingsChange(update, sheet.signal);
  onSavingChange(update, sheet.signal);
}

/**
 * @param {Setting<boolean>} setting
 * @param {string} name
 * @param {string} about
 * @returns {Row}
 */
function toggle(setting, name, about) {
  const input = html("input", { type: "checkbox", role: "switch" });
  input.addEventListener("change", () => setting.set(input.checked));
  const words = html("span", {}, html("b", {}, name), " ", html("span", { class: "faint" }, about));
  return {
    element: html("label", { class: "toggle" }, words, input),
    update() {
      input.checked = setting.get();
    },
  };
}

/**
 * @template {string} T
 * @param {Setting<T>} setting
 * @param {string} name
 * @param {[NoInfer<T>, string][]} choices each value, with its label
 * @returns {Row}
 */
function options(setting, name, choices) {
  const labels = choices.map(([value, label]) => {
    const input = html("input", { type: "radio", name, value });
    input.addEventListener("change", () => setting.set(value));
    return html("label", {}, input, label);
  });
  const element = html("fieldset", { class: "options" }, html("legend", {}, name), html("div", {}, ...labels));
  return {
    element,
    update() {
      for (const input of element.querySelectorAll("input")) input.checked = input.value === setting.get();
    },
  };
}

/** @returns {Row} A change reloads the page, so none is offered while that would lose moves. */
function languageChoice() {
  const row = options(settings.language, _("Language"), [["", pgettext("language", "System")], ...languageNames()]);
  row.element.classList.add("languages");
  for (const input of row.element.querySelectorAll("input")) {
    if (input.value) input.closest("label")?.setAttribute("lang", input.value); // each is named in its own language
  }
  row.element.addEventListener("change", () => {
    isSwitchingLanguage.set("yes");
    location.reload();
  });
  return {
    element: row.element,
    update() {
      row.update();
      row.element.hidden = !!savingWarning();
    },
  };
}

/** @returns {Row} */
function reducedMotionNote() {
  const element = html("p", { class: "faint" }, _("Your device asks for less motion, so nothing is animated."));
  return {
    element,
    update() {
      element.hidden = !prefersReducedMotion();
    },
  };
}
