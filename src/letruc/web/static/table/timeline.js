// The clock of one staging: its pauses, animations and sounds, all of which a tap or a key can skip.

import { holdGate, isGateHeld } from "../core/gate.js";
import { motionScale } from "../core/preferences.js";
import { topLayer } from "../core/sheet.js";
import { playSound } from "../core/sound.js";

const NAVIGATION_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta"];

export class Timeline {
  #isSkipping = false;
  /** @type {Set<() => void>} each ends a pause or an animation at once */
  #running = new Set();
  #listening = new AbortController();
  /** @type {Element} */
  #area;

  isCancelled = false;

  /** @param {Element} area where a tap skips */
  constructor(area) {
    this.#area = area;
  }

  /** From now until `end`, a tap or a key skips, and does nothing else. */
  listen() {
    const options = { capture: true, signal: this.#listening.signal };
    for (const type of ["pointerdown", "click", "keydown"]) addEventListener(type, this.#onInput, options);
  }

  /** @param {Event} event */
  #onInput = (event) => {
    if (!this.#isSkip(event)) return;
    event.stopPropagation();
    if (event.type === "keydown" && /** @type {KeyboardEvent} */ (event).key.length === 1) event.preventDefault();
    if (isGateHeld(this.#area)) return;
    holdGate(this.#area);
    this.#skip();
  };

  /** @param {Event} event */
  #isSkip(event) {
    const isOnBoard = event.target instanceof Node && this.#area.contains(event.target);
    if (!(event instanceof KeyboardEvent)) return isOnBoard;
    if (event.repeat || event.ctrlKey || event.metaKey || NAVIGATION_KEYS.includes(event.key)) return false;
    const isOnTop = topLayer() === (this.#area.closest("dialog") ?? document.body);
    return isOnTop && (isOnBoard || event.key !== " "); // a space still presses a button of the menu
  }

  #skip() {
    this.#isSkipping = true;
    for (const finish of this.#running) finish();
  }

  get #scale() {
    return this.#isSkipping ? 0 : motionScale();
  }

  /** Runs through what is left at once and in silence, since something newer is to be shown. */
  cancel() {
    this.isCancelled = true;
    this.#skip();
    this.end();
  }

  end() {
    this.#listening.abort();
  }

  /** @param {number} ms at normal speed */
  pause(ms) {
    return this.wait(ms * this.#scale);
  }

  /** @param {number} ms at any speed */
  async wait(ms) {
    if (!ms || this.#isSkipping) return;
    await new Promise((resolve) => {
      const finish = () => resolve(this.#running.delete(finish));
      this.#running.add(finish);
      setTimeout(finish, ms);
    });
  }

  /**
   * Leaves time to read, even at speed "none" or after a skip. Only a fresh tap cuts it short.
   * @param {number} ms
   */
  async hold(ms) {
    if (this.isCancelled) return;
    if (!this.#scale) holdGate(this.#area); // it has appeared under a finger that may still be tapping
    this.#isSkipping = false;
    await this.wait(ms);
  }

  /**
   * @param {Element | null | undefined} element
   * @param {Keyframe[]} keyframes of transform and opacity, which need no layout
   * @param {number} ms at normal speed
   * @param {{ delay?: number, easing?: string }} options
   */
  async animate(element, keyframes, ms, { delay = 0, easing = "cubic-bezier(0.2, 0.7, 0.3, 1)" } = {}) {
    const scale = this.#scale;
    if (!element || !scale) return;
    const animation = element.animate(keyframes, {
      duration: ms * scale,
      delay: delay * scale,
      easing,
      fill: "backwards",
    });
    await this.pause(ms + delay); // a timer, since a hidden tab's animations do not finish
    animation.finish();
  }

  /**
   * Brings an element to its place from another.
   * @param {Element | null | undefined} element
   * @param {DOMRect | undefined} from
   * @param {number} ms
   */
  async travel(element, from, ms, delay = 0) {
    if (!element || !from || !this.#scale) return;
    const start = transformBetween(element.getBoundingClientRect(), from);
    const opacity = delay ? 0 : 1; // unseen while it waits its turn
    const keyframes = [
      { transform: start, opacity },
      { opacity: 1, offset: 0.1 },
      { transform: "none", opacity: 1 },
    ];
    await this.animate(element, keyframes, ms, { delay });
  }

  /**
   * Plays the sound of a step on the way, unless that step is not shown.
   * @param {Parameters<typeof playSound>[0]} name
   */
  sound(name) {
    if (this.#scale) playSound(name);
  }

  /**
   * Plays the sound of an outcome, which is shown at any speed.
   * @param {Parameters<typeof playSound>[0]} name
   */
  outcomeSound(name) {
    if (!this.isCancelled) playSound(name);
  }
}

/**
 * The transform that lays one box over another.
 * @param {DOMRect} box
 * @param {DOMRect} target
 */
export function transformBetween(box, target) {
  const x = target.left + target.width / 2 - (box.left + box.width / 2);
  const y = target.top + target.height / 2 - (box.top + box.height / 2);
  return `translate(${x}px, ${y}px) scale(${box.width ? target.width / box.width : 1})`;
}
