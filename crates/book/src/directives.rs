//! Expands the `<!-- book: WHAT -->` directives of a chapter.

use anyhow::{Context, Result, bail};
use kata_course::{Course, Kata, files};
use kata_trace::TextOptions;

use crate::chart::{ChartRow, render_chart};
use crate::markdown::{code_block, collapsible, find_table_rows};
use crate::recordings::KataRecordings;
use crate::{kata_page, links, mistakes};

const DIRECTIVE_PREFIX: &str = "<!-- book: ";
const END_MARKER: &str = "<!-- end -->";

/// The data from which directives are rendered.
pub struct DirectiveExpander<'a> {
    pub course: &'a Course,
    pub recordings: &'a KataRecordings,
}

impl DirectiveExpander<'_> {
    /// Replaces each directive of `chapter`, and its fallback, with the generated Markdown.
    pub fn expand(&self, chapter: &str) -> Result<String> {
        let mut expanded = String::new();
        let mut lines = chapter.lines();
        while let Some(line) = lines.next() {
            let Some(directive) = line.strip_circumfix(DIRECTIVE_PREFIX, " -->") else {
                expanded += &format!("{line}\n");
                continue;
            };
            let fallback: Vec<&str> =
                lines.clone().take_while(|&line| line != END_MARKER).collect();
            lines
                .find(|&line| line == END_MARKER)
                .with_context(|| format!("`{directive}` has no {END_MARKER}"))?;
            expanded += &self.generate(directive)?.unwrap_or_else(|| fallback.join("\n") + "\n");
        }
        Ok(expanded)
    }

    /// The Markdown for `directive`; `None` if it refers to a kata that this handout omits.
    fn generate(&self, directive: &str) -> Result<Option<String>> {
        Ok(Some(match directive.split(' ').collect::<Vec<_>>()[..] {
            ["contents"] => self.render_contents()?,
            ["katas"] => self.render_kata_list()?,
            ["complexity"] => self.render_complexity_table()?,
            ["savings"] => self.render_savings_chart()?,
            ["mistakes", family] => mistakes::render_family_examples(self.course, family)?,
            ["harmless"] => mistakes::render_harmless_examples(self.course)?,
            [_, kata, ..] if self.course.is_handout() && self.course.find_kata(kata).is_err() => {
                return Ok(None);
            }
            ["visualizer", kata, settings] => kata_page::embed_visualizer(
                &format!("{}#{settings}", links::trace_page_path(kata)),
                &self.course.find_kata(kata)?.read_title()?,
            ),
            ["growth", kata] => {
                let recordings = self.recordings.get(kata)?.recordings.iter();
                render_chart(
                    &recordings
                        .filter_map(|recording| {
                            ChartRow::from_recording(&recording.title, recording)
                        })
                        .collect::<Vec<_>>(),
                )
            }
            ["trace", kata] => {
                let recording_set = self.recordings.get(kata)?;
                let text = kata_trace::render_text(
                    &recording_set.recordings[recording_set.initial_index],
                    TextOptions { colour: false, max_lines: None },
                );
                collapsible("Every step", &code_block("text", &text))
            }
            _ => bail!("unknown directive `{directive}`"),
        }))
    }

    /// The katas' part of `SUMMARY.md`.
    fn render_contents(&self) -> Result<String> {
        let entry = |kata: &Kata| {
            let (page, mistakes) =
                (links::kata_page_path(kata.name()), links::mistakes_page_path(kata.name()));
            Ok(format!(
                "  - [{}]({page})\n    - [Common mistakes]({mistakes})\n",
                kata.read_title()?
            ))
        };
        self.course.katas().iter().map(entry).collect()
    }

    fn render_kata_list(&self) -> Result<String> {
        let mut text = String::new();
        for track in self.course.katas().chunk_by(|left, right| left.track() == right.track()) {
            text += &format!("\n## {}\n\n", track[0].track());
            for kata in track {
                let difficulty =
                    kata.difficulty().map(|difficulty| format!(" ({})", difficulty.name()));
                text += &format!(
                    "- {}{}. {}\n",
                    link_to_kata(kata)?,
                    difficulty.unwrap_or_default(),
                    kata.read_task_summary()?
                );
            }
        }
        Ok(text)
    }

    fn render_complexity_table(&self) -> Result<String> {
        let mut table = "| Kata | Method | Time | Space |\n|---|---|---|---|\n".to_owned();
        for kata in self.course.katas() {
            let explanation =
                files::read_text(&kata.open_solution()?.directory().join("README.md"))?;
            let rows = find_table_rows(&explanation, "Complexity");
            anyhow::ensure!(
                !rows.is_empty(),
                "the explanation of {} has no table under \"Complexity\"",
                kata.name()
            );
            let mut first_cell = link_to_kata(kata)?;
            for row in rows {
                table +=
                    &format!("| {} | {} |\n", std::mem::take(&mut first_cell), row.join(" | "));
            }
        }
        Ok(table)
    }

    /// One row for each kata that prunes, from its last example whose recording is complete.
    fn render_savings_chart(&self) -> Result<String> {
        let mut rows = Vec::new();
        for kata in self.course.katas() {
            let mut recordings = self.recordings.get(kata.name())?.recordings.iter().rev();
            rows.extend(recordings.find_map(|recording| {
                ChartRow::from_recording(
                    &format!("{}, {}", kata.name(), recording.title),
                    recording,
                )
            }));
        }
        Ok(render_chart(&rows))
    }
}

fn link_to_kata(kata: &Kata) -> Result<String> {
    Ok(format!("[{}]({})", kata.read_title()?, links::kata_page_path(kata.name())))
}
