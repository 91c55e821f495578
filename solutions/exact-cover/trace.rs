//! The teaching solution, narrated on a table with a row for each option and a column for each item.

use kata_trace::{Look, Picture, Recorder, full_tree};

type Puzzle = (usize, Vec<Vec<usize>>);

pub fn examples() -> Vec<Puzzle> {
    let dominoes = |cols: usize| {
        let upright = (0..cols).map(|col| vec![2 * col, 2 * col + 1]);
        let flat = (0..2 * cols - 2).map(|square| vec![square, square + 2]);
        (2 * cols, flat.chain(upright).collect())
    };
    let all_overlap = (3, vec![vec![0, 1], vec![1, 2], vec![0, 2]]);
    let two_covers = (4, vec![vec![0, 1], vec![2, 3], vec![1, 2], vec![0], vec![3]]);
    vec![all_overlap, two_covers, dominoes(3), dominoes(4)]
}

pub fn narrate(recorder: &mut Recorder, (items, options): Puzzle) -> u64 {
    let row = |option: &Vec<usize>| -> Vec<&str> {
        (0..items).map(|item| if option.contains(&item) { "●" } else { "" }).collect()
    };
    let table =
        if options.is_empty() { Picture::rows() } else { Picture::grid(options.iter().map(row)) };
    let picture = table
        .row("items", 0..items)
        .caption(
            "Each row is an option, and each column an item. A dot means that it covers the item.",
        )
        .meaning(Look::Chosen, "chosen option, covered item")
        .meaning(Look::Dim, "option that overlaps a chosen one");
    recorder.begin(format!("{items} items"), picture);
    recorder.brute_force(full_tree(2, options.len()), "take or leave every option");
    let all: Vec<usize> = (0..options.len()).collect();
    count(recorder, &options, &Vec::from_iter(0..items), &all, &mut Vec::new())
}

fn count(
    recorder: &mut Recorder,
    options: &[Vec<usize>],
    uncovered: &[usize],
    fitting: &[usize],
    chosen: &mut Vec<String>,
) -> u64 {
    recorder.call(format!("count(uncovered = {uncovered:?})"), |recorder| {
        let offers =
            |item: usize| fitting.iter().copied().filter(move |&row| options[row].contains(&item));
        let cells = |row: usize| options[row].iter().map(move |&item| (row, item));
        let Some(&item) = uncovered.iter().min_by_key(|&&item| offers(item).count()) else {
            recorder.solution(chosen.join(" "));
            return 1;
        };
        match offers(item).count() {
            0 => {
                recorder.prune(format!("item {item} has no option left")).against([("items", item)])
            }
            left => recorder
                .note(format!("item {item} has the fewest options: {left}"))
                .at([("items", item)]),
        };
        let mut covers = 0;
        for row in offers(item) {
            let is_spared = |item: &usize| !options[row].contains(item);
            let (kept, dropped): (Vec<usize>, Vec<usize>) =
                fitting.iter().partition(|&&other| options[other].iter().all(is_spared));
            let label = format!("{:?}", options[row]).replace(' ', "");
            recorder.choose(&label).at(cells(row));
            for cell in dropped.into_iter().flat_map(cells) {
                let (dot, look) =
                    if cell.0 == row { ("●", Look::Chosen) } else { ("○", Look::Dim) };
                recorder.draw(cell, dot, look);
            }
            for &item in &options[row] {
                recorder.look(("items", item), Look::Chosen);
            }
            chosen.push(label);
            let rest: Vec<usize> = uncovered.iter().copied().filter(is_spared).collect();
            covers += count(recorder, options, &rest, &kept, chosen);
            chosen.pop();
            recorder.backtrack();
        }
        covers
    })
}
