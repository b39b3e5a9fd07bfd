//! Answers many lines on every core, and gives the answers in the lines' order as soon as each is due.

use std::io;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

/// So many lines may be under way or answered early, which bounds the memory.
const MOST_AHEAD: usize = 512;

/// The lines are read on a thread of their own, so that an answer never waits for the next line to be
/// typed. That thread is left behind if the caller stops early.
pub fn in_order<T: Send + 'static>(
    lines: impl Iterator<Item = (usize, io::Result<String>)> + Send + 'static,
    answer: impl Fn(usize, io::Result<String>) -> T + Copy + Send + 'static,
) -> impl Iterator<Item = T> {
    let (queue, due) = sync_channel::<Receiver<T>>(MOST_AHEAD);
    thread::spawn(move || {
        for (line, text) in lines {
            let (sender, receiver) = sync_channel(1);
            rayon::spawn_fifo(move || _ = sender.send(answer(line, text)));
            if queue.send(receiver).is_err() {
                break;
            }
        }
    });
    due.into_iter().filter_map(|receiver| receiver.recv().ok())
}
