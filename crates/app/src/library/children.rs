//! Who plays, and what each child drives.

use strum::VariantArray;

use super::Library;
use super::child_records::Profile;
use super::record::{Item, Key};
use crate::common::{Child, Prize};

/// Finishing so many puzzles of the paths earns a vehicle.
const PUZZLES_A_PRIZE: usize = 5;

impl Library {
    fn profile(&self, child: Child) -> Profile {
        let usual = Profile { is_listed: child == Child::default(), vehicle: None };
        self.profiles.get(&child).map_or(usual, |record| record.value)
    }

    fn put_profile(&mut self, child: Child, profile: Profile) {
        let time = self.clock.next_time();
        self.insert(Item::Profile(child, time, profile));
        self.unsaved.insert(Key::Profile(child));
    }

    /// There is always one.
    pub fn children(&self) -> Vec<Child> {
        let all = Child::VARIANTS.iter().copied();
        let listed = Vec::from_iter(all.filter(|&child| self.profile(child).is_listed));
        if listed.is_empty() { vec![Child::default()] } else { listed }
    }

    /// Whose turn it is in this tab.
    pub fn child(&self) -> Child {
        let children = self.children();
        if children.contains(&self.desk.child) { self.desk.child } else { children[0] }
    }

    pub fn choose_child(&mut self, child: Child) {
        self.desk.child = child;
    }

    /// The last child cannot be taken off the list.
    pub fn toggle_child(&mut self, child: Child) {
        let (children, present) = (self.children(), self.child());
        if children != [child] {
            let is_listed = !children.contains(&child);
            self.put_profile(child, Profile { is_listed, ..self.profile(child) });
            self.choose_child(present);
        }
    }

    fn puzzles_finished(&self, child: Child) -> usize {
        let own = self.awards.iter().filter(|award| award.child == child);
        let mut puzzles = Vec::from_iter(own.map(|award| (award.toy, award.index)));
        puzzles.dedup();
        puzzles.len()
    }

    /// The garage follows from the stars, so no merge can lose a vehicle.
    pub fn garage(&self, child: Child) -> &'static [Prize] {
        let earned = self.puzzles_finished(child) / PUZZLES_A_PRIZE;
        &Prize::VARIANTS[..earned.min(Prize::VARIANTS.len())]
    }

    /// The next vehicle, and how many more puzzles will earn it.
    pub fn next_prize(&self, child: Child) -> Option<(Prize, usize)> {
        let prize = *Prize::VARIANTS.get(self.garage(child).len())?;
        Some((prize, PUZZLES_A_PRIZE - self.puzzles_finished(child) % PUZZLES_A_PRIZE))
    }

    pub fn vehicle(&self, child: Child) -> Option<Prize> {
        self.profile(child).vehicle
    }

    /// With `None`, the child drives the toy's own car.
    pub fn drive(&mut self, vehicle: Option<Prize>) {
        let child = self.child();
        if vehicle.is_none_or(|it| self.garage(child).contains(&it)) {
            self.put_profile(child, Profile { vehicle, is_listed: true });
        }
    }
}
