//! Reads the list of members in the workspace manifest.

use std::path::Path;

use anyhow::Result;

use crate::manifest::Manifest;

/// The track of a new kata for which none is given.
pub const DEFAULT_TRACK: &str = "Extra";
const MEMBERS_KEY_PATH: [&str; 2] = ["workspace", "members"];

/// The paths of the members in `manifest_text`.
pub fn list_members(manifest_text: &str) -> Result<Vec<String>> {
    Ok(Manifest::parse(manifest_text, Path::new("Cargo.toml"))?.get_strings(&MEMBERS_KEY_PATH))
}

/// The names of the katas in `manifest_text`, in course order.
pub fn list_katas(manifest_text: &str) -> Result<Vec<String>> {
    Ok(get_kata_names(&Manifest::parse(manifest_text, Path::new("Cargo.toml"))?))
}

pub(crate) fn get_kata_names(manifest: &Manifest) -> Vec<String> {
    let to_kata_name = |member: &String| member.strip_prefix("exercises/").map(From::from);
    manifest.get_strings(&MEMBERS_KEY_PATH).iter().filter_map(to_kata_name).collect()
}

/// The name of the kata that owns `path`, which is relative to the course root.
pub fn kata_name_in_path(path: &str) -> Option<&str> {
    path.strip_prefix("exercises/").or(path.strip_prefix("solutions/"))?.split('/').next()
}
