//! Prunes `Cargo.lock` for a hand-out, so that a learner's first build need not rewrite it.
//!
//! Which packages of the registry are locked depends on their features, which only cargo can
//! resolve. So all of them are kept, and only the entries of workspace members change.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use kata_course::members;
use toml::Value;
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table};

use crate::bundle::{Bundle, MANIFEST};

/// The workspace's registry dependencies, as a manifest lists them, with all features in use.
pub fn collect_registry_dependencies(course: &Bundle) -> Result<Table> {
    let root: Value = toml::from_str(course.text(MANIFEST)?)?;
    let is_from_registry = |name: &str| {
        list_dependencies(&root)
            .iter()
            .any(|(known, spec)| *known == name && spec.get("path").is_none())
    };
    let mut used = BTreeMap::<String, BTreeSet<String>>::new();
    for manifest in parse_member_manifests(course)? {
        for (name, spec) in list_dependencies(&manifest) {
            if spec.get("workspace").is_some() && is_from_registry(name) {
                used.entry(name.to_owned()).or_default().extend(list_strings(spec, "features"));
            }
        }
    }
    let entry = |(name, features): (String, BTreeSet<String>)| {
        let mut spec = InlineTable::from_iter([("workspace", true)]);
        spec.insert("features", Array::from_iter(features).into());
        (name, spec)
    };
    Ok(used.into_iter().map(entry).collect())
}

/// The lock file `text`, with member entries that match the manifests in `course`.
pub fn prune_lockfile(text: &str, course: &Bundle) -> Result<String> {
    let mut lockfile: DocumentMut = text.parse().context("cannot read Cargo.lock")?;
    let packages = lockfile["package"].as_array_of_tables_mut().context("Cargo.lock is empty")?;
    // A reference is a name, followed by the version where several are locked.
    let member_packages = packages.iter().filter(|package| !is_external(package));
    let references: Vec<String> = member_packages.flat_map(list_references).collect();
    let manifests = parse_member_manifests(course)?;
    let find_manifest = |package: &Table| {
        manifests
            .iter()
            .find(|manifest| manifest["package"]["name"].as_str() == package["name"].as_str())
    };

    packages.retain(|package| is_external(package) || find_manifest(package).is_some());
    for package in packages.iter_mut().filter(|package| !is_external(package)) {
        let old_references = list_references(package);
        let find_reference = |(name, _): (&str, &Value)| {
            let mut all = old_references.iter().chain(&references);
            all.find(|reference| reference.split(' ').next() == Some(name))
        };
        let used = find_manifest(package).map(list_dependencies).unwrap_or_default();
        let new_references: BTreeSet<_> = used.into_iter().filter_map(find_reference).collect();
        // Cargo's own formatting.
        let format_reference = |reference| toml_edit::Value::from(reference).decorated("\n ", "");
        let mut list: Array = new_references.into_iter().map(format_reference).collect();
        list.set_trailing_comma(true);
        list.set_trailing("\n");
        package["dependencies"] = if list.is_empty() { Item::None } else { list.into() };
    }
    Ok(lockfile.to_string())
}

/// The names of the packages in the lock file `text`.
pub fn list_package_names(text: &str) -> Result<Vec<String>> {
    let lockfile: DocumentMut = text.parse()?;
    let packages = lockfile["package"].as_array_of_tables().into_iter().flatten();
    Ok(packages.filter_map(|package| package["name"].as_str().map(From::from)).collect())
}

fn parse_member_manifests(course: &Bundle) -> Result<Vec<Value>> {
    let manifest = |member| Ok(toml::from_str(course.text(&format!("{member}/{MANIFEST}"))?)?);
    members::list_members(course.text(MANIFEST)?)?.into_iter().map(manifest).collect()
}

/// The entries of every table of dependencies, including platform-specific tables.
pub fn list_dependencies(manifest: &Value) -> Vec<(&str, &Value)> {
    let mut found = Vec::new();
    for (key, value) in manifest.as_table().into_iter().flatten() {
        match value.as_table().filter(|_| key.ends_with("dependencies")) {
            Some(table) => found.extend(table.iter().map(|(name, spec)| (name.as_str(), spec))),
            None => found.extend(list_dependencies(value)),
        }
    }
    found
}

fn is_external(package: &Table) -> bool {
    package.contains_key("source")
}

fn list_references(package: &Table) -> Vec<String> {
    let references = package.get("dependencies").and_then(Item::as_array).into_iter().flatten();
    references.filter_map(|reference| reference.as_str()).map(From::from).collect()
}

fn list_strings(table: &Value, key: &str) -> Vec<String> {
    let values = table.get(key).and_then(Value::as_array).into_iter().flatten();
    values.filter_map(Value::as_str).map(From::from).collect()
}
