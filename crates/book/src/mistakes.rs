//! Renders the catalogued mistakes, by kata and by family.

use anyhow::{Context, Result};
use kata_authoring::verify;
use kata_course::{Course, Kata, Solution, Variant, files};
use similar::TextDiff;

use crate::links;
use crate::markdown::{code_block, collapsible, escape_text};

/// The Markdown page that shows each mistake of `kata`, with its diff and its failure message.
pub fn render_page(kata: &Kata) -> Result<String> {
    let (title, solution) = (kata.read_title()?, kata.open_solution()?);
    let catalogue = solution.read_catalogue()?;
    let mut page = format!(
        "# {title}: common mistakes\n\nThese show parts of the solution of [{title}](../{}). \
         Each message is what the tests print, and begins with the smallest input that exposes the mistake.\n",
        links::kata_page_path(kata.name())
    );
    for mistake in &catalogue.mistakes {
        let (id, family) = (&mistake.variant.id, mistake.family.name());
        let snapshot =
            files::read_text(&solution.directory().join(format!("snapshots/{id}.snap")))?;
        page += &format!(
            "\n## {id}\n\n[{family}](../mistakes.md#{family}): {}.\n\n{}\n{}\n**The fix.** {}\n",
            escape_text(&mistake.what),
            render_variant(&solution, &mistake.variant)?,
            code_block("text", verify::strip_snapshot_header(&snapshot)),
            escape_text(&mistake.fix),
        );
    }
    for harmless in &catalogue.harmless {
        let (id, reason) = (&harmless.variant.id, escape_text(&harmless.why));
        page += &format!(
            "\n## Not a mistake: {id} {{#{id}}}\n\n{reason}\n\n{}",
            render_variant(&solution, &harmless.variant)?
        );
    }
    Ok(page)
}

/// `variant` as a diff against its approach, or in full if it has its own source file.
fn render_variant(solution: &Solution, variant: &Variant) -> Result<String> {
    let changed = solution.read_variant(variant)?.text;
    if variant.source.is_some() {
        return Ok(collapsible("The code", &code_block("rust", &changed)));
    }
    let original = solution.read_approach(&variant.approach)?.text;
    let diff =
        TextDiff::from_lines(&original, &changed).unified_diff().context_radius(2).to_string();
    let lines = diff.lines().skip(1).map(|line| if line.starts_with("@@") { " ..." } else { line });
    Ok(code_block("diff", &lines.collect::<Vec<_>>().join("\n")))
}

/// A collapsible list of every mistake in the family called `name`.
pub fn render_family_examples(course: &Course, name: &str) -> Result<String> {
    let family = kata_core::Family::ALL.into_iter().find(|family| family.name() == name);
    let family = family.with_context(|| format!("unknown mistake family `{name}`"))?;
    let mut items = Vec::new();
    for kata in course.katas() {
        for mistake in kata
            .open_solution()?
            .read_catalogue()?
            .mistakes
            .iter()
            .filter(|mistake| mistake.family == family)
        {
            items.push(render_list_item(kata, &mistake.variant, &mistake.what));
        }
    }
    Ok(collapsible(
        &format!("{} from the katas", kata_core::text::count(items.len(), "example")),
        &items.concat(),
    ))
}

/// A collapsible list of the variants that look like mistakes but are correct.
pub fn render_harmless_examples(course: &Course) -> Result<String> {
    let mut items = Vec::new();
    for kata in course.katas() {
        items.extend(
            kata.open_solution()?
                .read_catalogue()?
                .harmless
                .iter()
                .map(|harmless| render_list_item(kata, &harmless.variant, &harmless.why)),
        );
    }
    Ok(collapsible(
        &format!("{} from the katas", kata_core::text::count(items.len(), "example")),
        &items.concat(),
    ))
}

fn render_list_item(kata: &Kata, variant: &Variant, description: &str) -> String {
    format!(
        "- [{}]({}#{}): {}\n",
        kata.name(),
        links::mistakes_page_path(kata.name()),
        variant.id,
        escape_text(description)
    )
}
