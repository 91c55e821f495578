//! Indexes the declarations of a file by name.

use syn::visit::{self, Visit};
use syn::{GenericArgument, Pat, PathArguments, Type, Visibility};

use super::{Program, bound_names, is_test_only};

/// The declarations outside a file's tests. Equal names in different scopes are not distinguished.
#[derive(Default)]
pub struct Declarations<'a> {
    /// Variables, parameters and fields that have a type annotation.
    typed_names: Vec<(String, &'a Type)>,
    /// Every type in the source, including nested ones.
    types: Vec<&'a Type>,
    mutable_variables: Vec<String>,
    public_functions: Vec<String>,
    /// The trait name and type name of each trait `impl`.
    implementations: Vec<(String, String)>,
    /// Path segments and integer suffixes.
    used_names: Vec<String>,
}

impl<'a> Declarations<'a> {
    /// Collects the declarations of `program`.
    pub fn from_program(program: &'a Program) -> Self {
        let mut declarations = Self::default();
        declarations.visit_file(&program.file);
        declarations
    }

    /// The annotated types of the variables, parameters and fields called `name`.
    pub fn types_of(&self, name: &str) -> impl Iterator<Item = &'a Type> {
        self.typed_names
            .iter()
            .filter(move |(declared_name, _)| declared_name == name)
            .map(|(_, ty)| *ty)
    }

    /// Whether a `let` declares `name` as `mut`.
    pub fn is_mutable(&self, name: &str) -> bool {
        self.mutable_variables.iter().any(|variable| variable == name)
    }

    /// Whether a `pub` function or method is called `name`.
    pub fn is_public_function(&self, name: &str) -> bool {
        self.public_functions.iter().any(|function| function == name)
    }

    /// Whether there is an `impl trait_name for type_name` block. A `derive` does not count.
    pub fn implements(&self, trait_name: &str, type_name: &str) -> bool {
        self.implementations
            .iter()
            .any(|(implemented, implementor)| implemented == trait_name && implementor == type_name)
    }

    /// Whether any type in the source matches `names`; see [`matches_type`].
    pub fn has_written_type(&self, names: &[&str]) -> bool {
        self.types.iter().any(|ty| matches_type(ty, names))
    }

    /// Whether `name` occurs as a path segment or an integer suffix.
    pub fn uses_type(&self, name: &str) -> bool {
        self.used_names.iter().any(|used_name| used_name == name)
    }
}

/// The name and first type argument of `ty`: `Vec` and `u8` for `&mut std::vec::Vec<u8>`. A slice
/// is reported as a `Vec`.
pub fn split_generic_type(ty: &Type) -> Option<(String, Option<&Type>)> {
    let last_segment = match ty {
        Type::Reference(reference) => return split_generic_type(&reference.elem),
        Type::Slice(slice) => return Some(("Vec".into(), Some(&slice.elem))),
        Type::Path(type_path) => type_path.path.segments.last()?,
        _ => return None,
    };
    let argument = match &last_segment.arguments {
        PathArguments::AngleBracketed(list) => {
            list.args.iter().find_map(|argument| match argument {
                GenericArgument::Type(argument) => Some(argument),
                _ => None,
            })
        }
        _ => None,
    };
    Some((last_segment.ident.to_string(), argument))
}

/// Whether `ty` and its nested first type arguments have these `names`: `["Vec", "String"]` matches
/// `Vec<String>`.
pub fn matches_type(ty: &Type, names: &[&str]) -> bool {
    let Some((first, rest)) = names.split_first() else { return true };
    split_generic_type(ty).is_some_and(|(name, argument)| {
        name == *first
            && (rest.is_empty() || argument.is_some_and(|argument| matches_type(argument, rest)))
    })
}

/// The variables that `pattern` binds with `mut`.
pub fn mutable_bindings(pattern: &Pat) -> Vec<String> {
    struct MutableBindingCollector(Vec<String>);
    impl Visit<'_> for MutableBindingCollector {
        fn visit_pat_ident(&mut self, name: &syn::PatIdent) {
            self.0.extend(name.mutability.as_ref().map(|_| name.ident.to_string()));
        }
    }
    let mut collector = MutableBindingCollector(Vec::new());
    collector.visit_pat(pattern);
    collector.0
}

impl<'a> Visit<'a> for Declarations<'a> {
    fn visit_item_mod(&mut self, module: &'a syn::ItemMod) {
        if !is_test_only(&module.attrs) {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_fn(&mut self, function: &'a syn::ItemFn) {
        if is_test_only(&function.attrs) {
            return;
        }
        if matches!(function.vis, Visibility::Public(_)) {
            self.public_functions.push(function.sig.ident.to_string());
        }
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, method: &'a syn::ImplItemFn) {
        if matches!(method.vis, Visibility::Public(_)) {
            self.public_functions.push(method.sig.ident.to_string());
        }
        visit::visit_impl_item_fn(self, method);
    }

    fn visit_item_impl(&mut self, block: &'a syn::ItemImpl) {
        if let Some((path, _)) = &block.trait_
            && let Some(last) = path.segments.last()
            && let Some((name, _)) = split_generic_type(&block.self_ty)
        {
            self.implementations.push((last.ident.to_string(), name));
        }
        visit::visit_item_impl(self, block);
    }

    fn visit_local(&mut self, local: &'a syn::Local) {
        self.mutable_variables.extend(mutable_bindings(&local.pat));
        visit::visit_local(self, local);
    }

    fn visit_pat_type(&mut self, typed: &'a syn::PatType) {
        self.typed_names.extend(bound_names(&typed.pat).into_iter().map(|name| (name, &*typed.ty)));
        visit::visit_pat_type(self, typed);
    }

    fn visit_field(&mut self, field: &'a syn::Field) {
        self.typed_names.extend(field.ident.iter().map(|name| (name.to_string(), &field.ty)));
        visit::visit_field(self, field);
    }

    fn visit_type(&mut self, ty: &'a Type) {
        self.types.push(ty);
        visit::visit_type(self, ty);
    }

    fn visit_path_segment(&mut self, segment: &'a syn::PathSegment) {
        self.used_names.push(segment.ident.to_string());
        visit::visit_path_segment(self, segment);
    }

    fn visit_lit_int(&mut self, number: &'a syn::LitInt) {
        self.used_names.push(number.suffix().to_owned());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "
        struct Board { rows : Vec< Vec<u8> > }
        impl<'a> std::fmt::Debug for BoardView<'a> {}
        pub  fn solve<T>(subpath: &mut [String], path: &str) { let (mut counter, at) = (0i64, 0); }
        // pub fn go(n: isize) { let mut count; }
        fn go() {}
        #[test] fn works() { let mut count: i32; }";

    #[test]
    fn declarations_match_whole_names_regardless_of_whitespace() {
        let program = Program::parse(CODE).unwrap();
        let declarations = Declarations::from_program(&program);
        let has_type = |name, names| declarations.types_of(name).any(|ty| matches_type(ty, names));
        assert!(has_type("rows", &["Vec", "Vec"]) && !has_type("rows", &["Vec", "String"]));
        assert!(has_type("subpath", &["Vec", "String"]) && !has_type("path", &["Vec"]));
        assert!(
            declarations.has_written_type(&["Vec", "u8"])
                && !declarations.has_written_type(&["Vec", "str"])
        );
        assert!(
            declarations.implements("Debug", "BoardView")
                && !declarations.implements("Debug", "Board")
        );
        assert!(declarations.is_public_function("solve") && !declarations.is_public_function("go"));
        let is_mutable = ["counter", "count", "at"].map(|name| declarations.is_mutable(name));
        assert_eq!(is_mutable, [true, false, false]);
        assert_eq!(
            ["i64", "isize", "i32"].map(|name| declarations.uses_type(name)),
            [true, false, false]
        );
    }
}
