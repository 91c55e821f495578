//! Algorithm X on linked lists. A node that is unlinked keeps its own links, so it knows the way back.

use std::ops::Range;

pub fn count_covers(items: usize, options: &[Vec<usize>]) -> u64 {
    Links::new(items, options).count()
}

/// One item of one option, in the ring of all that item's nodes. Links are indices.
#[derive(Clone, Copy)]
struct Node {
    up: u32,
    down: u32,
    item: u32,
    option: u32,
}

struct Links {
    /// The head of each item's ring, and then the nodes of each option side by side.
    nodes: Vec<Node>,
    /// Where each option's nodes are.
    options: Vec<Range<usize>>,
    /// The number of options in each item's ring.
    offers: Vec<u32>,
    /// The ring of uncovered items. Its head comes after the last item.
    left: Vec<usize>,
    right: Vec<usize>,
}

impl Links {
    fn new(items: usize, options: &[Vec<usize>]) -> Self {
        let head = |item| Node { up: item, down: item, item, option: u32::MAX };
        let mut links = Self {
            nodes: (0..items as u32).map(head).collect(),
            options: Vec::new(),
            offers: vec![0; items],
            left: (0..=items).map(|item| (item + items) % (items + 1)).collect(),
            right: (0..=items).map(|item| (item + 1) % (items + 1)).collect(),
        };
        for (option, members) in (0..).zip(options) {
            let start = links.nodes.len();
            for &item in members {
                let (up, head) = (links.nodes[item].up, item as u32);
                links.nodes.push(Node { up, down: head, item: head, option });
                links.relink(links.nodes.len() - 1);
            }
            links.options.push(start..links.nodes.len());
        }
        links
    }

    fn count(&mut self) -> u64 {
        let Some(item) = self.scarcest_item() else {
            return 1;
        };
        if self.offers[item] == 0 {
            return 0;
        }
        let mut covers = 0;
        self.cover(item);
        let mut node = self.nodes[item].down as usize;
        while node != item {
            // Choose.
            self.siblings(node).for_each(|other| self.cover(self.nodes[other].item as usize));
            // Explore.
            covers += self.count();
            // Un-choose, in the opposite order.
            self.siblings(node)
                .rev()
                .for_each(|other| self.uncover(self.nodes[other].item as usize));
            node = self.nodes[node].down as usize;
        }
        self.uncover(item);
        covers
    }

    fn scarcest_item(&self) -> Option<usize> {
        let head = self.offers.len();
        let ring = std::iter::successors(Some(self.right[head]), |&item| Some(self.right[item]));
        ring.take_while(|&item| item != head).min_by_key(|&item| self.offers[item])
    }

    /// Takes out an item, and takes its options out of the rings of all other items.
    fn cover(&mut self, item: usize) {
        let (left, right) = (self.left[item], self.right[item]);
        (self.right[left], self.left[right]) = (right, left);
        let mut node = self.nodes[item].down as usize;
        while node != item {
            self.siblings(node).for_each(|other| self.unlink(other));
            node = self.nodes[node].down as usize;
        }
    }

    fn uncover(&mut self, item: usize) {
        let mut node = self.nodes[item].up as usize;
        while node != item {
            self.siblings(node).for_each(|other| self.relink(other));
            node = self.nodes[node].up as usize;
        }
        let (left, right) = (self.left[item], self.right[item]);
        (self.right[left], self.left[right]) = (item, item);
    }

    /// The other nodes of the same option.
    fn siblings(&self, node: usize) -> impl DoubleEndedIterator<Item = usize> + use<> {
        let option = &self.options[self.nodes[node].option as usize];
        // Skipping `node` by arithmetic spares a branch that the processor cannot predict.
        (option.start..option.end - 1).map(move |other| other + usize::from(other >= node))
    }

    fn unlink(&mut self, node: usize) {
        let Node { up, down, item, .. } = self.nodes[node];
        self.nodes[up as usize].down = down;
        self.nodes[down as usize].up = up;
        self.offers[item as usize] -= 1;
    }

    fn relink(&mut self, node: usize) {
        let Node { up, down, item, .. } = self.nodes[node];
        self.nodes[up as usize].down = node as u32;
        self.nodes[down as usize].up = node as u32;
        self.offers[item as usize] += 1;
    }
}
