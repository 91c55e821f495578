//! Reads individual values from a `Cargo.toml`.

use std::path::Path;

use anyhow::{Context, Result};
use toml::de::{DeTable, DeValue};

/// A parsed `Cargo.toml`.
pub struct Manifest<'a>(DeValue<'a>);

impl<'a> Manifest<'a> {
    /// Parses `text`. `path` only names the file in the error.
    pub fn parse(text: &'a str, path: &Path) -> Result<Self> {
        let table =
            DeTable::parse(text).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self(DeValue::Table(table.into_inner())))
    }

    /// The value at `key_path`, which has one key for each level of tables.
    pub fn get(&self, key_path: &[&str]) -> Option<&DeValue<'a>> {
        key_path.iter().try_fold(&self.0, |table, key| Some(table.get(key)?.get_ref()))
    }

    /// The strings in the array at `key_path`, or none if there is no such array.
    pub fn get_strings(&self, key_path: &[&str]) -> Vec<String> {
        let items = self.get(key_path).and_then(DeValue::as_array).map_or(&[][..], |items| items);
        items.iter().filter_map(|item| Some(item.get_ref().as_str()?.to_owned())).collect()
    }
}
