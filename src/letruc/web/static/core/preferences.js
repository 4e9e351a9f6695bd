// The player's preferences, which the browser keeps between visits.

import { storageKey, storedValue } from "./storage.js";

const changes = new EventTarget();
export const announceSettingsChange = () => changes.dispatchEvent(new Event("change"));
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * A setting that can be any text, and is "" at first.
 * @param {string} name
 */
function textSetting(name) {
  const stored = storedValue("localStorage", name);
  // The browser sends this when another tab writes. No key means that everything was cleared.
  addEventListener("storage", ({ key }) => {
    if (key !== storageKey(name) && key !== null) return;
    stored.reload();
    announceSettingsChange();
  });
  return {
    get: stored.get,
    /** @param {string} text */
    set(text) {
      stored.set(text);
      announceSettingsChange();
    },
  };
}

/**
 * @template const T
 * @param {string} name
 * @param {[T, string][]} choices each value with the text that stores it, the default first
 */
function setting(name, choices) {
  const stored = textSetting(name);
  const values = new Map(choices.map(([value, text]) => [text, value]));
  const texts = new Map(choices);
  const [fallback] = values.values();
  return {
    get: () => /** @type {T} */ (values.get(stored.get()) ?? fallback),
    /** @param {T} value */
    set: (value) => stored.set(texts.get(value) ?? ""),
  };
}

/**
 * @param {string} name
 * @param {boolean} initial
 */
function flag(name, initial) {
  return setting(
    name,
    [initial, !initial].map((isOn) => /** @type {[boolean, string]} */ ([isOn, isOn ? "on" : "off"])),
  );
}

export const settings = {
  sound: flag("sound", true),
  speed: setting("speed", [
    ["normal", "normal"],
    ["fast", "fast"],
    ["none", "none"],
  ]),
  waitBetweenRounds: flag("wait", false),
  theme: setting("theme", [
    ["system", ""],
    ["light", "light"],
    ["dark", "dark"],
  ]),
  language: textSetting("language"), // a code, or "" to follow the system. site/startup.js reads it too.
};

/**
 * Calls back when a setting changes, in this tab or in another, and when the system's wish for less motion does.
 * @param {() => void} listener
 * @param {AbortSignal} [signal] stops the calls
 */
export function onSettingsChange(listener, signal) {
  changes.addEventListener("change", listener, signal && { signal });
}

export const prefersReducedMotion = () => reducedMotion.matches;

/** What to multiply an animation's duration by. */
export function motionScale() {
  return prefersReducedMotion() ? 0 : { normal: 1, fast: 0.5, none: 0 }[settings.speed.get()];
}

/** Passes on to the stylesheets the settings that they need. */
function applyToPage() {
  const { dataset, style } = document.documentElement;
  dataset.theme = settings.theme.get();
  style.setProperty("--motion", `${motionScale()}`);
}

reducedMotion.addEventListener("change", announceSettingsChange);
onSettingsChange(applyToPage);
applyToPage();
