//! Watches a toy through a camera, with about one look a frame. `docs/camera.md` gives the method.

mod advice;
mod beliefs;
mod follow;
mod likeness;
mod lock;
mod numbers;
mod scan;

use follow::{Follower, Verdict};
pub use likeness::find_tiles_again;
use lock::Lock;
use scan::Scanner;
use unjam_core::{Finding, FrameReport, Layout};

use crate::picture::Picture;
use crate::quad::Quad;
use crate::reader::Reader;

/// It keeps no frame.
#[derive(Default)]
pub struct Tracker {
    lock: Lock,
    scanner: Scanner,
    follower: Option<Follower>,
    /// This was last read, with the lock's corners in its order.
    read: Option<Layout>,
    atlas: Option<Picture>,
}

impl Tracker {
    /// Picture tiles are followed by their faces, which are on this atlas.
    pub fn show_atlas(&mut self, atlas: Option<Picture>) {
        self.atlas = atlas;
    }

    pub fn atlas(&self) -> Option<&Picture> {
        self.atlas.as_ref()
    }

    /// `believed` is the toy as the page now has it. With none, the tracker reads a new board.
    pub fn see(
        &mut self,
        reader: &Reader,
        frame: &Picture,
        believed: Option<&Layout>,
    ) -> FrameReport {
        if self.follower.as_ref().map(Follower::layout) != believed {
            let (earlier, read) = (self.follower.take(), self.read.take());
            self.follower = believed.and_then(|layout| Follower::new(layout, earlier, read));
        }
        self.lock.look(&reader.network, frame);
        let finding = self.find(reader, frame);
        if let Finding::Read { reading, .. } = &finding {
            self.read = Some(reading.layout.clone());
        } else if self.lock.is_fresh() {
            self.read = None;
        }
        let is_placed = self.follower.as_ref().is_none_or(Follower::knows_which_way_up);
        let size = believed.map(|layout| layout.size).or_else(|| self.lock.likeliest_size());
        FrameReport {
            corners: self.lock.grid().filter(|_| is_placed).map(Into::into),
            finding,
            advice: advice::for_frame(frame, self.lock.grid().zip(size)),
        }
    }

    /// The grid's corners, in the order of the layout that was last read.
    pub fn grid(&self) -> Option<Quad> {
        self.lock.grid()
    }

    fn find(&mut self, reader: &Reader, frame: &Picture) -> Finding {
        if self.lock.clear_inferences().is_empty() || self.lock.is_fresh() {
            self.scanner.interrupt();
            if let Some(follower) = &mut self.follower {
                follower.interrupt(self.lock.is_fresh());
            }
        }
        if self.lock.clear_inferences().is_empty() {
            return match self.lock.grid() {
                None => Finding::NoToy,
                Some(_) if self.lock.is_covered() => Finding::Covered,
                Some(_) => Finding::Unsure,
            };
        }
        let Some(follower) = &mut self.follower else {
            return self.scanner.see(reader, frame, &mut self.lock, true);
        };
        match follower.see(reader, frame, self.atlas.as_ref(), &mut self.lock) {
            Verdict::Found(finding) => {
                self.lock.confirm();
                self.scanner = Scanner::default();
                finding
            }
            Verdict::Contradicted if follower.is_picture() => {
                // A new picture would have to be put together first, so none is read.
                if !self.lock.is_confirmed() {
                    self.lock.release();
                }
                Finding::Unsure
            }
            Verdict::Contradicted => self.scanner.see(reader, frame, &mut self.lock, false),
        }
    }
}
