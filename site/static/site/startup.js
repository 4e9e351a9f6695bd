// Runs before the page's modules: chooses the language, and says why if they cannot run.
// It runs in old browsers too, so it keeps to syntax that they all know.

import { storedValue } from "../core/storage.js";

const STALL_MS = 15000;

/** @param {string} selector */
const all = (selector) => Array.from(document.querySelectorAll(selector));

/** @param {string} selector */
function reveal(selector) {
  for (const note of all(selector)) note.removeAttribute("hidden");
}

/** The player's choice, or the first of the browser's languages that the site has, as `best_language` would find it. */
function chooseLanguage() {
  const known = (document.documentElement.dataset.languages || "").split(" ");
  const chosen = storedValue("localStorage", "language").get();
  for (const reported of [chosen].concat(navigator.languages, navigator.language)) {
    const tag = (reported || "").replace(/[^a-z-].*/i, ""); // it may be missing, or the system's own, such as fr_FR@euro
    for (const wanted of [tag, tag.replace(/-.*/, "")]) {
      const code = known.find((code) => code.toLowerCase() === wanted.toLowerCase());
      if (code) return code;
    }
  }
  return "en";
}

/** core/transport.js asks for them, but only once it has arrived itself. */
function preloadReadyAnswers() {
  const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
  const href = new URL(`ready/${document.documentElement.lang}.json`, script.src).href;
  document.head.appendChild(
    Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "", href }),
  );
}

document.documentElement.lang = chooseLanguage();
preloadReadyAnswers();
if (document.documentElement.lang !== "en") {
  for (const link of all("[rel=manifest]"))
    link.setAttribute("href", `${document.documentElement.lang}.${link.getAttribute("href")}`);
}
for (const words of all("[role=alert] [lang]"))
  if (words.getAttribute("lang") !== document.documentElement.lang) words.remove();

if (!(window.WebAssembly && window.CSS && CSS.supports("color", "light-dark(red, red)") && "any" in AbortSignal)) {
  reveal("#too-old");
}
// A script that stalls raises no error. It may yet arrive.
const stallTimer = setTimeout(() => reveal("#not-loaded"), STALL_MS);
for (const script of all("script[type=module]")) {
  script.addEventListener("error", () => reveal("#not-loaded"));
  script.addEventListener("load", () => {
    clearTimeout(stallTimer);
    for (const note of all("#not-loaded")) note.setAttribute("hidden", "");
  });
}
for (const retry of all("#not-loaded button")) retry.addEventListener("click", () => location.reload());
