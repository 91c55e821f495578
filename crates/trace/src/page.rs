//! Renders recordings as a self-contained HTML page. Its template, styles and scripts are in
//! `page/`.

use crate::summary::TreeKind;
use crate::{Divergence, EndReason, LeakingCall, Picture, Recording, Step};
use serde::Serialize;
use std::collections::HashMap;

macro_rules! include_sources {
    ($($path:literal),* $(,)?) => { [$(include_str!(concat!("../page/", $path))),*] };
}

const TEMPLATE: &str = include_str!("../page/page.html");

const STYLES: &[&str] = &include_sources![
    "style/theme.css",
    "style/layout.css",
    "style/controls.css",
    "style/picture.css",
    "style/arguments.css",
    "style/tree.css",
    "style/small-screens.css",
];

/// They are concatenated into one scope, so their top-level names must be unique. `main.js` is the
/// entry point, and comes last.
const SCRIPT_MODULES: &[&str] = &include_sources![
    "script/dom.js",
    "script/calls.js",
    "script/replay.js",
    "script/words.js",
    "script/cells.js",
    "script/grid.js",
    "script/graph.js",
    "script/rows.js",
    "script/arguments.js",
    "script/tree.js",
    "script/tree-layout.js",
    "script/camera.js",
    "script/tree-view.js",
    "script/comparison.js",
    "script/findings.js",
    "script/legend.js",
    "script/panels.js",
    "script/stage.js",
    "script/player.js",
    "script/snapshot.js",
    "script/address.js",
    "script/controls.js",
    "script/main.js",
];

/// The contents of a trace page.
#[derive(Clone, Copy, Debug, Default)]
pub struct Page<'a> {
    /// The page's heading.
    pub title: &'a str,
    /// The problem statement in a sentence or two, for a reader who has only this file.
    pub problem: &'a str,
    /// One per input; each gets a button.
    pub recordings: &'a [Recording],
    /// The index of the recording to show first.
    pub initial_index: usize,
}

impl Page<'_> {
    /// Whether `html` starts with the template's head, as the output of [`to_html`](Self::to_html)
    /// does.
    pub fn is_generated_page(html: &str) -> bool {
        TEMPLATE.split_once("<style>").is_some_and(|(head, _)| html.starts_with(head))
    }

    /// Renders one HTML file with no external resources.
    ///
    /// # Panics
    /// If `initial_index` is out of range for `recordings`.
    pub fn to_html(self) -> String {
        let Self { title, problem, recordings, initial_index } = self;
        assert!(
            initial_index < recordings.len(),
            "`initial_index` is out of range for `recordings`"
        );
        let recordings = recordings.iter().map(PackedRecording::new).collect();
        let data = PageData { title, problem, initial_index, recordings };
        // Escaping `<` prevents text in a recording from closing the script element.
        let json = serde_json::to_string(&data)
            .expect("the page data serializes to JSON")
            .replace('<', "\\u003c");
        let script: String = SCRIPT_MODULES.iter().map(|module| strip_imports(module)).collect();
        // The data is substituted last, so that no placeholder inside it is replaced.
        TEMPLATE
            .replace("/* STYLES */", &STYLES.concat())
            .replace("/* MODULES */", &script)
            .replace("\"RECORDINGS\"", &json)
    }
}

/// The HTML of a [`Page`] without a problem statement.
pub fn render_page(title: &str, recordings: &[Recording], initial_index: usize) -> String {
    Page { title, problem: "", recordings, initial_index }.to_html()
}

fn strip_imports(module: &str) -> String {
    let mut in_import = false;
    let kept_lines = module.split_inclusive('\n').filter(|line| {
        let is_import = in_import || line.starts_with("import ");
        in_import = is_import && !line.trim_end().ends_with(';');
        !is_import
    });
    kept_lines.collect()
}

/// The JSON that the page's script reads: `PageData` in `page/script/types.d.ts`.
#[derive(Serialize)]
struct PageData<'a> {
    title: &'a str,
    problem: &'a str,
    #[serde(rename = "opening")]
    initial_index: usize,
    recordings: Vec<PackedRecording<'a>>,
}

/// A recording in which each distinct step is stored once, because a search repeats many steps.
#[derive(Serialize)]
struct PackedRecording<'a> {
    title: &'a str,
    picture: &'a Picture,
    #[serde(rename = "shape")]
    tree_kind: TreeKind,
    distinct_steps: Vec<&'a Step>,
    /// For each step in execution order, its index in `distinct_steps`.
    #[serde(rename = "order")]
    step_indices: Vec<usize>,
    ending: String,
    returned: bool,
    found_no_solution: bool,
    #[serde(rename = "findings")]
    summary: Vec<String>,
    leak: Option<&'a LeakingCall>,
    comparison: Option<PackedComparison<'a>>,
}

#[derive(Serialize)]
struct PackedComparison<'a> {
    #[serde(rename = "ours")]
    reference: Box<PackedRecording<'a>>,
    #[serde(rename = "partners")]
    matching_calls: &'a [Option<usize>],
    #[serde(rename = "parting")]
    divergence: Option<Divergence>,
    #[serde(rename = "words")]
    summary: &'a str,
}

impl<'a> PackedRecording<'a> {
    fn new(recording: &'a Recording) -> Self {
        let mut distinct_steps = Vec::new();
        let mut indices = HashMap::new();
        let intern_step = |step| {
            *indices.entry(step).or_insert_with(|| {
                distinct_steps.push(step);
                distinct_steps.len() - 1
            })
        };
        let step_indices = recording.steps.iter().map(intern_step).collect();
        Self {
            title: &recording.title,
            picture: &recording.picture,
            tree_kind: recording.tree_kind(),
            distinct_steps,
            step_indices,
            ending: recording.describe_ending(),
            returned: matches!(recording.ending, EndReason::Returned | EndReason::FirstSolution),
            found_no_solution: recording.found_no_solution(),
            summary: recording.summarize(),
            leak: recording.leak.as_ref(),
            comparison: recording.comparison.as_deref().map(|comparison| PackedComparison {
                reference: Box::new(Self::new(&comparison.reference)),
                matching_calls: &comparison.matching_calls,
                divergence: comparison.divergence,
                summary: &comparison.summary,
            }),
        }
    }
}
