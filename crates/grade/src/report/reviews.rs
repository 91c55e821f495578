//! Renders what needs review, which is the first section of the class report.

use kata_core::text::count;
use maud::{Html, html};

use super::markup::render_prose;
use crate::review::ReviewItem;

/// The page names no path, so that it does not depend on where the directory is.
const COMMAND: &str = "kata grade --out DIR";
/// With more items than this, their remedies start collapsed.
const MAX_EXPANDED_REVIEWS: usize = 4;

pub fn render_reviews(reviews: &[ReviewItem]) -> Html {
    html! {
        @if !reviews.is_empty() {
            section.card.notice.ungraded id="review" {
                h2 { "Needs review: " (count(reviews.len(), "item")) }
                p.muted {
                    "No mark is written for these. The settings are " code { "settings.toml" }
                    " in this report's directory, " code { "DIR" } ", unless you gave "
                    code { "--settings" } ". After an edit, run " code { (COMMAND) } "."
                }
                @for ReviewItem { subject, review } in reviews {
                    details.review open[reviews.len() <= MAX_EXPANDED_REVIEWS] {
                        summary { b { (subject) ":" } " " (render_prose(&review.reason)) }
                        @for remedy in &review.remedies {
                            p { (render_prose(&remedy.purpose)) ":" }
                            pre { (remedy.format_action(COMMAND)) }
                        }
                    }
                }
            }
        }
    }
}
