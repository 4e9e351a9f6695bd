// Builds elements. Strings always become text, never markup.

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  setChildren(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function setChildren(element, ...children) {
  element.replaceChildren(...children.filter((child) => child != null && child !== false));
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Record<string, string | number>} attributes
 * @param {() => unknown} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", (event) => event.defaultPrevented || action()); // by the gate
  // A held key would land on whatever is drawn there next.
  element.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  return element;
}

/**
 * Copies a file of drawings into the page. A `use` that names the file asks for it again, and stays blank if that fails.
 * @param {URL} file whose ids must be unique in the page
 * @returns {(id: string) => SVGElement} gives one drawing, which appears as soon as the file is here
 */
export function loadDrawings(file) {
  let isMissing = false;

  async function load() {
    isMissing = false;
    const text = await fetch(file)
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
    isMissing = !text; // if so, the next drawing asks again
    if (!text) return;
    const drawings = new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll(":root > :not(title)");
    document.body.append(svg("svg", { display: "none" }, ...drawings));
  }

  load();
  return (id) => {
    if (isMissing) load();
    return svg("use", { href: `#${id}` });
  };
}

/** @param {Child[]} lines */
export function paragraphs(lines) {
  return lines.map((line) => line && html("p", {}, line));
}

/**
 * @param {"ul" | "ol"} tag
 * @param {Child[]} items
 */
export function list(tag, items) {
  return html(tag, {}, ...items.map((item) => html("li", {}, item)));
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
