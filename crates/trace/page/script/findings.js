// What there is to say of the whole run. A finding about one step links to it.

import { byId, grouped, html, withCode } from "./dom.js";

/** @param {PackedRecording} recording */
export function showFindings({
  findings,
  returned,
  found_no_solution: foundNoSolution,
  ending,
  leak,
  comparison,
}) {
  const paragraphs = findings.map((finding) => html("p", "", ...withCode(finding)));
  if (!returned) paragraphs.unshift(html("p", "warning", ending));
  if (foundNoSolution) paragraphs.unshift(html("p", "warning", "This input has no solution."));
  byId("findings").replaceChildren(...paragraphs);

  const leads = [];
  if (leak) leads.push(html("p", "leak", ...withCode(leak.words), " ", stepLink("See it", leak.step, "")));
  if (comparison) {
    const { words, parting } = comparison;
    const link = parting ? [" ", stepLink("They first part", parting.step, "&ours")] : [];
    leads.push(html("p", "compared", ...withCode(words), ...link));
  }
  byId("leads").replaceChildren(...leads);
}

/**
 * @param {string} words
 * @param {number} step Its index.
 * @param {string} settings
 */
function stepLink(words, step, settings) {
  const link = html("a", "", `${words} at step ${grouped(step + 1)}`);
  link.setAttribute("href", `#step=${step + 1}${settings}`);
  return link;
}
