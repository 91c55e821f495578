// The data that page.rs writes into the page, and what the script derives from it.

type Cell = [lane: number, index: number];

interface Content {
  text: string;
  look: "plain" | "chosen" | "dim" | "pencil" | "wall" | { colour: number };
  from?: Cell;
}

interface Grid {
  kind: "grid";
  rows: number;
  cols: number;
  checkered: boolean;
  boxes: number | null;
}

interface Graph {
  kind: "graph";
  names: string[];
  edges: [number, number][];
}

interface Picture {
  board: Grid | Graph | { kind: "none" };
  row_names: string[];
  lanes: Content[][];
  legend: [symbol: string, meaning: string] | null;
  meanings: [look: Content["look"], meaning: string][];
  caption: string;
}

interface Value {
  name: string;
  text: string;
}

type Kind =
  | "enter"
  | "leave"
  | "try"
  | "valid"
  | "conflict"
  | "place"
  | "choose"
  | "prune"
  | "backtrack"
  | "advance"
  | "solution"
  | "note";

interface Step {
  kind: Kind;
  text: string;
  line?: number;
  arguments?: Value[];
  returned?: string;
  differences?: Value[];
  at?: Cell[];
  trying?: string;
  against?: Cell[];
  along?: Cell[];
  changes?: { cell: Cell; to: Content }[];
  watches?: Value[];
}

interface PackedRecording {
  title: string;
  picture: Picture;
  shape: "choices" | "calls" | "moves";
  distinct_steps: Step[];
  order: number[];
  ending: string;
  returned: boolean;
  found_no_solution: boolean;
  findings: string[];
  leak: { step: number; variables: string[]; words: string } | null;
  comparison: Comparison | null;
}

/** Calls are counted from 0 as they begin. */
interface Comparison {
  ours: PackedRecording;
  partners: (number | null)[];
  parting: { step: number; skipped: number | null } | null;
  words: string;
}

interface PageData {
  title: string;
  problem: string;
  opening: number;
  recordings: PackedRecording[];
}

/** A call. Moments are positions: the number of steps played. */
interface Frame {
  entry: Step;
  caller: Frame | null;
  depth: number;
}

/** What singles a call out. All but the first come from the comparison with our tree. */
type Mark = "leak" | "parting" | "extra" | "missing";

/** An attempt, or a call. Its moments are positions, and Infinity for what never happens. */
interface TreeNode {
  label: string;
  parent: TreeNode | null;
  children: TreeNode[];
  depth: number;
  /** The number of levels beneath it. */
  height: number;
  /** It failed its check, so the search never went beneath it. */
  rejected: boolean;
  begins: number;
  ends: number;
  prunedAt: number;
  solvedAt: number;
  /** The width of its whole subtree, with rejected attempts as bare marks. */
  span: number;
  marks: Mark[];
  /** The marks of all the nodes beneath it, to show when it is folded. */
  marksBeneath: Mark[];
}

interface Point {
  x: number;
  y: number;
}

/** A node with its place in the drawing. */
interface Placed extends Point {
  node: TreeNode;
  parent: Point | null;
  labelled: boolean;
  folded: boolean;
}

interface TreeLayout {
  width: number;
  height: number;
  nodes: Placed[];
  /** Stand-ins for the levels and siblings that have no room. */
  gaps: (Point & { text: string })[];
}

/** How the reader has asked to see the trees. */
interface Viewing {
  whole: boolean;
  compared: boolean;
}

/** Brings one part of the page up to date. */
type View = () => void;
