//! Packs many mutants of a file into one worker: in schemata where possible, and otherwise as copies.

use std::time::Duration;

use anyhow::Result;
use kata_core::{WorkerCommand, get_machine_scale};
use kata_course::{BuildProfile, JudgeClient, WorkerBatch};
use kata_source::ast::Program;
use kata_source::text_edit::{TextEdit, apply_edits};

use crate::repair::schema::{Schema, SchemaMutant, SiteIndex};

/// An error that no single mutant explains turns all the mutants of its schema into copies.
const MAX_MUTANTS_PER_SCHEMA: usize = 48;

/// A compiled worker that can run each mutant of a file.
pub struct MutantBatch {
    /// The command that runs each mutant; `None` if that mutant does not compile.
    pub commands: Vec<Option<WorkerCommand>>,
    /// The estimated CPU time of all compilation attempts.
    pub compile_time: Duration,
    /// Keeps the executable on disk.
    _worker: Option<WorkerBatch>,
}

/// One module of the worker.
enum Module {
    Schema(Vec<SchemaMutant>),
    /// The full `text` of mutant `index`.
    Copy {
        index: usize,
        text: String,
    },
}

/// The original text, and the change that defines each mutant.
struct MutantSources<'a> {
    text: &'a str,
    changes: &'a [&'a [TextEdit]],
}

impl MutantBatch {
    /// Compiles one mutant of `text` for each of `changes`, through `client` and with `profile`.
    pub fn compile(
        client: &JudgeClient,
        text: &str,
        changes: &[&[TextEdit]],
        profile: BuildProfile,
    ) -> Result<Self> {
        let sources = MutantSources { text, changes };
        let mut modules = sources.to_modules();
        let (mut commands, mut compile_time) = (vec![None; changes.len()], Duration::ZERO);
        for _ in 0..WorkerBatch::MAX_PASS_COUNT {
            if modules.is_empty() {
                break;
            }
            let schemata: Vec<Schema> =
                modules.iter().map(|module| module.to_schema(text)).collect();
            let texts: Vec<&str> = schemata.iter().map(|schema| schema.text.as_str()).collect();
            let full_compile_time =
                estimate_compile_time(texts.iter().map(|text| text.len()).sum(), profile);
            let errors = match client.compiler().try_compile_batch(&texts, profile)? {
                Ok(worker) => {
                    for (module_index, module) in modules.iter().enumerate() {
                        module.assign_commands(worker.command(module_index), &mut commands);
                    }
                    compile_time += full_compile_time;
                    return Ok(Self { commands, compile_time, _worker: Some(worker) });
                }
                Err(errors) => errors,
            };
            // A failed attempt ends before code generation.
            compile_time += full_compile_time / 3;
            if errors.is_empty() {
                break;
            }
            modules = (modules.into_iter().zip(&schemata).enumerate())
                .flat_map(|(module_index, (module, schema))| {
                    let culprits: Vec<Option<usize>> = (errors.iter())
                        .filter(|error| error.index == module_index)
                        .map(|error| schema.find_mutant_at(error.line?))
                        .collect();
                    sources.remove_culprits(module, &culprits)
                })
                .collect();
        }
        Ok(Self { commands, compile_time, _worker: None })
    }
}

impl MutantSources<'_> {
    fn to_modules(&self) -> Vec<Module> {
        let sites =
            Program::parse(self.text).map(|program| SiteIndex::new(&program)).unwrap_or_default();
        let (mut mutants, mut modules) = (Vec::new(), Vec::new());
        for (index, change) in self.changes.iter().enumerate() {
            match sites.to_mutations(self.text, change) {
                Some(mutations) => mutants.push(SchemaMutant { index, mutations }),
                None => modules.extend(self.to_copy(index)),
            }
        }
        mutants.sort_by_key(|mutant| mutant.mutations.first().map(|first| first.site.range.start));
        modules.extend(
            mutants.chunks(MAX_MUTANTS_PER_SCHEMA).map(|chunk| Module::Schema(chunk.to_vec())),
        );
        modules
    }

    /// Returns `None` if mutant `index` does not parse, since that error would hide all the others.
    fn to_copy(&self, index: usize) -> Option<Module> {
        let text = apply_edits(self.text, self.changes[index])
            .filter(|text| Program::parse(text).is_ok())?;
        Some(Module::Copy { index, text })
    }

    /// Returns the modules that replace `module` in the next attempt. `culprits` has, for each of
    /// its compile errors, the index of the mutant whose code contains the error.
    fn remove_culprits(&self, module: Module, culprits: &[Option<usize>]) -> Vec<Module> {
        match module {
            _ if culprits.is_empty() => vec![module],
            Module::Copy { .. } => Vec::new(),
            Module::Schema(mutants) if culprits.iter().all(Option::is_none) => {
                mutants.iter().filter_map(|mutant| self.to_copy(mutant.index)).collect()
            }
            Module::Schema(mutants) => {
                let (removed, remaining): (Vec<_>, _) =
                    mutants.into_iter().partition(|mutant| culprits.contains(&Some(mutant.index)));
                // An error in the original code means that some mutant has changed type inference,
                // so the others with errors may compile by themselves.
                let retried = removed.iter().filter(|_| culprits.contains(&None));
                retried
                    .filter_map(|mutant| self.to_copy(mutant.index))
                    .chain([Module::Schema(remaining)])
                    .collect()
            }
        }
    }
}

impl Module {
    fn to_schema(&self, original_text: &str) -> Schema {
        match self {
            Self::Schema(mutants) => Schema::new(original_text, mutants),
            Self::Copy { text, .. } => Schema::without_mutants(text),
        }
    }

    /// Sets the entries of `commands` for this module's mutants, given the `command` that runs the module.
    fn assign_commands(
        &self,
        command: Option<WorkerCommand>,
        commands: &mut [Option<WorkerCommand>],
    ) {
        match self {
            Self::Copy { index, .. } => commands[*index] = command,
            Self::Schema(mutants) => {
                for &SchemaMutant { index, .. } in mutants {
                    commands[index] =
                        command.clone().map(|command| Schema::select_mutant(command, index));
                }
            }
        }
    }
}

/// Estimates rustc's CPU time for `byte_count` bytes of source with `profile`. rustc does not report it.
pub fn estimate_compile_time(byte_count: usize, profile: BuildProfile) -> Duration {
    let micros_per_byte = if profile == BuildProfile::Unoptimized { 10 } else { 30 };
    let on_reference_machine =
        Duration::from_millis(250) + Duration::from_micros(micros_per_byte * byte_count as u64);
    on_reference_machine.mul_f64(get_machine_scale())
}
