// Building elements. Text goes in through text nodes alone, so a learner's values are never markup.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function html(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {string} className
 */
export function segment(from, to, className) {
  return svg("line", { class: className, x1: from.x, y1: from.y, x2: to.x, y2: to.y });
}

const NUMBER_FORMAT = new Intl.NumberFormat("en-US");

/** @param {number} number */
export function grouped(number) {
  return NUMBER_FORMAT.format(number);
}

/**
 * @param {string} text
 * @param {number} length
 */
export function shortened(text, length) {
  if (text.length <= length) return text;
  return `${[...text.slice(0, 2 * length)].slice(0, length - 1).join("")}…`;
}

/**
 * Sets what stands between backticks as code, and drops Markdown's marks for bold.
 * @param {string} text
 */
export function withCode(text) {
  const parts = text.split(/`([^`]+)`/);
  return parts.map((part, index) => (index % 2 ? html("code", "", part) : part.replaceAll("**", "")));
}
