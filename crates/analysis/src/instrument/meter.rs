//! The runtime of a copy that counts its work. It is compiled alone, as the crate `kata_meter`.
//!
//! It writes one line of counts for each input.

use std::fs::File;
use std::io::Write;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, PoisonError};

/// Further loops and closures share the last counter.
const MAX_LOOPS: usize = 256;
const MAX_SAMPLED_CALLS: usize = 50_000;

static OPEN_RUN_COUNT: AtomicUsize = AtomicUsize::new(0);
static REMAINING_STEPS: AtomicU64 = AtomicU64::new(u64::MAX);
static CALL_COUNT: AtomicU64 = AtomicU64::new(0);
static INNER_CALL_COUNT: AtomicU64 = AtomicU64::new(0);
static ITERATION_COUNTS: [AtomicU64; MAX_LOOPS] = [const { AtomicU64::new(0) }; MAX_LOOPS];
/// The key hashes of the first inner calls to return. Its capacity is reserved before the run, so
/// that it adds nothing to the allocation count.
static KEY_HASHES: Mutex<Vec<u64>> = Mutex::new(Vec::new());

/// A call of the kata's function. Dropping the outermost one writes the counts and resets them.
pub struct RunGuard {
    log_path: &'static str,
    max_steps: u64,
    initial_allocations: u64,
}

/// A call of a recursive function.
pub struct CallGuard {
    call_index: u64,
    key_hash: u64,
}

/// Starts counting. The run panics after `max_steps`, and its counts are appended to `log_path`.
pub fn start_run(log_path: &'static str, max_steps: u64) -> RunGuard {
    if OPEN_RUN_COUNT.fetch_add(1, Relaxed) == 0 {
        REMAINING_STEPS.store(max_steps, Relaxed);
        KEY_HASHES.lock().unwrap_or_else(PoisonError::into_inner).reserve(MAX_SAMPLED_CALLS);
    }
    RunGuard {
        log_path,
        max_steps,
        initial_allocations: kata_judge::internal::get_allocation_count(),
    }
}

/// Counts a recursive call. `subproblem_key` holds the numbers that identify its subproblem.
pub fn count_call(subproblem_key: &[u64]) -> CallGuard {
    count_step();
    let key_hash = subproblem_key.iter().fold(1, |hash: u64, number| {
        (hash.rotate_left(23) ^ number).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    });
    CallGuard { call_index: CALL_COUNT.fetch_add(1, Relaxed), key_hash }
}

/// Counts an iteration of the loop, or a call of the closure, with the index `loop_index`.
pub fn count_iteration(loop_index: usize) {
    count_step();
    ITERATION_COUNTS[loop_index.min(MAX_LOOPS - 1)].fetch_add(1, Relaxed);
}

fn count_step() {
    if REMAINING_STEPS.try_update(Relaxed, Relaxed, |steps| steps.checked_sub(1)).is_err()
        && !std::thread::panicking()
    {
        panic!("the step limit was reached");
    }
}

impl Drop for CallGuard {
    fn drop(&mut self) {
        let is_inner_call = CALL_COUNT.load(Relaxed) > self.call_index + 1;
        if is_inner_call && INNER_CALL_COUNT.fetch_add(1, Relaxed) < MAX_SAMPLED_CALLS as u64 {
            KEY_HASHES.lock().unwrap_or_else(PoisonError::into_inner).push(self.key_hash);
        }
    }
}

impl Drop for RunGuard {
    fn drop(&mut self) {
        if OPEN_RUN_COUNT.fetch_sub(1, Relaxed) > 1 {
            return;
        }
        let allocations = kata_judge::internal::get_allocation_count() - self.initial_allocations;
        let mut key_hashes =
            std::mem::take(&mut *KEY_HASHES.lock().unwrap_or_else(PoisonError::into_inner));
        let sample_count = key_hashes.len();
        key_hashes.sort_unstable();
        key_hashes.dedup();
        let iteration_counts = ITERATION_COUNTS.iter().map(|count| count.swap(0, Relaxed));
        let counts = [
            CALL_COUNT.swap(0, Relaxed),
            INNER_CALL_COUNT.swap(0, Relaxed),
            self.max_steps - REMAINING_STEPS.swap(u64::MAX, Relaxed),
            allocations,
            (100 * (sample_count - key_hashes.len()) / sample_count.max(1)) as u64,
            iteration_counts.zip(0..).max().map_or(0, |(_, hottest_loop)| hottest_loop),
        ];
        let line = counts.map(|count| count.to_string()).join(" ") + "\n";
        let _ = File::options()
            .append(true)
            .open(self.log_path)
            .map(|mut log| log.write_all(line.as_bytes()));
    }
}
