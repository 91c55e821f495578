//! The teaching solution, narrated: each branch's bound is set against the best load so far.

use kata_trace::{Look, Picture, Recorder, full_tree};

type Input = (Vec<(u64, u64)>, u64);

pub fn examples() -> Vec<Input> {
    vec![
        (vec![(6, 9), (5, 7), (5, 6)], 10),
        (vec![(4, 5), (2, 6), (7, 12), (3, 3), (5, 9)], 12),
        (vec![(9, 11), (4, 7), (6, 5), (8, 13), (3, 2), (7, 10), (5, 9), (2, 1)], 22),
    ]
}

pub fn narrate(recorder: &mut Recorder, (items, capacity): Input) -> Vec<usize> {
    let picture = Picture::rows()
        .row("weight", items.iter().map(|item| item.0))
        .row("value", items.iter().map(|item| item.1))
        .empty_row("load");
    recorder.begin(format!("{} items in {capacity}", items.len()), picture);
    recorder.brute_force(full_tree(2, items.len()), "take or leave every item");
    let mut order: Vec<usize> = (0..items.len()).collect();
    order.sort_by(|&i, &j| (items[j].1 * items[i].0).cmp(&(items[i].1 * items[j].0)));
    recorder.note(format!("by value per weight, the order is {order:?}"));
    let mut search = Search { items, load: Vec::new(), best: Vec::new(), best_value: 0 };
    search.pack(recorder, &order, capacity, 0);
    if search.best.is_empty() {
        recorder.solution("[], worth 0: nothing of value fits");
    }
    search.best
}

struct Search {
    items: Vec<(u64, u64)>,
    load: Vec<usize>,
    best: Vec<usize>,
    best_value: u64,
}

impl Search {
    fn pack(&mut self, recorder: &mut Recorder, undecided: &[usize], room: u64, packed: u64) {
        recorder.call(
            format!("pack({undecided:?}, room = {room}, packed = {packed})"),
            |recorder| {
                if packed > self.best_value {
                    self.best_value = packed;
                    self.best.clone_from(&self.load);
                    recorder.solution(format!("{:?}, worth {packed}: the best so far", self.load));
                    recorder.watch("best value", packed);
                }
                let Some((&index, rest)) = undecided.split_first() else { return };
                let (bound, best) = (packed + self.bound(undecided, room), self.best_value);
                if bound <= best {
                    recorder
                        .prune(format!("at most {bound} from here, which does not beat {best}"));
                    return;
                }
                let (weight, value) = self.items[index];
                let cells = [("weight", index), ("value", index)];
                recorder.attempt(format!("take {index}")).at(cells);
                if weight <= room {
                    recorder.valid().place().push("load", index);
                    recorder.look(cells[0], Look::Chosen).look(cells[1], Look::Chosen);
                    self.load.push(index);
                    self.pack(recorder, rest, room - weight, packed + value);
                    self.load.pop();
                    recorder.backtrack();
                } else {
                    recorder.conflict(format!("weighs {weight}, and the room left is {room}"));
                }
                recorder.choose(format!("leave {index}")).at(cells);
                recorder.look(cells[0], Look::Dim).look(cells[1], Look::Dim);
                self.pack(recorder, rest, room, packed);
                recorder.backtrack();
            },
        );
    }

    fn bound(&self, undecided: &[usize], mut room: u64) -> u64 {
        let share = |&index: &usize| {
            let (weight, value) = self.items[index];
            let fitting = weight.min(room);
            room -= fitting;
            value * fitting / weight
        };
        undecided.iter().map(share).sum()
    }
}
