//! Algorithm X: exactly one option covers a given item, so try each that could.

pub fn count_covers(items: usize, options: &[Vec<usize>]) -> u64 {
    let options: Vec<&[usize]> = options.iter().map(Vec::as_slice).collect();
    count(&options, &mut vec![false; items])
}

/// `options` are those that have no covered item.
fn count(options: &[&[usize]], covered: &mut [bool]) -> u64 {
    let Some(item) = scarcest_item(options, covered) else {
        return 1;
    };
    let mut covers = 0;
    for option in options.iter().filter(|option| option.contains(&item)) {
        // Choose.
        mark(covered, option, true);
        // Explore.
        let mut fitting = options.to_vec();
        fitting.retain(|other| other.iter().all(|&item| !covered[item]));
        covers += count(&fitting, covered);
        // Un-choose.
        mark(covered, option, false);
    }
    covers
}

/// The uncovered item with the fewest options. If it has none, the branch ends here.
fn scarcest_item(options: &[&[usize]], covered: &[bool]) -> Option<usize> {
    let mut offers = vec![0_usize; covered.len()];
    for &item in options.iter().copied().flatten() {
        offers[item] += 1;
    }
    (0..covered.len()).filter(|&item| !covered[item]).min_by_key(|&item| offers[item])
}

fn mark(covered: &mut [bool], option: &[usize], is_covered: bool) {
    for &item in option {
        covered[item] = is_covered;
    }
}
