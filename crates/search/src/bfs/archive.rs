//! The layers that the search has left behind, at 12 bits a position.
//!
//! Each is a Bloom filter. It knows every position of its layer, and wrongly claims about one in a
//! hundred others. That is enough to find the way back, since a wrong claim leads nowhere.

use std::ops::Range;

use crate::key::Key;
use crate::pages::{OutOfMemory, Pages};

const BITS_A_POSITION: usize = 12;
const BITS_SET: u32 = 5;

#[derive(Default)]
pub struct Archive {
    words: Pages<u64>,
    /// Each layer's words.
    layers: Vec<Range<usize>>,
}

impl Archive {
    pub fn layers(&self) -> usize {
        self.layers.len()
    }

    pub fn bytes(&self) -> usize {
        self.words.bytes()
    }

    pub fn bytes_for(positions: usize) -> usize {
        (positions / 64 + 1) * BITS_A_POSITION * size_of::<u64>()
    }

    pub fn begin_layer(&mut self, positions: usize) -> Result<(), OutOfMemory> {
        let start = self.layers.last().map_or(0, |last| last.end);
        let end = start + Self::bytes_for(positions) / size_of::<u64>();
        self.layers.push(start..end);
        self.words.grow_to(end)
    }

    /// Adds to the last layer.
    pub fn extend<K: Key>(&mut self, keys: &[K]) {
        for &key in keys {
            let (word, bits) = self.locate(key, self.layers.len() - 1);
            self.words[word] |= bits;
        }
    }

    pub fn may_hold(&self, key: impl Key, layer: usize) -> bool {
        let (word, bits) = self.locate(key, layer);
        self.words[word] & bits == bits
    }

    /// A key's bits all lie in one word, so that it costs one cache miss.
    #[inline(always)]
    fn locate(&self, key: impl Key, layer: usize) -> (usize, u64) {
        let (words, hash) = (&self.layers[layer], key.hash());
        let word = words.start + (((hash >> 32) * words.len() as u64) >> 32) as usize;
        let other = hash.hash();
        (word, (0..BITS_SET).fold(0, |bits, index| bits | 1 << (other >> (58 - 6 * index) & 63)))
    }
}
