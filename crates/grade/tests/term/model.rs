//! The expected cells of one student: the true mark, or a review while a needed fact is not given.

use anyhow::{Context, Result};

use crate::world::{Code, DEADLINE_DAY, KATAS, Platform, Scenario, Time, Upload, Work};

pub const PERCENT_A_DAY: u32 = 10;
pub const MAX_PERCENT: u32 = 30;
/// What each `Code` earns, by kata. Partly right code passes `examples`, and `small` for subsets.
const POINTS: [[f64; 4]; 2] = [[100.0, 100.0, 50.0, 0.0], [100.0, 100.0, 10.0, 0.0]];

/// Why a cell has its mark, or has none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Full,
    Partial,
    Zero,
    Missing,
    Late,
    Overridden,
    UnknownTime,
    UnknownFile,
    MissingUpload,
}

/// Where the graded code of a kata comes from.
#[derive(Clone, Copy, Default, PartialEq)]
enum Origin {
    #[default]
    Download,
    Regrade(Code),
    /// A regrade was undone with a download that lacks the kata.
    Unknown,
}

/// An imported upload, or a regrade that was not undone.
struct Submission {
    /// `None` for a regrade, whose time is whatever `handed_in` gives.
    upload: Option<Upload>,
    /// The name and code of each file. Submissions with equal files share a `handed_in` key.
    files: [Option<(String, Code)>; 2],
    /// The code that counts.
    work: Work,
    import_index: usize,
    /// Whether no upload that was imported earlier has all of its code.
    has_new_code: bool,
    /// The key and the value of its `handed_in.KEY`.
    keyed_time: Option<(String, Time)>,
}

#[derive(Default)]
pub struct StudentModel {
    /// In the order of their imports.
    submissions: Vec<Submission>,
    import_count: usize,
    /// Each distinct name that an imported download had, in order of first import.
    pub names: Vec<String>,
    origins: [Origin; 2],
    pub overrides: [Option<u32>; 2],
    pub deadline_day: Option<u32>,
    /// A `handed_in` without a key.
    plain_time: Option<Time>,
    /// Whether Moodle's worksheet shows an upload that is newer than the last download.
    pub has_missing_upload: bool,
}

impl StudentModel {
    pub fn has_row(&self) -> bool {
        !self.submissions.is_empty()
    }

    fn list_uploads(&self) -> impl Iterator<Item = &Upload> {
        self.submissions.iter().flat_map(|submission| &submission.upload)
    }

    fn find_last_upload(&self, kata: usize) -> Option<&Upload> {
        self.list_uploads().filter(|upload| upload.work[kata].is_some()).max_by_key(|last| last.id)
    }

    /// Where a download has no times or file ids, the same files again are the same upload.
    fn has_upload(&self, scenario: Scenario, upload: &Upload) -> bool {
        let is_same =
            |last: &Upload| (0..2).all(|kata| last.get_file(kata) == upload.get_file(kata));
        match scenario.platform.orders_uploads() {
            true => self.list_uploads().any(|other| other.id == upload.id),
            false => self.list_uploads().last().is_some_and(is_same),
        }
    }

    fn add_submission(&mut self, upload: Option<Upload>, work: Work, kata: Option<usize>) {
        let files = [0, 1].map(|kata| match &upload {
            Some(upload) => upload.get_file(kata),
            None => work[kata].map(|code| (format!("{}.rs", KATAS[kata]), code)),
        });
        let work =
            [0, 1].map(|other| work[other].filter(|_| kata.is_none_or(|kata| kata == other)));
        let has_new_code = (0..2).any(|kata| {
            work[kata].is_some() && self.list_uploads().all(|other| other.work[kata] != work[kata])
        });
        let (import_index, keyed_time) = (self.import_count, None);
        self.submissions.push(Submission {
            upload,
            files,
            work,
            import_index,
            has_new_code,
            keyed_time,
        });
    }

    /// Imports this student's `uploads` from one download. With `is_individual` (`--student`) that
    /// undoes regrades. Returns whether it undid one.
    pub fn import(&mut self, scenario: Scenario, uploads: &[&Upload], is_individual: bool) -> bool {
        self.import_count += 1;
        let mut new_uploads = uploads.to_vec();
        new_uploads.retain(|upload| !self.has_upload(scenario, upload));
        let find_last_code = |model: &Self, kata| model.find_last_upload(kata)?.work[kata];
        let previous_work = [0, 1].map(|kata| find_last_code(self, kata));
        for &upload in &new_uploads {
            self.add_submission(Some(upload.clone()), upload.work, None);
        }
        // A regrade counts until a download changes the latest code of its kata.
        for (kata, previous_code) in previous_work.into_iter().enumerate() {
            if find_last_code(self, kata) != previous_code {
                self.origins[kata] = Origin::Download;
            }
        }
        self.has_missing_upload &= uploads.is_empty() || is_individual && new_uploads.is_empty();
        if !is_individual {
            return false;
        }
        let previous_count = self.submissions.len();
        for (kata, origin) in self.origins.iter_mut().enumerate() {
            if uploads.iter().any(|upload| upload.work[kata].is_some()) {
                *origin = Origin::Download;
                let regrades = self.submissions.iter_mut().filter(|other| other.upload.is_none());
                regrades.for_each(|regrade| regrade.work[kata] = None);
            } else if *origin != Origin::Download && new_uploads.is_empty() {
                *origin = Origin::Unknown;
            }
        }
        self.submissions.retain(|submission| submission.work != [None; 2]);
        self.submissions.len() < previous_count
    }

    /// Imports `work` with `--student`, and with `--katas` if there is a `kata`.
    pub fn regrade(&mut self, work: Work, kata: Option<usize>) {
        self.import_count += 1;
        self.add_submission(None, work, kata);
        for (origin, code) in self.origins.iter_mut().zip(self.submissions.last().unwrap().work) {
            *origin = code.map_or(*origin, Origin::Regrade);
        }
    }

    /// The `handed_in` settings, each as its TOML key and its time.
    pub fn list_given_times(&self) -> impl Iterator<Item = (String, Time)> {
        let keyed_times = self.submissions.iter().filter_map(|other| other.keyed_time.clone());
        keyed_times.chain(self.plain_time.map(|time| ("handed_in".into(), time)))
    }

    pub fn remove_given_times(&mut self) {
        self.plain_time = None;
        self.submissions.iter_mut().for_each(|submission| submission.keyed_time = None);
    }

    /// Sets `key` to the true time of the first submission under review. A regrade, or no review,
    /// gets the time of the last upload with new code.
    pub fn give_time(&mut self, scenario: Scenario, key: &str) -> Result<()> {
        let kata = (0..2).find(|&kata| self.compute_cell(scenario, kata).1 == Outcome::UnknownTime);
        let index = kata.map(|kata| self.list_copies(kata)[0]);
        let with_new_code = self.submissions.iter().filter(|submission| submission.has_new_code);
        let last_upload = with_new_code.flat_map(|other| &other.upload).max_by_key(|last| last.id);
        let upload = index.and_then(|index| self.submissions[index].upload.as_ref());
        let time = upload.or(last_upload).unwrap().time;
        self.plain_time = (key == "handed_in").then_some(time);
        if self.plain_time.is_none() {
            let index = index
                .with_context(|| format!("no time is unknown, but a review asks for {key}"))?;
            self.submissions[index].keyed_time = Some((key.into(), time));
        }
        Ok(())
    }

    fn has_all_times(&self, scenario: Scenario) -> bool {
        self.submissions.iter().all(|submission| submission.has_time(scenario))
    }

    /// Whether a plain `handed_in` could be meant for one submission, and for a later upload too.
    pub fn is_plain_time_ambiguous(&self, scenario: Scenario) -> bool {
        let Some(Time(day, _)) = self.plain_time else { return false };
        let has_all_times = self.has_all_times(scenario);
        let includes_timed =
            has_all_times || scenario.platform == Platform::Canvas && day <= DEADLINE_DAY;
        let mut candidates = (self.submissions.iter())
            .filter(|other| other.has_new_code && (includes_timed || !other.has_time(scenario)));
        let Some(first) = candidates.next() else { return false };
        candidates.any(|later| later.upload.is_some() && later.import_index > first.import_index)
    }

    /// The true day of `submission`, if its download or the settings give it.
    fn find_day(&self, scenario: Scenario, submission: &Submission) -> Option<u32> {
        let is_ambiguous = self.is_plain_time_ambiguous(scenario);
        let mut equals = self.submissions.iter().filter(|other| other.files == submission.files);
        let keyed_time = equals.find_map(|other| Some(other.keyed_time.as_ref()?.1));
        let given_time = keyed_time.or(self.plain_time.filter(|_| !is_ambiguous));
        let Some(upload) = &submission.upload else { return given_time.map(|time| time.0) };
        let is_disputed = is_ambiguous && self.has_all_times(scenario);
        let is_known = given_time.is_some() || submission.has_time(scenario) && !is_disputed;
        is_known.then_some(upload.time.0)
    }

    fn find_code(&self, kata: usize) -> Option<Code> {
        match self.origins[kata] {
            Origin::Regrade(code) => Some(code),
            _ => self.find_last_upload(kata)?.work[kata],
        }
    }

    /// The indices of the submissions that have the graded code of `kata`.
    fn list_copies(&self, kata: usize) -> Vec<usize> {
        let code = self.find_code(kata);
        (0..self.submissions.len()).filter(|&i| self.submissions[i].work[kata] == code).collect()
    }

    /// The mark of `kata`, or `None` if it needs review.
    pub fn compute_cell(&self, scenario: Scenario, kata: usize) -> (Option<f64>, Outcome) {
        let code = match (self.overrides[kata], self.find_code(kata)) {
            (Some(points), _) => return (Some(points.into()), Outcome::Overridden),
            _ if self.has_missing_upload => return (None, Outcome::MissingUpload),
            _ if self.origins[kata] == Origin::Unknown => return (None, Outcome::UnknownFile),
            (_, None) => return (Some(0.0), Outcome::Missing),
            (_, Some(code)) => code,
        };
        // The first copy of the code sets its time, so any later one is an upper bound.
        let copies = Vec::from_iter(self.list_copies(kata).iter().map(|&i| &self.submissions[i]));
        let is_assumed = scenario.assumes_on_time && self.plain_time.is_none();
        let latest_day =
            copies.iter().fold(u32::MAX, |day, copy| match self.find_day(scenario, copy) {
                None if is_assumed && copy.upload.is_some() && day == u32::MAX => DEADLINE_DAY,
                copy_day => day.min(copy_day.unwrap_or(day)),
            });
        let is_flagged_late = scenario.platform == Platform::Canvas
            && copies[0].upload.as_ref().is_some_and(|upload| upload.time.0 > DEADLINE_DAY);
        let earliest_day = match self.find_day(scenario, copies[0]) {
            Some(_) => latest_day,
            None if is_flagged_late => latest_day.min(DEADLINE_DAY + 1),
            None => 0,
        };
        let earned = POINTS[kata][code as usize];
        let [highest, lowest] = [earliest_day, latest_day].map(|day| {
            let days_late = day.saturating_sub(self.deadline_day.unwrap_or(DEADLINE_DAY));
            let percent = days_late.saturating_mul(PERCENT_A_DAY).min(MAX_PERCENT);
            earned * f64::from(100 - percent) / 100.0
        });
        match highest {
            _ if lowest != highest => (None, Outcome::UnknownTime),
            mark if mark < earned => (Some(mark), Outcome::Late),
            0.0 => (Some(0.0), Outcome::Zero),
            100.0 => (Some(100.0), Outcome::Full),
            mark => (Some(mark), Outcome::Partial),
        }
    }
}

impl Submission {
    /// Whether a download gives its time, or says that it is on time.
    fn has_time(&self, scenario: Scenario) -> bool {
        self.upload.as_ref().is_some_and(|upload| match scenario.platform {
            Platform::Canvas => upload.time.0 <= DEADLINE_DAY,
            platform => platform != Platform::Directory,
        })
    }
}
