//! Resolves the submitters that have only a name: a plain directory's entries, and `--student`.

use std::collections::BTreeMap;

use super::entry::RosterEntry;
use crate::identity::{Precision, Resolution, Resolver};

/// Merges each entry that has only a name into the one person whom that name resolves to: first
/// among those with an id or a gradebook row, and then among each other. The rest stay as they are.
pub fn merge_named_entries(entries: &mut [RosterEntry]) {
    let (mut named, known): (Vec<usize>, Vec<usize>) =
        (0..entries.len()).partition(|&index| entries[index].has_only_name());
    let resolver = Resolver::from_iter(known.iter().map(|&index| &entries[index].identity));
    let mut claims: BTreeMap<usize, Vec<(usize, bool)>> = BTreeMap::new();
    for &index in &named {
        let RosterEntry { student, settings, .. } = &entries[index];
        let query = settings.gradebook_id.as_ref().map_or(&student.name, |id| &id.0);
        if let Resolution::One(position, precision) = resolver.resolve(query) {
            claims.entry(known[position]).or_default().push((index, precision == Precision::Exact));
        }
    }
    for (target, claims) in claims {
        // Two names in one download are two people, unless both are exactly this one's.
        let has_rival = |index: usize| {
            let mut others = claims.iter().filter(|(other, _)| *other != index);
            others.any(|&(other, _)| entries[index].shares_import_with(&entries[other]))
        };
        let decisions =
            claims.iter().map(|&(index, is_exact)| (index, is_exact || !has_rival(index)));
        for (index, is_accepted) in Vec::from_iter(decisions) {
            entries[index].has_rival = !is_accepted;
            if is_accepted {
                merge_entry(entries, index, target);
            }
        }
    }

    named.retain(|&index| entries[index].merged_into.is_none());
    let (mut resolver, mut distinct) = (Resolver::default(), Vec::new());
    for index in named {
        let entry = &entries[index];
        let target = resolver.resolve_name(&entry.student.name).to_index();
        match target.map(|position| distinct[position]) {
            Some(target)
                if !entry.settings.distinct && !entry.shares_import_with(&entries[target]) =>
            {
                merge_entry(entries, index, target)
            }
            _ => {
                resolver.insert(&entry.identity);
                distinct.push(index);
            }
        }
    }
}

fn merge_entry(entries: &mut [RosterEntry], index: usize, target: usize) {
    let [entry, target_entry] =
        entries.get_disjoint_mut([index, target]).expect("no entry resolves to itself");
    target_entry.absorb(entry);
    entry.merged_into = Some(target);
}
