//! The stored form of one upload: its Rust files, and the names of what else it has.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Clone, Serialize, Deserialize)]
pub struct RustFile {
    /// Relative to the upload, with `/` as the separator.
    pub path: String,
    /// If there is an `error`, as much as could be decoded.
    pub code: String,
    /// Why the file cannot be compiled as it is.
    pub error: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct UploadContents {
    /// Sorted by path.
    pub files: Vec<RustFile>,
    /// A sentence for each thing that may hold code and was not read.
    pub problems: Vec<String>,
    /// They tell two uploads apart that differ only in a file that was not read.
    pub unread_hashes: Vec<String>,
    /// The paths of files such as PDFs and images.
    pub documents: Vec<String>,
}

/// The SHA-256 of `bytes` in hexadecimal.
pub fn compute_hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
