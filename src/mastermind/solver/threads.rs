//! Shares work among threads. A crate for this would break the budget for a player's build.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// Does `work` on each item, and returns the results in order. A free thread takes the next item.
pub fn share_out<T: Sync, R: Send>(
    threads: usize,
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let mut results = Vec::new();
        loop {
            let place = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(place) else { return results };
            results.push((place, work(item)));
        }
    };
    let mut results = thread::scope(|scope| {
        let mut helpers = Vec::new();
        for _ in 1..threads.min(items.len()) {
            // If the system refuses a thread, the others do its share.
            if let Ok(helper) = thread::Builder::new().spawn_scoped(scope, take_turns) {
                helpers.push(helper);
            }
        }
        let mut results = take_turns();
        for helper in helpers {
            results.extend(helper.join().expect("the work does not panic"));
        }
        results
    });
    results.sort_by_key(|&(place, _)| place);
    results.into_iter().map(|(_, result)| result).collect()
}
