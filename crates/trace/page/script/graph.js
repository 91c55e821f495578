// A graph, laid out so that distances on the page follow distances along the edges.

import { badge, fittedText, lookClass, marked } from "./cells.js";
import { segment, svg } from "./dom.js";

const EXTENT = 1000;
const RELAXATIONS = 150;
/** Larger graphs stay on a circle: relaxing them takes too long, and helps little. */
const MOST_RELAXED = 80;

/**
 * @param {HTMLElement} host
 * @param {Graph} graph
 * @param {import("./replay.js").Replay} replay
 * @returns {View}
 */
export function graphView(host, graph, replay) {
  const radius = Math.min(72, 220 / Math.sqrt(graph.names.length), 1200 / graph.names.length);
  const points = fitted(arranged(graph), radius * 1.5);
  const edges = svg("g", {});
  for (const [from, to] of graph.edges) edges.append(segment(points[from], points[to], "edge"));
  const scene = svg("g", {});
  const label = `A graph of ${graph.names.length} nodes`;
  const frame = { class: "board graph", viewBox: `0 0 ${EXTENT} ${EXTENT}`, "aria-label": label };
  host.append(svg("svg", { ...frame, role: "img" }, edges, scene));

  /** @type {(node: number, className: string, scale: number) => Element} */
  const disc = (node, className, scale) =>
    svg("circle", { class: className, cx: points[node].x, cy: points[node].y, r: radius * scale });

  return () => {
    const { step, lanes } = replay;
    const [at, against, along] = /** @type {const} */ (["at", "against", "along"]).map((mark) =>
      marked(step, mark, 1).map(([, node]) => node),
    );
    scene.replaceChildren(
      ...lanes[0].flatMap(({ from }, node) => (from ? segment(points[from[1]], points[node], "link") : [])),
      ...(at.length === 1 ? against.map((node) => segment(points[node], points[at[0]], "attack")) : []),
      ...along.map((node) => disc(node, "along", 1.3)),
      ...lanes[0].flatMap((content, node) => [
        disc(node, `tile light ${lookClass(content)}`, 1),
        nodeText(graph.names[node], content, points[node], radius),
      ]),
      ...against.map((node) => disc(node, "against", 1.18)),
      ...at.flatMap((node) => [
        disc(node, "at", 1.18),
        ...badge(step, { x: points[node].x + radius * 0.9, y: points[node].y - radius * 0.9 }, radius * 0.42),
      ]),
    );
  };
}

/**
 * A node's name, and under it whatever the search has written there.
 * @param {string} name
 * @param {Content} content
 * @param {Point} centre
 * @param {number} radius
 */
function nodeText(name, content, { x, y }, radius) {
  const lines = content.text
    ? [
        fittedText(name, { x, y: y - radius * 0.3 }, radius * 0.55, radius * 1.5),
        fittedText(content.text, { x, y: y + radius * 0.35 }, radius * 0.48, radius * 1.5),
      ]
    : [fittedText(name, { x, y }, radius * 0.7, radius * 1.6)];
  return svg("g", { class: `label ${lookClass(content)}` }, ...lines);
}

/**
 * Starts from a circle and relaxes it by stress majorization. A dense graph reads best as the circle.
 * @param {Graph} graph
 */
function arranged(graph) {
  const count = graph.names.length;
  const points = graph.names.map((_, node) => {
    const angle = (2 * Math.PI * node) / count;
    return { x: Math.sin(angle), y: -Math.cos(angle) };
  });
  if (count < 3 || count > MOST_RELAXED || graph.edges.length > 2.2 * count) return points;
  const distances = hops(graph);
  for (let round = 0; round < RELAXATIONS; round++) {
    points.forEach((point, node) => {
      const pull = { x: 0, y: 0, weight: 0 };
      points.forEach((other, otherNode) => {
        if (otherNode === node) return;
        const wanted = distances[node][otherNode];
        const stretch = wanted / (Math.hypot(point.x - other.x, point.y - other.y) || 1);
        const weight = wanted ** -2;
        pull.x += weight * (other.x + (point.x - other.x) * stretch);
        pull.y += weight * (other.y + (point.y - other.y) * stretch);
        pull.weight += weight;
      });
      points[node] = { x: pull.x / pull.weight, y: pull.y / pull.weight };
    });
  }
  return points;
}

/**
 * The number of edges between each two nodes. Separate parts count as two apart.
 * @param {Graph} graph
 */
function hops({ names, edges }) {
  const distances = names.map(() => names.map(() => Infinity));
  for (const [from, to] of edges) distances[from][to] = distances[to][from] = 1;
  for (const via of names.keys()) {
    for (const row of distances) {
      for (const to of names.keys()) row[to] = Math.min(row[to], row[via] + distances[via][to]);
    }
  }
  return distances.map((row) => row.map((distance) => (distance === Infinity ? 2 : distance)));
}

/**
 * Scales and centres the points to fill the drawing.
 * @param {Point[]} points
 * @param {number} margin
 */
function fitted(points, margin) {
  const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)].map((values) => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, size: high - low };
  });
  const scale = (EXTENT - 2 * margin) / (Math.max(across.size, down.size) || 1);
  return points.map(({ x, y }) => ({
    x: EXTENT / 2 + (x - across.middle) * scale,
    y: EXTENT / 2 + (y - down.middle) * scale,
  }));
}
