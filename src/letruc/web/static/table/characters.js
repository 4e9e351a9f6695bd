// The computer's face at each level, and its speech bubble.

import { html, loadDrawings, svg } from "../core/dom.js";
import { motionScale } from "../core/preferences.js";

const layer = loadDrawings(new URL("characters.svg", import.meta.url));

/** @type {Record<string, string>} */
const FIGURES = { beginner: "beginner", novice: "beginner", club: "club", master: "master", shark: "shark" };
const DEFAULT_FIGURE = "club";

/**
 * A square picture, as wide as its parent. It is decoration: the text around it says all that it shows.
 * @param {string} level
 * @param {string} mood calm, thinking, bold, pleased, annoyed or surprised
 */
export function portrait(level, mood = "calm") {
  const figure = FIGURES[level] ?? DEFAULT_FIGURE;
  // Each has a calm face of its own. The three people share the others.
  const face = `${figure === "shark" || mood === "calm" ? figure : "human"}-${mood}`;
  return svg(
    "svg",
    { class: "portrait", viewBox: "0 0 100 100", "aria-hidden": "true", "data-figure": figure, "data-mood": mood },
    layer(`${figure}-body`),
    svg("g", { class: "portrait-head" }, layer(`${figure}-head`), layer(face), layer(`${figure}-front`)),
    layer(`sign-${mood}`),
  );
}

/** A portrait that changes its mood and speaks. Its size is the CSS variable `--portrait`. */
export class Character {
  #level = "";
  #mood = "calm";
  #portrait = portrait(this.#level);
  #bubble = html("p", { class: "bubble", hidden: "" });
  // Screen readers are told each call in a full sentence elsewhere.
  element = html("div", { class: "character", "aria-hidden": "true" }, this.#portrait, this.#bubble);

  /** @param {string} level */
  setLevel(level) {
    if (level === this.#level) return;
    this.#level = level;
    this.#redraw();
  }

  /** @param {string} mood */
  setMood(mood) {
    if (mood === this.#mood) return;
    this.#mood = mood;
    this.#redraw();
    if (mood !== "calm") animate(this.#portrait, { transform: ["none", "scale(1.08)", "none"] });
  }

  /** @param {string | null} text null takes the bubble away */
  say(text) {
    if ((text ?? "") === this.#bubble.textContent) return;
    this.#bubble.textContent = text;
    this.#bubble.hidden = !text;
    if (text) animate(this.#bubble, { scale: [0.6, 1.05, 1], opacity: [0, 1, 1] });
  }

  #redraw() {
    const latest = portrait(this.#level, this.#mood);
    this.#portrait.replaceWith(latest);
    this.#portrait = latest;
  }
}

/**
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} keyframes
 */
function animate(element, keyframes) {
  if (motionScale()) element.animate(keyframes, { duration: 240 * motionScale(), easing: "ease-out" });
}
