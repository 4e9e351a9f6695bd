// Decides whether a tap counts, for the whole page. A control on which none would has `aria-disabled`, since `disabled`
// would drop the focus and swallow a tap that is meant to skip. A move's button has `data-move` exactly while one would.
//
// A control is shut while its gate is closed, or while a hold covers it. Every tap holds whatever is then beneath it or
// comes there next, so its second half does nothing. No other control waits, and nor does the keyboard.

import { topLayer } from "./sheet.js";

const DOUBLE_TAP_MS = 550;
const FINGER_DRIFT_PX = 16; // between the halves of a double tap
const CONTROLS = "button, input, summary";

/**
 * @typedef {object} Hold
 * @property {(element: Element) => boolean} covers
 * @property {MouseEvent} [tap] the one that it follows, unless it is on a whole gate
 */

/** @type {Set<Hold>} */
const holds = new Set();

/** @param {HTMLElement} area a board or a screen, which has `data-busy` while anything in it is shut */
export function openGate(area) {
  area.dataset.gate = "open";
  markControls();
}

/** @param {HTMLElement} area */
export function closeGate(area) {
  area.dataset.gate = "closed";
  markControls();
}

/**
 * Ignores taps and keys in an area for as long as they may have been meant for what it showed before.
 * @param {Element} area
 */
export function holdGate(area) {
  addHold({ covers: (element) => area.contains(element) });
}

/** @param {Element} area */
export function isGateHeld(area) {
  return [...holds].some((hold) => !hold.tap && hold.covers(area));
}

/** @param {Hold} hold */
function addHold(hold) {
  holds.add(hold);
  markControls();
  setTimeout(() => holds.delete(hold) && markControls(), DOUBLE_TAP_MS);
}

/**
 * @param {MouseEvent} tap
 * @param {{ left: number, right: number, top: number, bottom: number }} box
 */
function isNear({ clientX: x, clientY: y }, { left, right, top, bottom }) {
  return Math.max(left - x, x - right, top - y, y - bottom) <= FINGER_DRIFT_PX;
}

function markControls() {
  const layer = topLayer();
  for (const control of /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll(CONTROLS))) {
    const isOnTop = (control.closest("dialog") ?? document.body) === layer;
    const isShut =
      control.closest("[data-gate=closed]") || (isOnTop && [...holds].some((hold) => hold.covers(control)));
    control.ariaDisabled = isShut ? "true" : null;
    if (isOnTop && !isShut && control.matches("[data-gate] [value]")) control.dataset.move = control.value;
    else delete control.dataset.move;
  }
  for (const area of document.querySelectorAll("[data-gate]"))
    area.toggleAttribute("data-busy", area.matches("[data-gate=closed], :has([aria-disabled])"));
}

/**
 * Cancels a click on a shut control. One that a hold covers is not even heard of, so it cannot be kept for later.
 * @param {MouseEvent} click
 */
function screenClick(click) {
  const { target, clientX: x, clientY: y } = click;
  const isTap = click.detail > 0; // and not a key, or a script
  const isOutsideSheet = target instanceof HTMLDialogElement;
  const control = isOutsideSheet ? target : target instanceof Element && target.closest(CONTROLS);
  if (!control) return;
  const isHeld = [...holds].some(({ tap, covers }) => {
    if (tap && isOutsideSheet) return isNear(tap, new DOMRect(x, y));
    return (isTap || !tap) && control.ariaDisabled && covers(control);
  });
  if (isHeld) click.stopPropagation();
  if (isHeld || control.closest("[data-gate=closed]")) click.preventDefault();
  else if (isTap) holdBeneath(click, control);
}

/**
 * @param {MouseEvent} tap
 * @param {Element} tapped A switch is left free, since a second tap on it only undoes the first.
 */
function holdBeneath(tap, tapped) {
  const free = tapped.matches("button") ? null : tapped;
  addHold({ tap, covers: (element) => element !== free && isNear(tap, element.getBoundingClientRect()) });
}

/** Whoever presses a key has finished tapping. */
function releaseTaps() {
  for (const hold of holds) if (hold.tap && holds.delete(hold)) markControls();
}

addEventListener("click", screenClick, { capture: true });
addEventListener("keydown", releaseTaps, { capture: true });
new MutationObserver(markControls).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["open"],
});
