//! The programs that a fuzzing run starts from.

use anyhow::Result;
use kata_core::Source;
use kata_course::{Course, Kata, files};
use kata_source::modules;

/// Where the project keeps solutions in other styles, in a directory for each kata.
const SAMPLE_DIRECTORY: &str = "tests/workspace/unseen";
const CORRECT_LABEL: &str = "// passes";

/// Each approach, and each correct file in another style.
pub fn collect_correct_programs(course: &Course, kata: &Kata) -> Result<Vec<Source>> {
    let solution = kata.open_solution()?;
    let mut programs = Vec::new();
    for approach in solution.list_approaches()? {
        let source = solution.read_approach(&approach)?;
        let directory = solution.directory().join("src").join(approach);
        let text = modules::inline_modules(&source.text, &mut |path| {
            Ok(files::read_text(&directory.join(path)).ok())
        })?;
        programs.push(Source { text, ..source });
    }
    let directory = course.root().join(SAMPLE_DIRECTORY).join(kata.name());
    for path in files::list_recursively(&directory, &|_| false).unwrap_or_default() {
        let file = path.file_name().unwrap_or_default().display();
        let name = format!("{SAMPLE_DIRECTORY}/{}/{file}", kata.name());
        let source = Source { name, ..files::read_source(&path)? };
        programs.extend(source.text.starts_with(CORRECT_LABEL).then_some(source));
    }
    Ok(programs)
}

/// The variants that only look like mistakes. Their mutants would repeat those of the approaches.
pub fn collect_harmless_programs(kata: &Kata) -> Result<Vec<Source>> {
    let solution = kata.open_solution()?;
    solution
        .read_catalogue()?
        .harmless
        .iter()
        .map(|harmless| solution.read_variant(&harmless.variant))
        .collect()
}
