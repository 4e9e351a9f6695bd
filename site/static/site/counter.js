// The shark's counter is of no use to most visitors, so the offline copy has it only once they have met the shark.

/** @param {string} name of a block, or a file's path in the site */
export const isOfCounter = (name) => name.startsWith("counter-");

/**
 * The name of an empty cache, which is there once they have. The page and every release's service worker can see it.
 * @param {string} scope
 */
export const sharkMark = (scope) => `letruc shark ${scope}`;
