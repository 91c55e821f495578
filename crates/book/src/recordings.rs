//! Records every kata's narrated search, for the visualizers and the charts.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::{Context, Result};
use kata_analysis::reference_trace::{NarrationLibraries, RecordingSet};
use kata_course::{JudgeClient, Kata, Toolchain};
use kata_trace::Limits;

/// The recorded examples of each kata, by kata name.
pub struct KataRecordings(HashMap<String, RecordingSet>);

impl KataRecordings {
    /// Builds and runs the narrations of the course of `toolchain`, in parallel.
    pub fn record(toolchain: &Toolchain) -> Result<Self> {
        let katas = toolchain.course().katas();
        eprintln!("building the solutions ...");
        let started_count = AtomicUsize::new(0);
        let narrations = NarrationLibraries::build(toolchain, katas)?;
        let record = |kata: &Kata| -> Result<(String, RecordingSet)> {
            let number = started_count.fetch_add(1, Ordering::Relaxed) + 1;
            eprintln!("recording search {number} of {}: {} ...", katas.len(), kata.name());
            let client = JudgeClient::build(toolchain, kata)?;
            Ok((
                kata.name().to_owned(),
                narrations.link_narrator(&client)?.record_examples(Limits::default())?,
            ))
        };
        let thread_count = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let spawn_worker = |first_index| {
                scope.spawn(move || {
                    katas
                        .iter()
                        .skip(first_index)
                        .step_by(thread_count)
                        .map(record)
                        .collect::<Vec<_>>()
                })
            };
            let workers: Vec<_> = (0..thread_count).map(spawn_worker).collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("a recording thread panicked"))
                .collect::<Result<_>>()
                .map(Self)
        })
    }

    /// The recordings of the kata named `kata`.
    pub fn get(&self, kata: &str) -> Result<&RecordingSet> {
        self.0.get(kata).with_context(|| format!("there is no kata called `{kata}`"))
    }
}
