//! The files that a student uploaded at one time, as paths on disk.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::file_names::get_file_name;
use crate::timestamp::Timestamp;

/// The files that a student uploaded at one time.
#[derive(Clone, Debug, Default)]
pub struct Upload {
    pub time: UploadTime,
    /// The date in the entry's name. It tells two uploads apart even if it cannot be parsed.
    pub date_text: String,
    /// An id that the members of a group submission share.
    pub team: Option<String>,
    /// Whether the entry's name may not be a student's.
    pub has_doubtful_name: bool,
    pub files: Vec<UploadedFile>,
    /// A sentence for each file that could not be extracted from the class's ZIP.
    pub problems: Vec<String>,
}

/// What the platform reports about the time of an upload.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct UploadTime {
    pub timestamp: Option<Timestamp>,
    /// Canvas gives this flag and no timestamp.
    pub is_late: bool,
    /// Canvas's lowest file id, which is higher for a later upload.
    pub sequence_number: Option<u64>,
}

/// An uploaded file or directory.
#[derive(Clone, Debug)]
pub struct UploadedFile {
    pub path: PathBuf,
    /// The file's name before the platform renamed it. It is unused for a directory.
    pub original_name: String,
}

impl Upload {
    /// An upload of `paths` under their own names, with no time and no team.
    pub fn from_paths(paths: &[impl AsRef<Path>]) -> Self {
        let to_file = |path: &Path| UploadedFile {
            path: path.to_owned(),
            original_name: get_file_name(path),
        };
        Self { files: paths.iter().map(|path| to_file(path.as_ref())).collect(), ..Self::default() }
    }

    /// Adds the files of `other`, which is another entry of the same upload.
    pub fn merge(&mut self, other: Self) {
        let numbers = self.time.sequence_number.into_iter().chain(other.time.sequence_number);
        self.time.sequence_number = numbers.min();
        self.files.extend(other.files);
    }
}
