//! Long work in short turns, so that the page answers in between.

use js_sys::Promise;
use web_sys::MessageChannel;

use crate::dom;

/// Milliseconds of work between chances to paint.
pub const FRAME: f64 = 12.0;

/// Calls `work` until it has no more to do or the time is up. True if there is more.
pub fn run(milliseconds: f64, mut work: impl FnMut() -> bool) -> bool {
    let deadline = dom::now() + milliseconds;
    while work() {
        if dom::now() >= deadline {
            return true;
        }
    }
    false
}

/// Lets the browser take input and paint. A message, unlike a timer, comes with no added delay.
pub async fn pause() {
    let Ok(channel) = MessageChannel::new() else { return };
    let delivered = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    let _ = channel.port2().post_message(&0.into());
    let _ = dom::settled(Ok(delivered)).await;
    channel.port1().close();
}
