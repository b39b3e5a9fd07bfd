//! Keeps the device's store of atlases in line with the library.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use unjam_core::AtlasId;
use unjam_worker::Pending;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AtlasStoreFailed;

/// Where the pictures that pieces wear are kept. The page also holds every picture that it has had
/// for as long as it lives, so an Undo can always bring back a board with its faces.
pub trait AtlasStore {
    /// Shows those of these atlases that the store has, and stores those that the page has.
    /// With `removes_others`, the store then keeps no other.
    fn keep(
        &self,
        atlases: Vec<AtlasId>,
        removes_others: bool,
    ) -> Pending<Result<(), AtlasStoreFailed>>;
    /// Whether the page has this picture to show.
    fn is_shown(&self, atlas: AtlasId) -> bool;
}

/// How the store stands, once it has done what was asked of it.
pub struct FacesReport {
    pub missing: BTreeSet<AtlasId>,
    pub has_failed: bool,
}

pub struct Faces {
    store: Rc<dyn AtlasStore>,
    /// The atlases that were last asked for, and whether all records were stored then.
    asked: Option<(BTreeSet<AtlasId>, bool)>,
    request: Option<Pending<Result<(), AtlasStoreFailed>>>,
}

impl Faces {
    pub fn new(store: Rc<dyn AtlasStore>) -> Self {
        Self { store, asked: None, request: None }
    }

    /// While some records are not stored, older ones that are may still name other atlases, and so
    /// none is removed.
    pub fn follow(&mut self, atlases: BTreeSet<AtlasId>, is_all_stored: bool) {
        let wanted = (atlases, is_all_stored);
        if self.asked.as_ref() != Some(&wanted) {
            self.request = Some(self.store.keep(wanted.0.iter().copied().collect(), is_all_stored));
            self.asked = Some(wanted);
        }
    }

    /// Makes the next `follow` ask even for the same atlases, as a backup may have brought some.
    pub fn ask_again(&mut self) {
        self.asked = None;
    }

    pub fn poll(&mut self, waker: &Waker) -> Option<FacesReport> {
        let polled = self.request.as_mut()?.as_mut().poll(&mut Context::from_waker(waker));
        let Poll::Ready(result) = polled else { return None };
        self.request = None;
        let asked = self.asked.iter().flat_map(|(atlases, _)| atlases);
        let missing = asked.copied().filter(|&atlas| !self.store.is_shown(atlas)).collect();
        let has_any = self.asked.as_ref().is_some_and(|(atlases, _)| !atlases.is_empty());
        Some(FacesReport { missing, has_failed: result.is_err() && has_any })
    }
}
