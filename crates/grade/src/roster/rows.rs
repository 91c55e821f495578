//! Links the submitters that have an id to the rows of the gradebook.

use std::collections::BTreeMap;

use super::entry::RosterEntry;
use crate::gradebook::Gradebook;
use crate::identity::{
    Identity, Precision, Resolution, Resolver, agrees_with_any, is_anonymous, is_group_name,
};
use crate::platform::Platform;
use crate::student::Student;

/// Why a row is a submitter's, from the strongest evidence to the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    Id,
    Name(Precision),
}

/// Links `entries` to their rows, and adds an entry for each row that is left. A row that several
/// claim goes to the one with the strongest evidence, or else to none. `platform` is the download's.
pub fn link_rows(
    entries: &mut Vec<RosterEntry>,
    gradebook: &Gradebook,
    platform: Option<Platform>,
) {
    let rows = gradebook.identities();
    let download_ids = Vec::from_iter((0..rows.len()).map(|row| Identity {
        names: Vec::new(),
        ids: gradebook.get_download_id(row, platform).map(String::from).into_iter().collect(),
    }));
    let has_download_ids = download_ids.iter().any(|identity| !identity.ids.is_empty());
    let finder = RowFinder {
        rows,
        resolver: Resolver::from_iter(rows),
        download_ids: has_download_ids.then(|| Resolver::from_iter(&download_ids)),
        platform,
    };
    let mut claims: BTreeMap<usize, Vec<(Evidence, usize)>> = BTreeMap::new();
    for (index, entry) in entries.iter().enumerate() {
        if entry.student.id.is_some()
            && entry.members.is_empty()
            && let Some((row, evidence)) = finder.find_row(entry)
        {
            claims.entry(row).or_default().push((evidence, index));
        }
    }
    for (row, identity) in rows.iter().enumerate() {
        let mut claims = claims.remove(&row).unwrap_or_default();
        claims.sort();
        let name = identity.names.first();
        let entry = match claims.chunk_by(|left, right| left.0 == right.0).next() {
            Some(&[(_, index)]) => &mut entries[index],
            _ => {
                let student = Student::from_name(name.unwrap_or_else(|| &identity.ids[0]));
                let mut entry =
                    RosterEntry::new(Student { id: identity.ids.first().cloned(), ..student });
                entry.student.id = download_ids[row].ids.first().cloned();
                entries.push_mut(entry)
            }
        };
        entry.gradebook_row = Some(row);
        entry.identity.merge(identity.clone());
        name.inspect(|&name| entry.full_name.clone_from(name));
    }
}

struct RowFinder<'a> {
    rows: &'a [Identity],
    resolver: Resolver,
    /// Set if the export has a column of the ids that the download has.
    download_ids: Option<Resolver>,
    platform: Option<Platform>,
}

impl RowFinder<'_> {
    fn find_row(&self, entry: &RosterEntry) -> Option<(usize, Evidence)> {
        let Student { name, id, email } = &entry.student;
        let id = id.as_ref()?;
        let by_id = |row| (row, Evidence::Id);
        if let Some(gradebook_id) = &entry.settings.gradebook_id {
            return self.resolve_gradebook_id(&gradebook_id.0).map(by_id);
        }
        let names_agree = |&row: &usize| {
            let row_names = &self.rows[row].names;
            let agrees = |name: &String| agrees_with_any(name, row_names);
            row_names.is_empty() || name == id || entry.identity.names.iter().any(agrees)
        };
        if let Some(download_ids) = &self.download_ids {
            // Canvas gives a group's work the id of a member. Moodle gives it the group's own id.
            let is_nameless = is_anonymous(name)
                || self.platform == Some(Platform::Canvas) && is_group_name(name);
            let row = download_ids.resolve_id(id).to_index();
            return row.filter(|row| is_nameless || names_agree(row)).map(by_id);
        }
        let is_public_id = self.platform.is_none_or(Platform::has_public_ids);
        let by_email = email.as_ref().and_then(|email| self.resolver.resolve_id(email).to_index());
        let by_public_id = self.resolver.resolve_id(id).to_index().filter(|_| is_public_id);
        if let Some(row) = by_email.or(by_public_id.filter(names_agree)) {
            return Some(by_id(row));
        }
        let Resolution::One(row, precision) = self.resolver.resolve_name(name) else { return None };
        // A row with another email address is a namesake's.
        let has_email = self.rows[row].ids.iter().any(|id| id.contains('@'));
        (email.is_none() || !has_email).then_some((row, Evidence::Name(precision)))
    }

    /// The download's kind of id takes precedence, since it may equal an id of another kind.
    fn resolve_gradebook_id(&self, id: &str) -> Option<usize> {
        let by_download_id =
            self.download_ids.as_ref().and_then(|ids| ids.resolve_id(id).to_index());
        by_download_id.or_else(|| self.resolver.resolve(id).to_index())
    }
}
