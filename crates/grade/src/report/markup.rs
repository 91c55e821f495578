//! The HTML components that the pages share, and the sanitizer for HTML and XML.

use kata_core::Block;
use maud::{DOCTYPE, Html, html};

use crate::mark::GradeStatus;

const STYLE: Html = Html::from_already_escaped_const(include_str!("../../assets/report.css"));

/// Replaces each character that XML cannot represent with U+FFFD. A student's program can print them.
pub fn replace_invalid_characters(text: &str) -> String {
    let is_invalid = |character| {
        matches!(character, '\0'..' ' | '\u{fffe}' | '\u{ffff}')
            && !matches!(character, '\n' | '\t')
    };
    text.replace(is_invalid, "\u{fffd}")
}

/// Renders `text`, in which backticks delimit inline code.
pub fn render_prose(text: &str) -> Html {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 0 { (part) } @else { code { (part) } }
        }
    }
}

/// Renders the body of a message.
pub fn render_blocks(blocks: &[Block]) -> Html {
    html! {
        @for block in blocks {
            @match block {
                Block::Prose(text) => p.lines { (render_prose(text)) },
                Block::Picture { caption, drawing } => {
                    @if !caption.is_empty() { p.lines { (render_prose(caption)) } }
                    pre { (drawing) }
                }
                Block::Code(code) => pre { (code) },
                Block::List { lead, items } => {
                    p { (render_prose(lead)) }
                    ol { @for item in items { li { (render_prose(item)) } } }
                }
            }
        }
    }
}

/// Renders a whole document. Its content security policy forbids scripts and external resources.
pub fn render_document(title: &str, body: Html) -> String {
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (STYLE) }
            }
            body { main { (body) } }
        }
    };
    replace_invalid_characters(&document.into_string())
}

/// The CSS class that gives `status` its colour.
pub fn get_status_class(status: GradeStatus) -> &'static str {
    match status {
        GradeStatus::Passed => "passed",
        GradeStatus::Failed => "failed",
        GradeStatus::CompileError => "broken",
        GradeStatus::Ungraded => "ungraded",
        GradeStatus::NotStarted | GradeStatus::Missing => "absent",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_escaped_and_control_characters_are_replaced() {
        assert_eq!(
            replace_invalid_characters(
                &render_prose("is `i < n` <b a=\"&\">\0\x1b\u{ffff}é\n").into_string()
            ),
            "is <code>i &lt; n</code> &lt;b a=&quot;&amp;&quot;&gt;\u{fffd}\u{fffd}\u{fffd}é\n"
        );
    }
}
