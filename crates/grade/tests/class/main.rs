//! Tests whole grading runs, one area to a module.

mod files;
mod fixture;
mod gradebook;
mod history;
mod identity;
mod lateness;
mod migration;
mod outputs;
mod settings;
