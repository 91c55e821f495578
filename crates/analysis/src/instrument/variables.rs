//! Selects the variables to log for each call.

use kata_source::ast::{Function, Program, bound_names};
use syn::visit::{self, Visit};
use syn::{FnArg, ItemEnum, ItemStruct, Pat, ReceiverKind, Type};

/// Substrings of the types that threads can mutate through a shared reference.
const SYNCHRONIZED_TYPES: [&str; 3] = ["Mutex<", "RwLock<", "Atomic"];

/// A parameter, or a field of one.
#[derive(Clone, Debug)]
pub struct LoggedVariable {
    /// The expression that reads it: `row` or `self.columns`.
    pub name: String,
    /// Whether the caller sees the changes that the call makes to it.
    pub is_visible_to_caller: bool,
    /// Whether other threads may change it too.
    pub is_synchronized: bool,
}

impl LoggedVariable {
    fn new(name: String, type_text: &str, mode: PassingMode) -> Self {
        let is_synchronized = SYNCHRONIZED_TYPES.iter().any(|name| type_text.contains(name));
        let is_visible_to_caller = match mode {
            PassingMode::ByValue => false,
            PassingMode::SharedReference => is_synchronized || type_text.contains("Cell<"),
            PassingMode::MutableReference => true,
        };
        Self { name, is_visible_to_caller, is_synchronized }
    }

    /// The last component of the name: `columns` for `self.columns`.
    pub fn unqualified_name(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
enum PassingMode {
    ByValue,
    SharedReference,
    MutableReference,
}

impl PassingMode {
    fn for_reference(is_mutable: bool) -> Self {
        if is_mutable { Self::MutableReference } else { Self::SharedReference }
    }
}

/// The types that a file defines, at any depth.
#[derive(Default)]
pub struct TypeDefinitions<'a> {
    pub structs: Vec<&'a ItemStruct>,
    pub enums: Vec<&'a ItemEnum>,
}

impl<'a> TypeDefinitions<'a> {
    /// Collects the definitions in source order.
    pub fn from_program(program: &'a Program) -> Self {
        let mut types = Self::default();
        types.visit_file(&program.file);
        types
    }
}

impl<'a> Visit<'a> for TypeDefinitions<'a> {
    fn visit_item_struct(&mut self, item: &'a ItemStruct) {
        self.structs.push(item);
        visit::visit_item_struct(self, item);
    }

    fn visit_item_enum(&mut self, item: &'a ItemEnum) {
        self.enums.push(item);
        visit::visit_item_enum(self, item);
    }
}

/// Lists the parameters of `function`. One whose type is among `structs` is replaced by its fields,
/// so that a state leak can name the field. Fields come last.
pub fn list_logged_variables(
    program: &Program,
    function: &Function,
    structs: &[&ItemStruct],
) -> Vec<LoggedVariable> {
    let mut variables = Vec::new();
    let mut add_parameter = |name: String, type_text: &str, mode: PassingMode| {
        let type_name = type_text.split('<').next().unwrap_or_default();
        let Some(item) = structs.iter().find(|item| item.ident == type_name) else {
            return variables.push(LoggedVariable::new(name, type_text, mode));
        };
        for (index, field) in item.fields.iter().enumerate() {
            let member = field.ident.as_ref().map_or(index.to_string(), ToString::to_string);
            let field_type = program.node_text(&field.ty);
            variables.push(LoggedVariable::new(format!("{name}.{member}"), field_type, mode));
        }
    };
    for parameter in &function.signature.inputs {
        match parameter {
            FnArg::Receiver(receiver) => {
                let mode = match &receiver.kind {
                    ReceiverKind::Reference(_, _, mutability) => {
                        PassingMode::for_reference(mutability.is_some())
                    }
                    _ => PassingMode::ByValue,
                };
                add_parameter("self".into(), function.owner.as_deref().unwrap_or_default(), mode);
            }
            FnArg::Typed(typed) => match (&*typed.pat, &*typed.ty) {
                (Pat::Ident(binding), Type::Reference(reference)) => add_parameter(
                    binding.ident.to_string(),
                    program.node_text(&reference.elem),
                    PassingMode::for_reference(reference.mutability.is_some()),
                ),
                (pattern, _) => {
                    for name in bound_names(pattern) {
                        add_parameter(name, "", PassingMode::ByValue);
                    }
                }
            },
        }
    }
    variables.sort_by_key(|variable| variable.name.contains('.'));
    variables
}
