// Looks messages up in the player's language, as letruc/i18n.py does, and formats figures and dates.
// A message is whole, with {named} blanks, and is written as a literal so that scripts/messages.py can collect it.

/** @typedef {Record<string, unknown>} Blanks */

/** @type {PageMessages} */
let catalogue = { language: "", languages: [], messages: {}, levels: {} };

/** @param {PageMessages} reply from the route `messages` */
export function useMessages(reply) {
  catalogue = reply;
  document.documentElement.lang = reply.language;
}

/** The page's language, or "" until the game has said which it is. */
export const language = () => catalogue.language;

/** @returns {[string, string][]} the code of each language that the game has, with its name in that language */
export function languageNames() {
  return catalogue.languages.map((code) => {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    return [code, name.charAt(0).toLocaleUpperCase(code) + name.slice(1)];
  });
}

/**
 * @param {string} message
 * @param {Blanks} [blanks]
 */
export function _(message, blanks) {
  return fill(translation(message) ?? message, blanks);
}

/**
 * The form that suits `count`, which also fills the blank {count}.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Blanks} [blanks]
 */
export function ngettext(singular, plural, count, blanks) {
  const forms = catalogue.messages[singular];
  const translated = typeof forms === "object" && forms[new Intl.PluralRules(catalogue.language).select(count)];
  return fill(translated || (count === 1 ? singular : plural), { count, ...blanks });
}

/**
 * For a message so short that a translator must be told where it stands.
 * @param {string} context
 * @param {string} message
 * @param {Blanks} [blanks]
 */
export function pgettext(context, message, blanks) {
  return fill(translation(`${context}\x04${message}`) ?? message, blanks); // gettext's own separator
}

/** @param {string} id */
export function levelName(id) {
  return catalogue.levels[id] ?? id;
}

/** @param {string} id Its place among all the levels, by which a chart gives it the same colour every time. */
export function levelNumber(id) {
  return Object.keys(catalogue.levels).indexOf(id);
}

/**
 * By the catalogue and not by Intl, so that it is written as in the game's own sentences beside it.
 * @param {number} share
 */
export function percent(share, digits = 1) {
  const [whole, decimals] = (100 * share).toFixed(digits).split(".");
  const number = decimals ? pgettext("format", "{whole}.{decimals}", { whole, decimals }) : whole;
  return pgettext("format", "{number}%", { number });
}

/** @param {string[]} items */
export function commaList(items) {
  return items.join(pgettext("format", "{item}, {next_item}", { item: "", next_item: "" }));
}

/** The browser's languages, as tags that Intl accepts. It may give none, or the system's own, such as en_US@posix. */
function browserLanguages() {
  return [navigator.languages, navigator.language].flat().flatMap((tag) => {
    try {
      return Intl.getCanonicalLocales(tag.replace(/[.@].*/, "").replaceAll("_", "-"));
    } catch {
      return [];
    }
  });
}

/** The page's language, in the player's regional form of it if the browser names one, such as en-GB. */
function regionalLanguage() {
  const { lang } = document.documentElement;
  return browserLanguages().find((tag) => tag.startsWith(`${lang}-`)) ?? lang;
}

/**
 * As Intl's own, which cannot write the first of a month as an ordinal, as French does.
 * @param {Intl.DateTimeFormatOptions} options
 */
export function dateFormat(options) {
  const intl = new Intl.DateTimeFormat(regionalLanguage(), options);
  const first = pgettext("format", "{first_of_month}", { first_of_month: 1 });
  const written = (/** @type {Intl.DateTimeFormatPart[]} */ parts) =>
    parts.map(({ type, value }) => (type === "day" && value === "1" ? first : value)).join("");
  return {
    format: (/** @type {Date} */ date) => written(intl.formatToParts(date)),
    formatRange: (/** @type {Date} */ from, /** @type {Date} */ to) => written(intl.formatRangeToParts(from, to)),
  };
}

/** Monday is 1. English stands in for every language that the game lacks, so there the browser's own decides. */
export function firstDayOfWeek() {
  const tag = (document.documentElement.lang === "en" && browserLanguages()[0]) || regionalLanguage();
  /** @typedef {{ firstDay: number }} WeekInfo */
  const locale = /** @type {{ getWeekInfo?: () => WeekInfo, weekInfo?: WeekInfo }} */ (new Intl.Locale(tag));
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1; // Chrome before 130 has only the second
}

/** @param {string} key */
function translation(key) {
  const found = catalogue.messages[key];
  return typeof found === "string" ? found : undefined;
}

/**
 * @param {string} message
 * @param {Blanks} blanks
 */
function fill(message, blanks = {}) {
  return message.replace(/\{(\w+)\}/g, (_blank, name) => `${blanks[name]}`);
}
