// Calls in a few characters. A learner's function may have many long arguments, of which one or two
// tell its calls apart.

const LONGEST_TELLING = 16;

export class CallNames {
  /** @type {Map<string, {first: string, varies: boolean, longest: number}>} */
  #seen = new Map();

  /** @param {Step[]} steps */
  constructor(steps) {
    for (const step of steps.filter(({ kind }) => kind === "enter")) {
      for (const { name, text } of step.arguments ?? []) {
        const key = `${step.text} ${name}`;
        const { first, varies, longest } = this.#seen.get(key) ?? { first: text, varies: false, longest: 0 };
        this.#seen.set(key, {
          first,
          varies: varies || text !== first,
          longest: Math.max(longest, text.length),
        });
      }
    }
  }

  /**
   * For the stack and the step in words: `place(row = 2, …)`.
   * @param {Step} entry
   */
  written(entry) {
    if (!entry.line) return entry.text;
    const shown = this.#telling(entry).map(({ name, text }) => `${name} = ${text}`);
    if (shown.length < (entry.arguments ?? []).length) shown.push("…");
    return `${entry.text}(${shown.join(", ")})`;
  }

  /**
   * For a node of the tree: `row=2`.
   * @param {Step} entry
   */
  label(entry) {
    const shown = this.#telling(entry);
    if (shown.length === 1 && isScalar(shown[0])) return `${shown[0].name}=${shown[0].text}`;
    return shown.map(({ text }) => text).join(", ") || entry.text;
  }

  /**
   * Of the arguments that are always short: the scalars that vary, or else the first list that does.
   * If none varies, the scalars that stay the same may be why the recursion never ends.
   * @param {Step} entry
   */
  #telling(entry) {
    /** @param {Value} argument */
    const seen = ({ name }) => this.#seen.get(`${entry.text} ${name}`);
    const short = (entry.arguments ?? []).filter(
      (argument) => (seen(argument)?.longest ?? 0) <= LONGEST_TELLING,
    );
    const varying = short.filter((argument) => seen(argument)?.varies);
    if (varying.length === 0) return short.filter(isScalar);
    return varying.some(isScalar) ? varying.filter(isScalar) : varying.slice(0, 1);
  }
}

/** @param {Value} value */
function isScalar({ text }) {
  return !/^[[{]/.test(text);
}
