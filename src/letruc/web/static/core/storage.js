// The browser's storage, which other projects on the same host share. Every key of ours is made here.
// site/startup.js runs this in old browsers too, so it keeps to syntax that they all know.

/** @param {string} name */
export const storageKey = (name) => `letruc:${name}`;

/** @type {Map<string, string>} */
const values = new Map();

/**
 * A browser that blocks site data throws at any use of its storage. The value then lasts until the page is closed.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} name
 */
export function storedValue(storage, name) {
  const key = storageKey(name);
  const reload = () => {
    try {
      values.set(key, window[storage].getItem(key) || "");
    } catch (_error) {}
  };
  reload();
  return {
    get: () => values.get(key) || "",
    /** @param {string} latest */
    set(latest) {
      values.set(key, latest);
      try {
        window[storage].setItem(key, latest);
      } catch (_error) {}
    },
    reload,
  };
}

/**
 * Earlier releases used plain keys. One may as well be another project's, so it is only ever read, and only once.
 * @param {string} group names the mark that says that these keys have been read
 * @param {Record<string, RegExp>} written what those releases could write under each key
 * @returns {{ isEmpty: boolean, carryOver: () => void, dismiss: () => void }}
 */
export function oldValues(group, written) {
  const wasRead = storedValue("localStorage", `old ${group} read`);
  /** @type {[string, string][]} */
  const found = [];
  try {
    for (const [name, pattern] of wasRead.get() ? [] : Object.entries(written)) {
      const value = localStorage.getItem(name) || "";
      if (pattern.test(value) && localStorage.getItem(storageKey(name)) === null) found.push([name, value]);
    }
  } catch (_error) {}
  const dismiss = () => wasRead.set("yes");
  const carryOver = () => {
    for (const [name, value] of found) storedValue("localStorage", name).set(value);
    dismiss();
  };
  return { isEmpty: !found.length, carryOver, dismiss };
}

oldValues("settings", {
  sound: /^(on|off)$/,
  speed: /^(normal|fast|none)$/,
  wait: /^(on|off)$/,
  theme: /^(light|dark)$/,
  language: /^(en|fr|es|ca)$/,
  guided: /^([0-3]|done)$/,
  "warned-of-risk": /^yes$/,
}).carryOver();
