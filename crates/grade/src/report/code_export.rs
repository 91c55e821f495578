//! Writes the solutions to `code/`, for external plagiarism detectors.

use anyhow::Result;
use kata_course::{Kata, TEACHING_APPROACH};

use crate::outputs::{CODE_DIRECTORY, OutputDirectory};
use crate::spreadsheet::escape_formulas;
use crate::student::Student;

/// One kata's solutions, laid out for JPlag (`students/`, and `stub/` as the base code) and for
/// Dolos (`info.csv`).
pub struct CodeExport {
    /// Relative to the output directory.
    directory: String,
    /// The contents of `info.csv`.
    index: csv::Writer<Vec<u8>>,
}

impl CodeExport {
    /// Starts the export of `kata`. The teaching solution is included as one more student.
    pub fn create(outputs: &mut OutputDirectory, kata: &Kata) -> Result<Self> {
        let directory = format!("{CODE_DIRECTORY}/{}", kata.name());
        let mut export = Self { directory, index: csv::Writer::from_writer(Vec::new()) };
        export.index.write_record(["filename", "full_name", "label", "ignored"])?;
        export.write_indexed_file(
            outputs,
            ["stub/lib.rs", "the stub", "course", "true"],
            &kata.read_stub()?,
        )?;
        let teaching_solution = kata.open_solution()?.read_approach(TEACHING_APPROACH)?.text;
        // No student's file stem contains a dot.
        let record = ["students/course.solution/lib.rs", "the course", "course", "false"];
        export.write_indexed_file(outputs, record, &teaching_solution)?;
        export.write_index(outputs).map(|()| export)
    }

    /// Writes `code` as the solution of `student`, whose page has `file_stem`.
    pub fn add_solution(
        &mut self,
        outputs: &mut OutputDirectory,
        student: &Student,
        file_stem: &str,
        code: &str,
    ) -> Result<()> {
        let path = format!("students/{file_stem}/lib.rs");
        let name = escape_formulas(&student.to_string());
        self.write_indexed_file(outputs, [&path, &name, "student", "false"], code)
    }

    /// Writes `info.csv`.
    pub fn write_index(&mut self, outputs: &mut OutputDirectory) -> Result<()> {
        self.index.flush()?;
        outputs.write(&format!("{}/info.csv", self.directory), self.index.get_ref())
    }

    /// Adds `record` to the index, and writes `code` to the path in its first field.
    fn write_indexed_file(
        &mut self,
        outputs: &mut OutputDirectory,
        record: [&str; 4],
        code: &str,
    ) -> Result<()> {
        self.index.write_record(record)?;
        outputs.write(&format!("{}/{}", self.directory, record[0]), code.as_bytes())
    }
}
