// Saves a panel's drawing as an SVG file that needs no style sheet and no browser.

import { html, svg } from "./dom.js";

const PAINT = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "opacity",
  "vector-effect",
];
const TYPE = ["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline", "paint-order"];

/**
 * @param {HTMLElement} host
 * @param {string} name
 */
export function saveAsSvg(host, name) {
  const text = new XMLSerializer().serializeToString(snapshot(host));
  const link = html("a", "");
  link.setAttribute("href", URL.createObjectURL(new Blob([text], { type: "image/svg+xml" })));
  link.setAttribute("download", name);
  link.click();
}

/**
 * A tree is saved at its natural size, whatever part of it the camera shows.
 * @param {HTMLElement} host
 */
function snapshot(host) {
  const tree = host.querySelector("[data-whole-view]");
  const treeView = tree?.getAttribute("data-whole-view")?.split(" ").map(Number);
  const { x, y, width, height } = treeView ? new DOMRect(...treeView) : host.getBoundingClientRect();
  const ground = getComputedStyle(host.parentElement ?? host).backgroundColor;
  return svg(
    "svg",
    { viewBox: `${x} ${y} ${width} ${height}`, width, height },
    svg("rect", { x, y, width, height, fill: plainColour(ground) }),
    ...(tree ? [...tree.children].map(styledCopy) : [...host.childNodes].flatMap(shapesOf)),
  );
}

/**
 * @param {Element} element
 * @returns {Element}
 */
function styledCopy(element) {
  const copy = /** @type {Element} */ (element.cloneNode());
  const style = getComputedStyle(element);
  const isText = element.localName === "text";
  for (const name of element.localName === "g" ? [] : isText ? [...PAINT, ...TYPE] : PAINT) {
    copy.setAttribute(name, plainColour(style.getPropertyValue(name)));
  }
  copy.removeAttribute("class");
  copy.append(
    ...[...element.childNodes].map((it) => (it instanceof Element ? styledCopy(it) : it.cloneNode())),
  );
  return copy;
}

/**
 * Redraws what the browser has laid out: a box for each element, and each line of text where it stands.
 * @param {Node} node
 * @returns {Element[]}
 */
function shapesOf(node) {
  if (node instanceof Text) return linesOf(node);
  if (!(node instanceof Element)) return [];
  const { x, y, width, height } = node.getBoundingClientRect();
  if (node instanceof SVGElement) {
    const viewBox = node.getAttribute("viewBox") ?? "";
    return [svg("svg", { x, y, width, height, viewBox }, ...[...node.children].map(styledCopy))];
  }
  const style = getComputedStyle(node);
  const [line, lineWidth] =
    style.outlineStyle === "none"
      ? [style.borderLeftColor, style.borderLeftWidth]
      : [style.outlineColor, style.outlineWidth];
  const paint = {
    fill: plainColour(style.backgroundColor),
    stroke: plainColour(line),
    "stroke-width": lineWidth,
  };
  const box = svg("rect", { x, y, width, height, rx: style.borderTopLeftRadius, ...paint });
  const isBare = paint.fill === "none" && lineWidth === "0px";
  return [...(isBare ? [] : [box]), ...[...node.childNodes].flatMap(shapesOf)];
}

/** @param {Text} node */
function linesOf(node) {
  const style = getComputedStyle(node.parentElement ?? document.body);
  /** @type {{x: number, y: number, text: string}[]} */
  const lines = [];
  const range = new Range();
  for (const { 0: character, index } of node.data.matchAll(/./gu)) {
    range.setStart(node, index);
    range.setEnd(node, index + character.length);
    const { x, y, height } = range.getBoundingClientRect();
    const line = lines.at(-1);
    if (line && Math.abs(line.y - y - height / 2) < height / 2) line.text += character;
    else lines.push({ x, y: y + height / 2, text: character });
  }
  const type = {
    fill: plainColour(style.color),
    "font-family": style.fontFamily,
    "font-size": style.fontSize,
    "font-weight": style.fontWeight,
    "text-decoration": style.textDecorationLine,
    "dominant-baseline": "central",
  };
  return lines.map(({ x, y, text }) => svg("text", { x, y, ...type }, text));
}

/**
 * Slide and drawing programs do not read the form in which a browser gives a mixed colour.
 * @param {string} value
 */
function plainColour(value) {
  if (value === "rgba(0, 0, 0, 0)") return "none";
  const [, ...parts] = value.match(/^color\(srgb (\S+) (\S+) ([^\s)]+)(?: \/ ([^)]+))?\)$/) ?? [];
  if (parts.length === 0) return value;
  const channels = parts.slice(0, 3).map((part) => Math.round(255 * Number(part)));
  return parts[3] ? `rgba(${channels}, ${parts[3]})` : `rgb(${channels})`;
}
