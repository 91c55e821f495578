//! The cases: every tiny list, random ones, and many groups that can be filled in only one way.

use kata_judge::domain::items::{all_lists, random_distinct};
use kata_judge::{Cases, Rng, Stage};

use super::Input;

const GROUP_SUM: u32 = 10_000;
/// Found by trying many lists. Few ways to deal them work, and with the largest items first those
/// come late: after 9,000 steps, 11,000 and 148,000.
const LATE_SOLUTION_INPUTS: [(&[u32], usize); 3] = [
    (&[5735, 2857, 5382, 3181, 4035, 6210, 6350, 3944, 2265, 4615, 3737, 4528, 2697, 4464], 3),
    (&[4866, 6374, 8742, 5550, 4695, 8484, 5966, 9438, 2767, 4494, 3997, 5884, 4678, 4065], 4),
    (
        &[
            7405, 2299, 4650, 5113, 3290, 2040, 3166, 3349, 3467, 4057, 4616, 5106, 2930, 837,
            5609, 6710, 5384, 2595, 4391, 6651, 3051, 7070, 4794, 1420,
        ],
        10,
    ),
];

pub fn add_all(cases: &mut Cases<Input>, rng: &mut Rng) {
    cases.add(Stage::Examples, [(vec![4, 1, 3, 2, 5], 3), (vec![3, 3, 2], 2)]);
    for items in all_lists(&[1, 2, 3], 1..=4) {
        cases.add(Stage::Small, (1..=3).map(|k| (items.clone(), k)));
    }
    // Filling a group with the first items that fit is a trap in these.
    cases.add(Stage::Small, [(vec![3, 3, 2, 2, 2, 2], 2), (vec![1, 1, 1, 2, 2, 2], 3)]);
    cases.add(Stage::Small, [(vec![5, 4, 3, 3, 3, 2], 2), (vec![7, 6, 6, 4, 4, 4, 3, 2], 3)]);
    cases.add(Stage::Small, (0..240).map(|i| generate_divisible(rng, 5 + i % 4, 2 + i / 4 % 2, 9)));
    // Here a group that is already full must be opened again.
    let reopened = [1, 2, 2, 3, 3, 5, 5, 5, 7];
    cases.add(Stage::Small, [(reopened.into(), 3), (reopened.into_iter().rev().collect(), 3)]);

    cases.add(Stage::Edges, [(vec![GROUP_SUM], 12), (vec![12], 12), (vec![GROUP_SUM; 14], 1)]);
    cases.add(
        Stage::Edges,
        [(vec![GROUP_SUM; 12], 12), (vec![1; 24], 12), (vec![GROUP_SUM; 24], 12)],
    );
    cases.add(
        Stage::Edges,
        [(vec![GROUP_SUM; 14], 2), ([&[5; 8][..], &[1; 5], &[2, 3]].concat(), 10)],
    );
    cases.add(Stage::Edges, (0..40).map(|i| generate_divisible(rng, 11 + i % 4, 2 + i % 5, 30)));

    for k in [10, 11, 12, 12, 12] {
        let solvable = generate_pairs(rng, k);
        cases.add(Stage::Speed, [solvable.clone(), make_near_miss(solvable)]);
    }
    // For a search that takes the items from the back.
    let (mut items, k) = make_near_miss(generate_pairs(rng, 12));
    items.reverse();
    cases.add(Stage::Speed, [(items, k)]);
    cases.add(Stage::Speed, LATE_SOLUTION_INPUTS.map(|(items, k)| (items.to_vec(), k)));
}

/// Random items of up to about `largest`, whose total `k` divides.
pub fn generate_divisible(rng: &mut Rng, length: usize, k: usize, largest: u32) -> Input {
    let mut items: Vec<u32> = (0..length).map(|_| rng.u32(1..=largest)).collect();
    while !(items.iter().sum::<u32>() as usize).is_multiple_of(k) {
        items[rng.usize(..length)] += 1;
    }
    (items, k)
}

/// Each group is one small item and one large one. The small ones come first, and can be grouped
/// among themselves in millions of hopeless ways.
pub fn generate_pairs(rng: &mut Rng, k: usize) -> Input {
    let small = random_distinct(rng, k, 50..=300).into_iter().map(|tenth| 10 * tenth as u32);
    let mut items: Vec<u32> = small.collect();
    let mut large: Vec<u32> = items.iter().map(|item| GROUP_SUM - item).collect();
    rng.shuffle(&mut large);
    items.extend(large);
    (items, k)
}

/// Keeps the total of [`generate_pairs`], but spoils its two smallest items, so that it fails at the very end.
pub fn make_near_miss((mut items, k): Input) -> Input {
    let mut by_size: Vec<usize> = (0..items.len()).collect();
    by_size.sort_by_key(|&index| items[index]);
    items[by_size[0]] += 1;
    items[by_size[1]] -= 1;
    (items, k)
}
