//! The graders, solutions and cached marks that all terms share.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use kata_course::{Course, Toolchain};
use kata_grade::{
    Grader, GraderOptions, GradingConfig, GradingRequest, Progress, RunSummary, Settings,
    grade_class_with,
};
use kata_workspace_tests::{mistake, teaching_solution};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use crate::world::{Code, KATAS};

const HIDDEN_TEST_SEED: u64 = 1;

/// The contents of files, by relative path.
pub type Files = BTreeMap<String, Vec<u8>>;
/// A CSV record, by column title.
pub type Record = BTreeMap<String, String>;

pub struct Fixture<'a> {
    pub course: &'a Course,
    config: GradingConfig<'a>,
    graders: Vec<Grader>,
    /// By kata and `Code`.
    sources: [[String; 4]; 2],
    pub cached_marks: Files,
}

impl<'a> Fixture<'a> {
    /// Builds the graders, and grades each source once, so that no term compiles anything.
    pub fn build(course: &'a Course, toolchain: &'a Toolchain) -> Result<Self> {
        let config = GradingConfig {
            toolchain,
            katas: KATAS.iter().map(|kata| course.find_kata(kata)).collect::<Result<_>>()?,
            seed: Some(HIDDEN_TEST_SEED),
            grader_options: GraderOptions::default(),
            thread_count: 1,
            book_url: None,
        };
        let graders =
            config.build_graders(&config.katas, HIDDEN_TEST_SEED, &Settings::default())?;
        let sources = [(KATAS[0], "mask-too-narrow"), (KATAS[1], "break-without-sorting")].map(
            |(kata, partly_right)| {
                let right = teaching_solution(kata);
                let also_right = right.replace("found", "results");
                [right, also_right, mistake(kata, partly_right), mistake(kata, "no-pop")]
            },
        );
        let mut fixture = Self { course, config, graders, sources, cached_marks: Files::new() };

        let directory = tempfile::tempdir()?;
        let (class, output) = (directory.path().join("class"), directory.path().join("out"));
        for (kata, sources) in KATAS.iter().zip(&fixture.sources) {
            let files = sources.iter().zip(["ada", "ben", "cyrus", "dolores"]);
            let files =
                files.map(|(text, name)| (format!("{name}/{kata}.rs"), text.clone().into()));
            write_files(&class, &files.collect())?;
        }
        let request = GradingRequest { submissions: Some(&class), ..GradingRequest::default() };
        fixture.grade(&request, &output, |_| Ok(()))?;
        let mut files = read_files(&output)?;
        files.retain(|path, _| {
            path.strip_prefix(".marks/").is_some_and(|name| {
                name.contains('-') && name.ends_with(".json") && !name.contains('/')
            })
        });
        ensure!(files.len() >= 8, "expected 8 cached marks, got {:?}", files.keys());
        fixture.cached_marks = files;
        Ok(fixture)
    }

    pub fn get_source(&self, kata: usize, code: Code) -> Vec<u8> {
        self.sources[kata][code as usize].clone().into()
    }

    pub fn grade(
        &self,
        request: &GradingRequest,
        output_directory: &Path,
        on_progress: impl FnMut(Progress) -> Result<()>,
    ) -> Result<RunSummary> {
        let graders = &self.graders;
        grade_class_with(&self.config, request, output_directory, |_, _| Ok(graders), on_progress)
    }
}

pub fn write_files(directory: &Path, files: &Files) -> Result<()> {
    for (path, contents) in files {
        let path = directory.join(path);
        fs::create_dir_all(path.parent().unwrap())?;
        fs::write(path, contents)?;
    }
    Ok(())
}

/// Writes `files` to the ZIP at `path`. The time of its entries increases with `download_index`.
pub fn write_zip(path: &Path, files: &Files, download_index: usize) -> Result<()> {
    let time = DateTime::from_date_and_time(2026, 11, 1, 9, download_index.try_into()?, 0)?;
    let options = SimpleFileOptions::default().last_modified_time(time);
    let mut writer = ZipWriter::new(fs::File::create(path)?);
    for (name, contents) in files {
        writer.start_file(format!("submissions/{name}"), options)?;
        writer.write_all(contents)?;
    }
    writer.finish()?;
    Ok(())
}

pub fn read_files(directory: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(directory) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(directory)?.to_string_lossy().replace('\\', "/");
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

pub fn parse_csv(contents: &[u8]) -> Result<Vec<Record>> {
    Ok(csv::Reader::from_reader(contents).deserialize().collect::<Result<_, _>>()?)
}
