//! Renders `mistakes.html`: the graded katas' known mistakes. The class report links to it if there
//! is no `--book`.

use anyhow::Result;
use kata_core::Family;
use maud::html;

use super::context::ReportContext;
use super::markup::{render_document, render_prose};
use crate::grader::Grader;
use crate::outputs::CLASS_PAGE;

pub fn render_page(context: ReportContext) -> Result<String> {
    let mut known_mistakes = Vec::new();
    for kata in context.graders.iter().map(Grader::kata) {
        let mistakes = kata.open_solution()?.read_catalogue()?.mistakes;
        known_mistakes.extend(mistakes.into_iter().map(|mistake| (kata.name(), mistake)));
    }
    let body = html! {
        header { div {
            p.eyebrow { a href=(CLASS_PAGE) { "Class report" } }
            h1 { "Common mistakes" }
        } }
        @for family in Family::ALL {
            section.card id=(family.name()) {
                h2 { (family.title()) }
                dl {
                    @for (kata, mistake) in known_mistakes.iter().filter(|(_, mistake)| mistake.family == family) {
                        dt { span.tag { (kata) } " " (render_prose(&mistake.what)) }
                        dd { b { "Ask:" } " " (render_prose(&mistake.question)) }
                        dd { b { "Fix:" } " " (render_prose(&mistake.fix)) }
                    }
                }
            }
        }
    };
    Ok(render_document("Common mistakes", body))
}
