//! Looks for any solution of a crowded board. Ever wider beams find a short one if they find one at all.
//! Where they do not, the best-first search takes over. Either's way is then shortened.

use std::rc::Rc;

use super::beam::{Beam, Disorder};
use super::guided::{Guided, Wearying};
use super::plan::ShapePlan;
use super::shapes::Shapes;
use super::simpler::{self, Simplified, Simplifying};
use super::slider::{Slider, is_slider};
use crate::Count;
use crate::best_first::BestFirst;
use crate::key::{Bitboard, Key};
use crate::packing::Packing;
use crate::running::{End, Running, Shifts};
use crate::state_graph::Explorable;

/// Each beam's width, and the most moves that it looks for.
const BEAMS: [(usize, usize); 3] = [(500, 400), (4_000, 400), (16_000, 220)];
const SLIDER_BEAMS: [(usize, usize); 4] =
    [(200, 2_000), (2_000, 2_000), (10_000, 500), (40_000, 150)];

pub struct AnyWay<B, K> {
    plan: ShapePlan,
    shapes: Shapes<B, K>,
    guided: Option<Rc<Guided<B, K>>>,
    count: Count,
    budget: usize,
    stage: Stage<B, K>,
    beams: std::slice::Iter<'static, (usize, usize)>,
    best: Option<Vec<K>>,
}

enum Stage<B, K> {
    Simplifying(Box<Simplifying<B, K>>),
    Beam(Box<Beam<K>>),
    BestFirst(BestFirst<K>),
}

impl<B: Bitboard, K: Key> AnyWay<B, K> {
    pub fn new(plan: &ShapePlan, count: Count, budget: usize) -> Self {
        let mut plan = plan.clone();
        simpler::sort_classes(&mut plan);
        let stage = Stage::Simplifying(Box::new(Simplifying::new(&plan, budget / 4)));
        let (shapes, beams) = (Shapes::new(&plan), BEAMS.iter());
        let mut any_way =
            Self { plan, shapes, guided: None, count, budget, stage, beams, best: None };
        if is_slider(&any_way.plan) {
            any_way.beams = SLIDER_BEAMS.iter();
            any_way.stage = any_way.next_stage();
        }
        any_way
    }

    fn next_stage(&mut self) -> Stage<B, K> {
        let budget = self.budget.saturating_sub(self.guide_bytes());
        let disorder: Option<Box<dyn Disorder<K>>> = match &self.guided {
            Some(guided) => Some(Box::new(Wearying::new(guided))),
            None => is_slider(&self.plan).then(|| Box::new(Slider::<B, K>::new(&self.plan)) as _),
        };
        if let Some((&(width, most_moves), disorder)) = self.beams.next().zip(disorder) {
            let to_beat =
                self.best.as_ref().map_or(most_moves, |keys| most_moves.min(keys.len() - 1));
            let beam = Beam::new(self.shapes.start(), width, to_beat, disorder, budget);
            return Stage::Beam(Box::new(beam));
        }
        let graph: Rc<dyn Explorable<K>> = match self.guided.clone() {
            Some(guided) => guided,
            None => Rc::new(Shapes::<B, K>::new(&self.plan)),
        };
        Stage::BestFirst(match &self.best {
            Some(keys) => BestFirst::shortening(graph, keys, self.count, budget),
            None => BestFirst::new(graph, self.count, budget),
        })
    }

    fn guide_bytes(&self) -> usize {
        self.guided.as_ref().map_or(0, |guided| guided.distances.bytes())
    }
}

impl<B: Bitboard, K: Key> Running for AnyWay<B, K> {
    fn advance(&mut self) -> Option<End> {
        match &mut self.stage {
            Stage::Simplifying(simplifying) => {
                let Simplified::Solved(distances) = simplifying.advance(&self.plan)? else {
                    return Some(End::Unsolvable);
                };
                let guided =
                    |distances| Rc::new(Guided { shapes: Shapes::new(&self.plan), distances });
                self.guided = distances.map(guided);
            }
            Stage::Beam(beam) => self.best = beam.advance(&self.shapes)?.or(self.best.take()),
            Stage::BestFirst(best_first) => return best_first.advance(),
        }
        self.stage = self.next_stage();
        None
    }

    fn states(&self) -> usize {
        if let Stage::BestFirst(best_first) = &self.stage { best_first.states() } else { 0 }
    }

    fn memory(&self) -> usize {
        self.guide_bytes()
            + match &self.stage {
                Stage::Simplifying(simplifying) => simplifying.memory(),
                Stage::Beam(beam) => beam.memory(),
                Stage::BestFirst(best_first) => best_first.memory(),
            }
    }

    /// A slider's first beams leave little to gain.
    fn is_shortening(&self) -> bool {
        let has_found = matches!(&self.stage, Stage::BestFirst(it) if it.is_shortening());
        self.guided.is_some() && (has_found || self.best.is_some())
    }

    fn best_so_far(&self) -> Option<Shifts> {
        match &self.stage {
            Stage::BestFirst(best_first) => best_first.best_so_far(),
            _ => self.best.as_ref().map(|keys| self.shapes.shifts(keys)),
        }
    }
}
