//! Parses the log that [`logger`](super::logger) writes.

use std::collections::HashMap;

use super::logger::{ENTER, FULL, LEAVE, TOO_DEEP, UNWIND};

/// The entry to a call, or the exit from one.
pub struct CallEvent<'a> {
    /// `false` for an exit.
    pub is_entry: bool,
    /// The index among the logged functions.
    pub function_index: usize,
    /// As `Debug` text. On entry, all variables; on exit, the return value and then the variables
    /// that are visible to the caller.
    pub values: Vec<&'a str>,
}

/// The events of one thread. Every exit has a matching entry.
#[derive(Default)]
pub struct ThreadLog<'a> {
    /// In chronological order.
    pub events: Vec<CallEvent<'a>>,
    /// The function index of each call that never returned, outermost first.
    pub open_calls: Vec<usize>,
    /// How many of `open_calls` a panic has unwound.
    pub unwound_count: usize,
}

/// Why a log ends before the run did.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Truncation {
    /// The limit on steps or bytes was reached.
    SizeLimit,
    /// The limit on the recursion depth was reached.
    DepthLimit,
}

/// The calls of one run.
#[derive(Default)]
pub struct CallLog<'a> {
    /// In the order of their first calls.
    pub threads: Vec<ThreadLog<'a>>,
    /// `None` if the logger reached no limit.
    pub truncation: Option<Truncation>,
}

impl<'a> CallLog<'a> {
    /// Parses `text` up to the first incomplete line, which a killed run may leave, or the first
    /// function index that is not below `function_count`.
    pub fn parse(text: &'a str, function_count: usize) -> Self {
        let mut log = Self::default();
        let mut thread_indices = HashMap::new();
        for line in text.split_inclusive('\n').map_while(|line| line.strip_suffix('\n')) {
            let mut fields = line.split('\t');
            let kind = fields.next().unwrap_or_default();
            let mut next_number = || fields.next()?.parse::<usize>().ok();
            let (Some(thread_id), Some(function_index)) =
                (next_number(), next_number().filter(|&index| index < function_count))
            else {
                log.truncation = match kind {
                    FULL => Some(Truncation::SizeLimit),
                    TOO_DEEP => Some(Truncation::DepthLimit),
                    _ => None,
                };
                break;
            };
            let thread_index = *thread_indices.entry(thread_id).or_insert_with(|| {
                log.threads.push(ThreadLog::default());
                log.threads.len() - 1
            });
            log.threads[thread_index].add_event(kind, function_index, fields.collect());
        }
        log
    }
}

impl<'a> ThreadLog<'a> {
    fn add_event(&mut self, kind: &str, function_index: usize, values: Vec<&'a str>) {
        if kind == UNWIND {
            self.unwound_count += 1;
            return;
        }
        // The thread is still running, so the panic was caught.
        for _ in 0..std::mem::take(&mut self.unwound_count) {
            self.close_call(Vec::new());
        }
        if kind == ENTER {
            self.open_calls.push(function_index);
            self.events.push(CallEvent { is_entry: true, function_index, values });
        } else if kind == LEAVE {
            self.close_call(values);
        }
    }

    fn close_call(&mut self, values: Vec<&'a str>) {
        if let Some(function_index) = self.open_calls.pop() {
            self.events.push(CallEvent { is_entry: false, function_index, values });
        }
    }
}
