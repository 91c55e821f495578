//! Renders a kata's page: statement, visualizer, hints and collapsed solution.

use anyhow::Result;
use kata_course::{Course, Kata, TEACHING_APPROACH, files};
use maud::html;

use crate::links::{self, rewrite_links};
use crate::markdown::{code_block, collapsible, demote_to_section, html_block};

/// The Markdown of the page of `kata`.
pub fn render_page(course: &Course, kata: &Kata) -> Result<String> {
    let name = kata.name();
    let read_with_book_links = |file: String| {
        rewrite_links(
            course,
            &files::read_text(&course.root().join(&file))?,
            &file,
            &links::kata_page_path(name),
        )
    };
    let statement = read_with_book_links(format!("exercises/{name}/README.md"))?;
    let explanation =
        demote_to_section(&read_with_book_links(format!("solutions/{name}/README.md"))?);
    let hints: String = kata
        .read_hints()?
        .iter()
        .zip(1..)
        .map(|(hint, number)| collapsible(&format!("Hint {number}"), hint))
        .collect();

    let solution = kata.open_solution()?;
    let mut listings = Vec::new();
    for approach in solution.list_approaches()? {
        let mut code = code_block("rust", &solution.read_approach(&approach)?.text);
        for module in
            files::list_recursively(&solution.directory().join("src").join(&approach), &|_| false)
                .unwrap_or_default()
        {
            let file = module.file_name().unwrap_or_default().display();
            code += &format!(
                "\n`{approach}/{file}`\n\n{}",
                code_block("rust", &files::read_text(&module)?)
            );
        }
        let heading = if approach == TEACHING_APPROACH {
            "The teaching solution".to_owned()
        } else {
            format!("Approach: `{approach}`")
        };
        listings.push(format!("### {heading} {{#approach-{approach}}}\n\n{code}\n"));
    }
    let spoiler = format!(
        "{}{explanation}\n{}{}",
        listings[0],
        listings[1..].concat(),
        render_related_katas(course, kata, &explanation)?
    );

    Ok(format!(
        "{statement}\n## Watch the search\n\n{}\n## Hints\n\n{hints}## Solution\n\n{}\
         The [common mistakes](../{}) have a page of their own, which also shows code.\n",
        embed_visualizer(&format!("../{}", links::trace_page_path(name)), &kata.read_title()?),
        collapsible("Spoiler: the solution, why it works, and other approaches", &spoiler),
        links::mistakes_page_path(name),
    ))
}

/// An `<iframe>` for the trace page at `url`. `title` is the kata's.
pub fn embed_visualizer(url: &str, title: &str) -> String {
    html_block(html! {
        iframe.visualizer src=(url) title={ (title) ": the search, step by step" } loading="lazy" {}
        p { a href=(url) { "Open it on its own" } ", to project it or to save it." }
    })
}

/// Links to the katas that `explanation` names, and to those adjacent to `kata` in its track.
fn render_related_katas(course: &Course, kata: &Kata, explanation: &str) -> Result<String> {
    let is_adjacent = |other: &Kata| {
        let contains_both = |pair: &[Kata]| {
            [kata, other]
                .iter()
                .all(|expected| pair.iter().any(|member| member.name() == expected.name()))
        };
        other.track() == kata.track() && course.katas().windows(2).any(contains_both)
    };
    let mut section = "### Related katas\n\n".to_owned();
    for other in course.katas().iter().filter(|other| other.name() != kata.name()) {
        if is_adjacent(other) || explanation.contains(&format!("`{}`", other.name())) {
            section += &format!(
                "- [{}](../{})\n",
                other.read_title()?,
                links::kata_page_path(other.name())
            );
        }
    }
    Ok(section)
}
