//! The resources that a running process has used.

use std::time::Duration;

/// One measurement of a child process.
#[derive(Clone, Copy, Debug, Default)]
pub struct ResourceUsage {
    /// The user and system time, over all threads.
    pub cpu_time: Duration,
    /// The physical memory that it holds now.
    pub resident_bytes: u64,
}

/// How often some threads have left the CPU, by cause.
#[derive(Clone, Copy, Debug, Default)]
pub struct ContextSwitches {
    /// They blocked: on a lock, a timer or I/O.
    pub voluntary: u64,
    /// They were runnable, and the scheduler preempted them.
    pub involuntary: u64,
    /// They waited for a page from disk. Each also counts as a voluntary switch.
    pub major_faults: u64,
}

impl ContextSwitches {
    /// Whether the threads have, since `earlier`, waited for the CPU or for paging rather than
    /// blocked by themselves.
    pub fn shows_starvation_since(self, earlier: Self) -> bool {
        self.major_faults > earlier.major_faults
            || self.involuntary.saturating_sub(earlier.involuntary)
                > self.voluntary.saturating_sub(earlier.voluntary)
    }
}
