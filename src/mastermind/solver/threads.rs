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
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        turns.map_while(|turn| Some((turn, work(items.get(turn)?)))).collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let helpers: Vec<_> = (1..threads.min(items.len()))
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, take_turns).ok())
            .collect();
        let mut results = take_turns();
        for helper in helpers {
            results.extend(helper.join().expect("the work does not panic"));
        }
        results
    });
    results.sort_by_key(|&(turn, _)| turn);
    results.into_iter().map(|(_, result)| result).collect()
}
