//! Parses Gradescope's export: a directory for each submission, and a YAML file with the submitters.

use std::path::PathBuf;

use anyhow::{Context, Result};
use kata_course::files;
use yaml_rust2::{Yaml, YamlLoader};

use super::parsed::ParsedEntries;
use crate::file_names::get_file_name;
use crate::platform::Platform;
use crate::student::Student;
use crate::upload::Upload;

pub const METADATA_FILE: &str = "submission_metadata.yml";

/// Returns `None` if `entries` do not include the metadata file.
pub fn parse_entries(entries: &[PathBuf]) -> Result<Option<ParsedEntries>> {
    let is_metadata = |entry: &&PathBuf| get_file_name(entry) == METADATA_FILE && entry.is_file();
    let Some(metadata_file) = entries.iter().find(is_metadata) else { return Ok(None) };
    let load_yaml = || anyhow::Ok(YamlLoader::load_from_str(&files::read_text(metadata_file)?)?);
    let documents =
        load_yaml().with_context(|| format!("cannot read Gradescope's {METADATA_FILE}"))?;
    let metadata = documents.first().unwrap_or(&Yaml::Null);

    let mut parsed = ParsedEntries::new(Platform::Gradescope);
    for entry in entries.iter().filter(|&entry| entry != metadata_file) {
        let directory_name = get_file_name(entry);
        let record = &metadata[directory_name.as_str()];
        let submitters = record[":submitters"].as_vec().filter(|_| !entry.is_symlink());
        let Some(submitters) = submitters.filter(|submitters| !submitters.is_empty()) else {
            parsed.unrecognized.push(entry.clone());
            continue;
        };
        let mut upload = Upload::from_paths(&[entry]);
        upload.time.timestamp =
            read_scalar(&record[":created_at"]).and_then(|time| time.parse().ok());
        upload.date_text = directory_name.clone();
        upload.team = (submitters.len() > 1).then(|| directory_name.clone());
        for submitter in submitters {
            let [name, sid, email] =
                [":name", ":sid", ":email"].map(|key| read_scalar(&submitter[key]));
            let student =
                Student::from_name(name.as_ref().or(email.as_ref()).unwrap_or(&directory_name));
            parsed
                .uploads
                .push((Student { id: sid.or(email.clone()), email, ..student }, upload.clone()));
        }
    }
    Ok(Some(parsed))
}

/// The text of `value`, if it is an integer or a non-empty string.
fn read_scalar(value: &Yaml) -> Option<String> {
    let text =
        value.as_str().map(str::to_owned).or(value.as_i64().map(|number| number.to_string()));
    text.filter(|text| !text.is_empty())
}
