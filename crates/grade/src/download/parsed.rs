//! The result type that the parsers of all platforms share.

use std::path::PathBuf;

use crate::platform::Platform;
use crate::student::Student;
use crate::upload::Upload;

/// The entries of a directory, parsed in the format of `platform`.
pub struct ParsedEntries {
    pub platform: Platform,
    pub uploads: Vec<(Student, Upload)>,
    /// The entries that do not match the format.
    pub unrecognized: Vec<PathBuf>,
}

impl ParsedEntries {
    pub fn new(platform: Platform) -> Self {
        Self { platform, uploads: Vec::new(), unrecognized: Vec::new() }
    }
}
