//! Enforces the structural rules of contributing/architecture.md.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use kata_course::files;
use kata_workspace_tests::real_course;
use syn::visit::{self, Visit};
use syn::{Item, ItemMod, ItemUse, UseTree, Visibility};

const MAX_CRATE_COUNT: usize = 14;

/// The segments of a path from the crate root.
type ItemPath = Vec<String>;

/// The paths that one file refers to.
#[derive(Default)]
struct Imports {
    /// Each name that a `use` binds, with its path as written.
    bindings: BTreeMap<String, ItemPath>,
    /// The paths in code and in private `use` items, as written. A re-export is not a dependency.
    dependencies: Vec<ItemPath>,
}

impl Imports {
    fn add_use_tree(&mut self, mut path: ItemPath, tree: &UseTree, is_reexport: bool) {
        let name = match tree {
            UseTree::Path(inner) => {
                path.push(inner.ident.to_string());
                return self.add_use_tree(path, &inner.tree, is_reexport);
            }
            UseTree::Group(group) => {
                let add = |tree| self.add_use_tree(path.clone(), tree, is_reexport);
                return group.items.iter().for_each(add);
            }
            UseTree::Name(leaf) => Some((&leaf.ident, &leaf.ident)),
            UseTree::Rename(leaf) => Some((&leaf.ident, &leaf.rename)),
            UseTree::Glob(_) => None,
        };
        if let Some((original, binding)) = name {
            path.push(original.to_string());
            self.bindings.insert(binding.to_string(), path.clone());
        }
        self.dependencies.extend((!is_reexport).then_some(path));
    }
}

impl Visit<'_> for Imports {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use_tree(Vec::new(), &item.tree, !matches!(item.vis, Visibility::Inherited));
    }

    /// Skips inline modules, which hold the unit tests.
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.dependencies
                .push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

/// The modules of one crate, by path.
struct ModuleTree(BTreeMap<ItemPath, Imports>);

impl ModuleTree {
    /// `sources` pairs each file's path below `src/`, without its extension, with its code.
    fn parse(sources: impl IntoIterator<Item = (PathBuf, String)>) -> Self {
        let parse_module = |(path, code): (PathBuf, String)| {
            let mut module = Vec::from_iter(path.iter().map(|part| part.display().to_string()));
            module.pop_if(|name| name == "lib");
            let mut imports = Imports::default();
            let items: Vec<Item> = syn::parse_file(&code).unwrap().items;
            items.iter().for_each(|item| imports.visit_item(item));
            (!module.contains(&"tests".into())).then_some((module, imports))
        };
        Self(sources.into_iter().filter_map(parse_module).collect())
    }

    /// The module that defines what `path` names in `module`; `None` if it is in another crate.
    fn resolve(&self, module: &[String], path: &[String]) -> Option<ItemPath> {
        let mut current = module.to_vec();
        for (index, segment) in path.iter().enumerate() {
            let child = [&current[..], std::slice::from_ref(segment)].concat();
            match segment.as_str() {
                "crate" => current.clear(),
                "super" => _ = current.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => current = child,
                _ if index == 0 => return None,
                _ => {
                    let reexport = self.0.get(&current)?.bindings.get(segment);
                    return reexport
                        .map_or(Some(current.clone()), |path| self.resolve(&current, path));
                }
            }
        }
        Some(current)
    }

    /// The modules that depend on themselves through a sibling. A module includes its submodules.
    fn find_modules_in_cycles(&self) -> Vec<String> {
        let mut edges = BTreeSet::new();
        for (module, imports) in &self.0 {
            for target in imports.dependencies.iter().filter_map(|path| self.resolve(module, path))
            {
                if let Some(depth) = module.iter().zip(&target).position(|(from, to)| from != to) {
                    edges.insert((module[..=depth].join("::"), target[..=depth].join("::")));
                }
            }
        }
        // An edge is on no cycle if nothing leads to its start, or nothing follows its end.
        loop {
            let before = edges.clone();
            edges.retain(|(from, to)| {
                before.iter().any(|edge| edge.1 == *from) && before.iter().any(|edge| edge.0 == *to)
            });
            if edges == before {
                return edges.into_iter().map(|(from, to)| format!("{from} -> {to}")).collect();
            }
        }
    }
}

fn list_crates(directory: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(real_course().root().join(directory)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.join("Cargo.toml").is_file()).collect()
}

/// Each Rust file of a crate, by its path below `src/` without the extension.
fn read_sources(crate_directory: &Path) -> Vec<(PathBuf, String)> {
    let source_directory = crate_directory.join("src");
    let mut paths = files::list_recursively(&source_directory, &|_| false).unwrap();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
    let read_source = |path: &PathBuf| {
        let module = path.strip_prefix(&source_directory).unwrap().with_extension("");
        (module, fs::read_to_string(path).unwrap())
    };
    paths.iter().map(read_source).collect()
}

#[test]
fn the_crate_count_is_within_the_limit() {
    let crates = list_crates("crates");
    assert!((1..=MAX_CRATE_COUNT).contains(&crates.len()), "{crates:#?}");
}

#[test]
fn no_modules_import_each_other() {
    for directory in [list_crates("crates"), list_crates("crates/support")].concat() {
        let cycles = ModuleTree::parse(read_sources(&directory)).find_modules_in_cycles();
        assert!(cycles.is_empty(), "{} has an import cycle: {cycles:#?}", directory.display());
    }
}

#[test]
fn every_module_opens_with_a_doc_comment() {
    for directory in [list_crates("crates"), list_crates("crates/support")].concat() {
        for (module, code) in read_sources(&directory) {
            assert!(code.starts_with("//! "), "{}: {}", directory.display(), module.display());
        }
    }
}

#[test]
fn a_cycle_through_a_reexport_and_a_submodule_is_found() {
    let find_cycles = |code_of_b_inner: &str| {
        let sources = [
            ("lib", "mod a; mod b; pub use a::A;"),
            ("a", "use crate::b::{self, B}; pub struct A;"),
            ("b", "mod inner; pub struct B;"),
            ("b/inner", code_of_b_inner),
        ];
        ModuleTree::parse(sources.map(|(path, code)| (path.into(), code.into())))
            .find_modules_in_cycles()
    };
    assert_eq!(find_cycles("fn convert(_: crate::A) {}"), ["a -> b", "b -> a"]);
    assert_eq!(find_cycles("fn convert(_: super::B) {}"), [""; 0]);
}
