//! A parallel map that delivers its results in input order, in bounded memory.

use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::Result;

/// How many results may be queued behind one that is not ready.
const MAX_PENDING_RESULTS: usize = 256;

/// Applies `map` to `items` on `thread_count` threads, and passes each result to `consume` in the
/// order of `items`. Stops at the first error from `consume`.
pub fn map_in_order<Item, Output: Send>(
    items: impl Iterator<Item = Item> + Send,
    thread_count: usize,
    map: impl Fn(Item) -> Output + Sync,
    mut consume: impl FnMut(Output) -> Result<()>,
) -> Result<()> {
    // Each item gets a channel for its result, and the queue holds the receivers.
    let (queue_sender, queue) = mpsc::sync_channel(MAX_PENDING_RESULTS);
    let (items, map) = (&Mutex::new(items), &map);
    thread::scope(|scope| {
        for queue_sender in vec![queue_sender; thread_count.max(1)] {
            let take_next_item = move || {
                // The receiver is queued while the lock is held, which preserves the order.
                let mut items = items.lock().ok()?;
                let (item, (sender, receiver)) = (items.next()?, mpsc::channel());
                queue_sender.send(receiver).ok().map(|()| (item, sender))
            };
            scope.spawn(move || {
                while let Some((item, sender)) = take_next_item() {
                    let _ = sender.send(map(item));
                }
            });
        }
        queue.into_iter().try_for_each(|receiver| consume(receiver.recv()?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_item_keeps_its_position_and_blocks_no_other() {
        let (last_item_sender, last_item_receiver) = mpsc::channel();
        let last_item_receiver = Mutex::new(last_item_receiver);
        let map = |item| {
            match item {
                0 => last_item_receiver.lock().unwrap().recv().unwrap(),
                9 => last_item_sender.send(()).unwrap(),
                _ => {}
            }
            item
        };
        let mut results = Vec::new();
        let consume = |item| {
            results.push(item);
            Ok(())
        };
        map_in_order(0..10, 2, map, consume).unwrap();
        assert_eq!(results, (0..10).collect::<Vec<_>>());
    }

    #[test]
    fn an_error_stops_an_infinite_iterator() {
        let result = map_in_order(0.., 2, |item: u64| item, |_| anyhow::bail!("disk full"));
        assert_eq!(result.unwrap_err().to_string(), "disk full");
    }
}
