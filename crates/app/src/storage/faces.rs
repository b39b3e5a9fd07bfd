//! Keeps the device's store of atlases in line with the library.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use unjam_core::AtlasId;
use unjam_worker::Pending;

use crate::common::Time;

/// A store that has failed is asked again at the first change after this many milliseconds.
const RETRY: Time = 500;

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
    /// The user has been told of this failure already.
    pub is_retry: bool,
}

pub struct Faces {
    store: Rc<dyn AtlasStore>,
    /// The atlases that were last asked for, and whether all records were stored then.
    asked: Option<(BTreeSet<AtlasId>, bool)>,
    request: Option<Pending<Result<(), AtlasStoreFailed>>>,
    /// When the request for those atlases last failed.
    failed: Option<Time>,
}

impl Faces {
    pub fn new(store: Rc<dyn AtlasStore>) -> Self {
        Self { store, asked: None, request: None, failed: None }
    }

    /// While some records are not stored, older ones that are may still name other atlases, and so
    /// none is removed.
    pub fn follow(&mut self, atlases: BTreeSet<AtlasId>, is_all_stored: bool, now: Time) {
        let wanted = (atlases, is_all_stored);
        if self.asked.as_ref() != Some(&wanted) {
            self.failed = None;
        } else if self.request.is_some() || self.failed.is_none_or(|time| now < time + RETRY) {
            return;
        }
        self.request = Some(self.store.keep(wanted.0.iter().copied().collect(), is_all_stored));
        self.asked = Some(wanted);
    }

    /// Makes the next `follow` ask even for the same atlases, as a backup may have brought some.
    pub fn ask_again(&mut self) {
        self.asked = None;
    }

    pub fn poll(&mut self, waker: &Waker, now: Time) -> Option<FacesReport> {
        let polled = self.request.as_mut()?.as_mut().poll(&mut Context::from_waker(waker));
        let Poll::Ready(result) = polled else { return None };
        self.request = None;
        let asked = self.asked.iter().flat_map(|(atlases, _)| atlases);
        let missing = asked.copied().filter(|&atlas| !self.store.is_shown(atlas)).collect();
        let has_any = self.asked.as_ref().is_some_and(|(atlases, _)| !atlases.is_empty());
        let has_failed = result.is_err() && has_any;
        let is_retry = std::mem::replace(&mut self.failed, has_failed.then_some(now)).is_some();
        Some(FacesReport { missing, has_failed, is_retry })
    }
}
