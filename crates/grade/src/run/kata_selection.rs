//! Selects the katas to grade when `--katas` is not given.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use kata_core::text::count;
use kata_course::Kata;

use crate::config::GradingConfig;
use crate::history::{History, Import};
use crate::roster::{RecordRef, RosterEntry};
use crate::settings::Settings;
use crate::store::Store;
use crate::submission::FileClassifier;
use crate::work::find_first_imports;

pub struct KataSelection<'a> {
    pub katas: Vec<&'a Kata>,
    /// Names the katas that too few students began, if there are any.
    pub note: Option<String>,
}

/// Selects `config.katas`, or else those that an earlier release selected. Otherwise it selects each
/// kata that most of `students` had begun after some download, or that some began and `settings`
/// give points for. A later download thus never takes a kata away.
pub fn select_katas<'a>(
    config: &GradingConfig<'a>,
    settings: &Settings,
    history: &History,
    students: &[&RosterEntry],
    store: &Store,
) -> Result<KataSelection<'a>> {
    if !config.katas.is_empty() {
        return Ok(KataSelection { katas: config.katas.clone(), note: None });
    }
    let course = config.toolchain.course();
    let classifier = FileClassifier::new(course, &Vec::from_iter(course.katas()))?;
    let is_counted = create_record_filter(history);
    // For each student who began any kata, the index of the import in which each kata first came.
    let mut starts = Vec::new();
    for entry in students {
        let records = Vec::from_iter(entry.records.iter().copied().filter(&is_counted));
        starts.push(find_first_imports(&records, &classifier, store)?);
    }
    starts.retain(|katas| !katas.is_empty());
    let count_students = |kata: Option<&Kata>, last_import: usize| {
        let has_begun = |(name, &index): (&String, &usize)| {
            index <= last_import && kata.is_none_or(|kata| kata.name() == name)
        };
        starts.iter().filter(|katas| katas.iter().any(has_begun)).count()
    };
    let import_indices =
        BTreeSet::from_iter(starts.iter().flat_map(|katas| katas.values().copied()));
    let is_assigned = |kata: &&Kata| {
        let has_majority =
            |&index: &usize| 2 * count_students(Some(kata), index) > count_students(None, index);
        settings.has_points(kata.name()) || import_indices.iter().any(has_majority)
    };
    let started = course.katas().iter().filter(|kata| count_students(Some(kata), usize::MAX) > 0);
    let (common, rare): (Vec<&Kata>, Vec<&Kata>) = started.clone().partition(is_assigned);
    let format_option = |katas: &[&Kata]| {
        format!("--katas {}", Vec::from_iter(katas.iter().map(|kata| kata.name())).join(","))
    };
    let counts = rare
        .iter()
        .map(|kata| format!("{} by {}", kata.name(), count_students(Some(kata), usize::MAX)));
    let counts = format!(
        "Of {}, too few began: {}",
        count(starts.len(), "student"),
        Vec::from_iter(counts).join(", ")
    );

    let first_import = history.imports().first().filter(|import| import.source.replaces_class());
    if let Some(names) = first_import.map(|import| &import.katas).filter(|names| !names.is_empty())
    {
        let has_rare_kata = rare.iter().any(|kata| names.iter().any(|name| name == kata.name()));
        let note = (has_rare_kata && !common.is_empty()).then(|| {
            format!("The katas are those that an earlier release selected. {counts}. To leave those out, add {}.", format_option(&common))
        });
        let katas = names.iter().map(|name| course.find_kata(name)).collect::<Result<_>>()?;
        return Ok(KataSelection { katas, note });
    }
    let option = format_option(&Vec::from_iter(started));
    ensure!(
        !starts.is_empty(),
        "no student has started any kata. To write the reports anyway, name the katas with --katas"
    );
    ensure!(
        !common.is_empty(),
        "no kata was begun by most students. {counts}. Name the katas to grade, as in {option}"
    );
    let note = (!rare.is_empty()).then(|| format!("{counts}. To grade those too, add {option}."));
    Ok(KataSelection { katas: common, note })
}

/// Accepts the records of the downloads that have several students, so that no import of one student
/// changes the others' katas. Without such a download, it accepts those of the first student.
fn create_record_filter(history: &History) -> impl Fn(&RecordRef) -> bool {
    let has_several_students = |import: &Import| {
        import.source.is_class_download()
            && import.records.iter().any(|record| {
                record.contents.is_some() && record.student != import.records[0].student
            })
    };
    let is_counted = Vec::from_iter(history.imports().iter().map(has_several_students));
    let first_record = history
        .imports()
        .iter()
        .flat_map(|import| &import.records)
        .find(|record| record.contents.is_some());
    let only_student =
        first_record.filter(|_| !is_counted.contains(&true)).map(|record| &record.student);
    move |record| is_counted[record.import_index] || only_student == Some(&record.record.student)
}
