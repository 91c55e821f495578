//! The time and memory limits on a solution.

use std::time::Duration;

pub use kata_platform::get_machine_scale;

use crate::Stage;

/// Multiplies every time limit.
pub const TIME_SCALE_ENV_VAR: &str = "KATA_TIME_SCALE";
const PROBE_SECONDS: f64 = 1.0;
const PROBE_MEGABYTES: usize = 128;
const LARGE_MEGABYTES: usize = 512;
/// The wall-clock timeout for all the cases of a suite together, before scaling.
pub const SUITE_TIMEOUT_SECONDS: f64 = 25.0;

/// The limits on one call.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "protocol", derive(serde::Serialize, serde::Deserialize))]
pub struct Limits {
    /// CPU time, summed over threads.
    pub cpu_time: Duration,
    /// Peak heap usage.
    pub memory_megabytes: usize,
}

impl Limits {
    /// The limits on a case of `stage`. `large_seconds` is the CPU time for an edge or speed case,
    /// and `time_scale` is the factor on every time limit.
    pub fn for_stage(stage: Stage, large_seconds: f64, time_scale: f64) -> Self {
        let (seconds, megabytes) = if stage.is_probe() {
            (PROBE_SECONDS, PROBE_MEGABYTES)
        } else {
            (large_seconds, LARGE_MEGABYTES)
        };
        Self {
            cpu_time: Duration::from_secs_f64(seconds * time_scale),
            memory_megabytes: megabytes,
        }
    }
}

/// The factor on every time limit: the machine's scale times `KATA_TIME_SCALE`.
pub fn get_time_scale() -> Result<f64, String> {
    Ok(read_user_scale()? * get_machine_scale())
}

/// The value of `KATA_TIME_SCALE`, or 1 if it is not set.
pub fn read_user_scale() -> Result<f64, String> {
    parse_scale(&std::env::var_os(TIME_SCALE_ENV_VAR).unwrap_or_default().to_string_lossy())
}

fn parse_scale(text: &str) -> Result<f64, String> {
    if text.is_empty() {
        return Ok(1.0);
    }
    let scale = text.trim().parse().ok().filter(|scale| (0.01..=1000.0).contains(scale));
    scale.ok_or(format!(
        "{TIME_SCALE_ENV_VAR} must be a number from 0.01 to 1000, but it is {text:?}"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_scale_must_be_a_number_within_range() {
        assert_eq!(parse_scale(""), Ok(1.0));
        assert_eq!(parse_scale("2.5"), Ok(2.5));
        for invalid in ["0", "-1", "NaN", "inf", "slow"] {
            assert!(parse_scale(invalid).is_err(), "{invalid}");
        }
    }
}
