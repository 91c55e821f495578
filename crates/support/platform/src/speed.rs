//! Measures how much slower this machine is than the one for which the time limits are stated.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::hint::black_box;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use crate::{get_cache_directory, system};

const ITERATION_COUNT: u32 = 32_000_000;
/// The CPU time of [`run_workload`] on the reference machine. docs/limits.md gives its derivation.
const REFERENCE_TIME: Duration = Duration::from_millis(80);
/// Scales are multiples of this, so that messages show round limits.
const SCALE_STEP: f64 = 0.25;
const MAX_SCALE: f64 = 20.0;

/// The factor, from 1 to 20, by which this machine's time limits are longer than the stated ones.
///
/// It is measured on first use and cached for the user. Without a writable cache directory, each
/// process measures it again.
pub fn get_machine_scale() -> f64 {
    static SCALE: LazyLock<f64> = LazyLock::new(|| {
        let directory = get_cache_directory().map(|cache| cache.join("machine-speed"));
        let load =
            |directory| load_or_measure(directory, &system::identify_machine(), measure_scale);
        directory
            .as_deref()
            .and_then(|directory| load(directory).ok())
            .unwrap_or_else(measure_scale)
    });
    *SCALE
}

/// The scale cached in `directory` for `machine_id`. If there is no valid one, calls `measure` and
/// caches its result. Machines that share a home directory have a file each.
fn load_or_measure(directory: &Path, machine_id: &str, measure: fn() -> f64) -> io::Result<f64> {
    let mut hasher = DefaultHasher::new();
    (machine_id, ITERATION_COUNT, REFERENCE_TIME).hash(&mut hasher);
    fs::create_dir_all(directory)?;
    let path = directory.join(format!("{:016x}", hasher.finish()));
    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    // Processes that start together wait for one measurement, and so agree on it.
    file.lock()?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    let cached = String::from_utf8_lossy(&bytes).trim().parse().ok();
    if let Some(scale) = cached.filter(|scale| (1.0..=MAX_SCALE).contains(scale)) {
        return Ok(scale);
    }
    let scale = measure();
    file.set_len(0)?;
    file.rewind()?;
    writeln!(file, "{scale}").map(|()| scale)
}

/// Uses this thread's CPU time, which waiting for a busy core does not increase.
fn measure_scale() -> f64 {
    let start = system::get_thread_cpu_time();
    run_workload();
    compute_scale(system::get_thread_cpu_time().saturating_sub(start))
}

fn compute_scale(workload_time: Duration) -> f64 {
    let step_count = (workload_time.div_duration_f64(REFERENCE_TIME) / SCALE_STEP).ceil();
    (step_count * SCALE_STEP).clamp(1.0, MAX_SCALE)
}

/// Unpredictable branches and accesses to a small table, as in a search. It calls no library code,
/// so its time is the same at optimization levels 1 to 3.
fn run_workload() {
    let (mut table, mut state) = ([0_u32; 1024], black_box(0x9e37_79b9_u32));
    for _ in 0..ITERATION_COUNT {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        let index = state as usize % table.len();
        if state & 0x3000_0000 == 0 {
            table[index] = black_box(table[index].wrapping_add(state));
        } else {
            table[index] ^= state;
        }
    }
    black_box(table);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_is_rounded_up_and_never_shortens_a_limit() {
        let scales = [0.0, 0.5, 1.0, 1.01, 1.9, 2.0, 500.0]
            .map(|ratio| compute_scale(REFERENCE_TIME.mul_f64(ratio)));
        assert_eq!(scales, [1.0, 1.0, 1.0, 1.25, 2.0, 2.0, MAX_SCALE]);
    }

    #[test]
    fn each_machine_is_measured_once() {
        let cache = tempfile::tempdir().unwrap();
        let load =
            |machine_id, measure| load_or_measure(cache.path(), machine_id, measure).unwrap();
        assert_eq!(load("laptop", || 2.25), 2.25);
        assert_eq!(load("server", || 1.0), 1.0);
        assert_eq!(load("laptop", || panic!("measured twice")), 2.25);
    }

    #[test]
    fn an_invalid_cache_file_is_replaced() {
        let cache = tempfile::tempdir().unwrap();
        let load = |measure| load_or_measure(cache.path(), "laptop", measure).unwrap();
        load(|| 2.0);
        let file = fs::read_dir(cache.path()).unwrap().next().unwrap().unwrap().path();
        for contents in [&b""[..], b"0.5", b"NaN", b"1000", b"\xff not a number"] {
            fs::write(&file, contents).unwrap();
            assert_eq!([load(|| 3.0), load(|| 4.0)], [3.0, 3.0]);
        }
    }
}
