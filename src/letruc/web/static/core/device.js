// What the player's device is, and what it can do.

const agent = navigator.userAgent;
export const IS_IOS = /iPhone|iPad/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1); // or an iPad
export const IS_SAFARI = IS_IOS || /Macintosh.*Version\/.*Safari/.test(agent); // on iOS, every browser has Safari's rules

export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");

/** Chromium has the function on a desktop too, where it does nothing. */
export const canVibrate = () => "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;
