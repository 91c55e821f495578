//! The class, as a pure function of the history, the settings and the gradebook.
//!
//! Each step of [`Roster::build`] only adds evidence about who is who. Where that leaves a doubt,
//! the students concerned get a review in place of their marks.

mod doubts;
mod entry;
mod named;
mod participants;
mod rows;
mod submitters;

use anyhow::{Context, Result, bail, ensure};

pub use self::entry::{RecordRef, RosterEntry, WorksheetTime};
use crate::gradebook::Gradebook;
use crate::history::History;
use crate::identity::{Resolution, Resolver};
use crate::review::{ReviewItem, format_student_header};
use crate::settings::{Settings, StudentSettings};
use crate::student::Student;

pub struct Roster<'a> {
    /// Also has groups, merged entries and gradebook rows with no work.
    entries: Vec<RosterEntry<'a>>,
    /// Has `entries` in order.
    resolver: Resolver,
    /// The reviews that concern no student in particular.
    pub reviews: Vec<ReviewItem>,
}

impl<'a> Roster<'a> {
    /// Fails if the settings name a student ambiguously, or twice.
    pub fn build(
        history: &'a History,
        settings: &Settings,
        gradebook: Option<&Gradebook>,
    ) -> Result<Self> {
        let mut entries = submitters::collect_submitters(history, settings);
        participants::apply_worksheets(&mut entries, history);
        let bindings = bind_submitter_settings(&mut entries, settings);
        if let Some(gradebook) = gradebook {
            rows::link_rows(&mut entries, gradebook, history.find_platform());
        }
        named::merge_named_entries(&mut entries);
        let resolver = Resolver::from_iter(entries.iter().map(|entry| &entry.identity));
        let mut roster = Self { entries, resolver, reviews: Vec::new() };
        roster.assign_queries();
        roster.apply_settings(settings, &bindings).context("cannot use the settings")?;
        doubts::flag_doubtful_names(&mut roster.entries, &roster.resolver, history);
        roster.share_group_work();
        participants::find_last_downloads(&mut roster.entries, history);
        doubts::flag_absent_students(&mut roster.entries);
        Ok(roster)
    }

    /// The students who get a row in the reports, sorted by name.
    pub fn list_students(&self) -> Vec<&RosterEntry<'a>> {
        let mut students = Vec::from_iter(self.entries.iter().filter(|entry| entry.has_row()));
        students.sort_by_cached_key(|entry| (entry.student.name.to_lowercase(), &entry.student));
        students
    }

    /// The students in the gradebook who have no work and no override.
    pub fn list_absent_students(&self) -> impl Iterator<Item = &RosterEntry<'a>> {
        self.entries.iter().filter(|entry| entry.gradebook_row.is_some() && !entry.has_row())
    }

    /// The entry that `query` resolves to. Fails if there are several.
    pub fn find_entry(&self, query: &str) -> Result<Option<&RosterEntry<'a>>> {
        Ok(self.find_index(query)?.map(|index| &self.entries[index]))
    }

    /// The spelling under which to record work for `query`. A query that resolves to nobody is a
    /// new student, unless it is a near miss and `settings` do not declare it distinct.
    pub fn identify_student(&self, query: &str, settings: &Settings) -> Result<Student> {
        if let Some(entry) = self.find_entry(query)? {
            return Ok(entry.get_recorded_student());
        }
        let similar = self.resolver.find_near_misses(query, true, |_| true);
        ensure!(
            similar.is_empty()
                || settings.students.get(query).is_some_and(|student| student.distinct),
            "no student is called `{query}`, so nothing was imported. Did you mean {}?\nTo add a new \
             student, put this in the settings:\n\n  {}\n  distinct = true",
            doubts::list_labels(&self.entries, &similar),
            format_student_header(query)
        );
        Ok(Student::from_name(query))
    }

    fn find_index(&self, query: &str) -> Result<Option<usize>> {
        match self.resolver.resolve(query) {
            Resolution::Several(indices)
                if let [submitter, row] = indices[..]
                    && self.entries[submitter].is_renamed_as(&self.entries[row]) =>
            {
                Ok(Some(submitter))
            }
            Resolution::Several(indices) => bail!(
                "`{query}` could be {}. Give a name or an id that only one of them has",
                doubts::list_labels(&self.entries, &indices)
            ),
            resolution => Ok(resolution.to_index()),
        }
    }

    fn assign_queries(&mut self) {
        for (index, entry) in self.entries.iter_mut().enumerate() {
            let own_id = entry.student.id.iter().filter(|_| !entry.records.is_empty());
            let mut candidates = own_id.chain([&entry.student.name]).chain(&entry.identity.ids);
            let unique =
                candidates.find(|query| self.resolver.resolve(query).to_index() == Some(index));
            // A table that says who a submitter is can still use an id that a gradebook row shares.
            entry.query =
                unique.or(entry.student.id.as_ref()).unwrap_or(&entry.student.name).clone();
        }
    }

    /// `bindings` has the index that [`bind_submitter_settings`] found for each table.
    fn apply_settings(&mut self, settings: &Settings, bindings: &[Option<usize>]) -> Result<()> {
        let mut unknown_keys = Vec::new();
        for ((key, table), binding) in settings.students.iter().zip(bindings) {
            let bound = binding.map(|index| self.entries[index].merged_into.unwrap_or(index));
            let Some(index) =
                bound.map_or_else(|| self.find_index(key), |index| Ok(Some(index)))?
            else {
                unknown_keys.extend((!table.distinct).then_some(key));
                continue;
            };
            let members = self.find_members(index, table)?;
            let entry = &mut self.entries[index];
            if let Some(other) = entry.settings_key.replace(key.clone()) {
                bail!(
                    "`{other}` and `{key}` are both {}. Merge their tables",
                    entry.format_label()
                );
            }
            entry.settings = table.clone();
            if !members.is_empty() {
                entry.keeps_own_work = members.contains(&index);
                entry.members = members;
            }
        }
        for key in unknown_keys {
            self.reviews.extend(doubts::flag_unknown_key(&mut self.entries, &self.resolver, key));
        }
        for (index, entry) in self.entries.iter().enumerate() {
            let mut others = entry.members.iter().filter(|&&member| member != index);
            if let Some(&member) = others.find(|&&member| !self.entries[member].members.is_empty())
            {
                let [from, to] = [index, member].map(|index| self.entries[index].format_label());
                bail!(
                    "the work of {from} belongs to {to}, whose own belongs to others. Name those"
                );
            }
        }
        Ok(())
    }

    /// The entries that `belongs_to` names in `table`, which is that of the entry at `index`.
    fn find_members(&self, index: usize, table: &StudentSettings) -> Result<Vec<usize>> {
        let find_member = |query: &str| match self.resolver.resolve(query) {
            // A Canvas group has the id of one of its members.
            Resolution::Several(indices) if indices.len() == 2 && indices.contains(&index) => {
                Ok(if indices[0] == index { indices[1] } else { indices[0] })
            }
            _ => self.find_index(query)?.with_context(|| {
                format!("`belongs_to` names `{query}`, who is in no download and no gradebook")
            }),
        };
        table.belongs_to.iter().map(|member| find_member(&member.0)).collect()
    }

    /// Gives each member the records, the settings and the review of their group.
    fn share_group_work(&mut self) {
        for group_index in 0..self.entries.len() {
            for member_index in self.entries[group_index].members.clone() {
                self.entries[member_index].group = Some(group_index);
                if let Ok([group, member]) =
                    self.entries.get_disjoint_mut([group_index, member_index])
                {
                    member.add_records(group.records.iter().copied());
                    member.settings.inherit(&group.settings);
                    member.review = member.review.take().or(group.review.clone());
                }
            }
        }
    }
}

/// For each table of `settings` that says who a submitter is, the index of that submitter. It is
/// resolved before the gradebook adds namesakes, and applied to the entry at once.
fn bind_submitter_settings(entries: &mut [RosterEntry], settings: &Settings) -> Vec<Option<usize>> {
    let resolver = Resolver::from_iter(entries.iter().map(|entry| &entry.identity));
    let bind_table = |(key, table): (&String, &StudentSettings)| {
        let is_about_identity =
            table.gradebook_id.is_some() || table.distinct || !table.belongs_to.is_empty();
        let index = resolver.resolve(key).to_index().filter(|_| is_about_identity)?;
        entries[index].settings = table.clone();
        Some(index)
    };
    settings.students.iter().map(bind_table).collect()
}
