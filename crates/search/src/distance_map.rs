//! Every position that can be reached from one, each with its distance from the goal.

use crate::Count;
use crate::state_graph::StateGraph;
use crate::visited::{Room, Visited};

/// The distance of a position from which there is no solution.
const NEVER: u16 = u16::MAX;

/// Positions are numbered in order of discovery, from 0 for the start.
pub struct DistanceMap {
    graph: Box<dyn StateGraph>,
    visited: Visited<u64>,
    /// The neighbours of position `n` are `links[first_link[n]..first_link[n + 1]]`.
    links: Vec<u32>,
    first_link: Vec<usize>,
    distances: Vec<u16>,
}

impl DistanceMap {
    /// `None` if there are more than `most` positions.
    pub(crate) fn of(graph: Box<dyn StateGraph>, most: usize) -> Option<Self> {
        let mut map = Self {
            graph,
            visited: Visited::new(usize::MAX),
            links: Vec::new(),
            first_link: vec![0],
            distances: Vec::new(),
        };
        map.explore(most)?;
        map.measure();
        Some(map)
    }

    fn explore(&mut self, most: usize) -> Option<()> {
        self.make_room(1)?;
        self.visited.insert(self.graph.start());
        let (mut number, mut neighbours) = (0, Vec::new());
        while number < self.visited.len() {
            self.graph.neighbours(self.visited.keys[number], Count::Moves, &mut neighbours);
            self.make_room(neighbours.len())?;
            self.links.extend(neighbours.drain(..).map(|key| self.visited.insert(key) as u32));
            self.first_link.push(self.links.len());
            number += 1;
            if self.visited.len() > most {
                return None;
            }
        }
        Some(())
    }

    fn make_room(&mut self, more: usize) -> Option<()> {
        while let Room::Busy = self.visited.make_room(more).ok()? {}
        Some(())
    }

    /// A second breadth-first search, from all the goals at once.
    fn measure(&mut self) {
        let mut distances = vec![NEVER; self.positions()];
        let is_goal = |&number: &usize| self.graph.is_goal(self.visited.keys[number]);
        let mut queue: Vec<usize> = (0..self.positions()).filter(is_goal).collect();
        for &goal in &queue {
            distances[goal] = 0;
        }
        let mut next = 0;
        while let Some(&number) = queue.get(next) {
            next += 1;
            for neighbour in self.neighbours(number) {
                if distances[neighbour] == NEVER {
                    distances[neighbour] = distances[number] + 1;
                    queue.push(neighbour);
                }
            }
        }
        self.distances = distances;
    }

    fn neighbours(&self, number: usize) -> impl Iterator<Item = usize> {
        let links = &self.links[self.first_link[number]..self.first_link[number + 1]];
        links.iter().map(|&neighbour| neighbour as usize)
    }

    pub fn positions(&self) -> usize {
        self.visited.len()
    }

    /// The most moves that any position needs. `None` if they have no solution.
    pub fn farthest(&self) -> Option<usize> {
        self.distances.iter().max().filter(|&&distance| distance != NEVER).map(|&most| most.into())
    }

    /// The positions that need exactly so many moves.
    pub fn needing(&self, moves: usize) -> Vec<usize> {
        (0..self.positions())
            .filter(|&number| usize::from(self.distances[number]) == moves)
            .collect()
    }

    /// The moves from the start to a position, each as the cells that its piece leaves and reaches.
    pub fn way_to(&self, mut number: usize) -> Vec<(usize, usize)> {
        let mut way = Vec::new();
        // A position was discovered from its lowest-numbered neighbour.
        while let Some(parent) = self.neighbours(number).min().filter(|&parent| parent < number) {
            way.push(self.graph.shift(self.visited.keys[parent], self.visited.keys[number]));
            number = parent;
        }
        way.reverse();
        way
    }
}
