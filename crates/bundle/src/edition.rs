//! Which part of the course a directory contains. A hand-out has a marker in its root manifest.

use anyhow::{Context, Result, ensure};
use kata_course::{members, names};
use toml_edit::{DocumentMut, Table};

use crate::bundle::{Bundle, MANIFEST};

/// The part of the course that the user selects. The default is everything that the program embeds.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// The names of the katas to write; empty for all.
    pub katas: Vec<String>,
    /// Whether to exclude every file that could reveal a solution.
    pub without_solutions: bool,
}

/// The whole course, or a subset of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edition {
    Whole,
    Handout { katas: Vec<String>, solutions: bool },
}

impl Edition {
    /// Marks a root manifest as a hand-out's.
    pub fn write_marker(manifest: &mut DocumentMut, solutions: bool, hints: bool) {
        let mut marker = Table::from_iter([("solutions", solutions)]);
        marker.extend((!hints).then_some(("hints", false)));
        marker.decor_mut().set_prefix(
            "\n# `kata init` reads this, so that a hand-out stays one when it is updated.\n",
        );
        let mut metadata = Table::new();
        metadata.set_implicit(true);
        manifest["workspace"]["metadata"].or_insert(metadata.into())["hand-out"] = marker.into();
    }

    /// The edition that a root manifest belongs to.
    pub fn from_manifest(manifest: &str) -> Result<Self> {
        let has_solutions =
            members::list_members(manifest)?.iter().any(|member| member.starts_with("solutions/"));
        Ok(match read_marker_flag(manifest, "solutions")? {
            None if has_solutions => Self::Whole,
            marker => Self::Handout {
                katas: members::list_katas(manifest)?,
                solutions: marker == Some(true),
            },
        })
    }

    /// The edition to write for `selection`. It includes all of `existing`, the edition already installed.
    pub fn choose(bundle: &Bundle, selection: &Selection, existing: Option<Self>) -> Result<Self> {
        let (embedded, all_katas) = (Self::from_manifest(bundle.text(MANIFEST)?)?, bundle.katas()?);
        let kata_names: Vec<&str> = all_katas.iter().map(String::as_str).collect();
        let selected = selection
            .katas
            .iter()
            .map(|name| Ok(all_katas[names::find_kata_index(&kata_names, name)?].clone()));
        let mut katas = selected.collect::<Result<Vec<_>>>()?;
        let selects_all = katas.is_empty() && !selection.without_solutions;

        let chosen = match existing {
            None if selects_all => return Ok(embedded),
            None => Self::Handout {
                katas: if katas.is_empty() { all_katas } else { katas },
                solutions: embedded.has_solutions() && !selection.without_solutions,
            },
            Some(Self::Whole) => {
                ensure!(
                    selects_all,
                    "it contains the whole course. Write a hand-out to a new directory"
                );
                Self::Whole
            }
            Some(Self::Handout { katas: installed, solutions }) => {
                ensure!(
                    !(solutions && selection.without_solutions),
                    "it already contains solutions. Write a hand-out without them to a new directory"
                );
                katas.extend(installed);
                Self::Handout { katas, solutions }
            }
        };
        ensure!(
            embedded == Self::Whole
                || chosen != Self::Whole && (embedded.has_solutions() || !chosen.has_solutions()),
            "this program was built in a hand-out, and embeds only part of that course"
        );
        Ok(chosen)
    }

    /// Whether the edition includes `solutions/`.
    pub fn has_solutions(&self) -> bool {
        !matches!(self, Self::Handout { solutions: false, .. })
    }
}

/// Whether a root manifest is that of a hand-out without hints.
pub fn is_without_hints(manifest: &str) -> Result<bool> {
    Ok(read_marker_flag(manifest, "hints")? == Some(false))
}

fn read_marker_flag(manifest: &str, flag: &str) -> Result<Option<bool>> {
    let parsed: toml::Value = toml::from_str(manifest).context("cannot read Cargo.toml")?;
    let path = ["workspace", "metadata", "hand-out", flag];
    Ok(path.iter().try_fold(&parsed, |table, key| table.get(key)).and_then(toml::Value::as_bool))
}
