//! An array that grows a page at a time. It never copies while it grows, and a page that it frees
//! fits the next that is wanted. So its size is its peak, even in WebAssembly, which gives no memory back.

use std::ops::{Index, IndexMut, Range};

use crate::headroom;

pub const PAGE: usize = 4096;

/// The allocator had no more memory to give.
pub struct OutOfMemory;

#[derive(Default)]
pub struct Pages<T>(Vec<Box<[T; PAGE]>>);

impl<T: Copy + Default> Pages<T> {
    pub fn capacity(&self) -> usize {
        self.0.len() * PAGE
    }

    pub fn bytes(&self) -> usize {
        self.capacity() * size_of::<T>()
    }

    pub fn grow_to(&mut self, capacity: usize) -> Result<(), OutOfMemory> {
        while self.capacity() < capacity {
            let mut page = Vec::new();
            page.try_reserve_exact(PAGE).and(self.0.try_reserve(1)).map_err(|_| OutOfMemory)?;
            page.resize(PAGE, T::default());
            self.0.push(page.try_into().map_err(|_| OutOfMemory)?);
            headroom::count_taken(size_of::<[T; PAGE]>());
        }
        Ok(())
    }

    /// Up to `most` items of `range`, as far as the end of their page.
    pub fn run(&self, range: Range<usize>, most: usize) -> &[T] {
        let rest = &self.0[range.start / PAGE][range.start % PAGE..];
        &rest[..rest.len().min(range.len()).min(most)]
    }

    /// Frees the items of a range of whole pages. Later ones move down.
    pub fn drop_pages(&mut self, range: Range<usize>) {
        if !range.is_empty() {
            self.0.drain(range.start / PAGE..range.end / PAGE);
            headroom::count_freed(range.len() * size_of::<T>());
        }
    }

    /// Resets the page that starts at `start`, or adds it.
    pub fn blank_page(&mut self, start: usize) -> Result<(), OutOfMemory> {
        if let Some(page) = self.0.get_mut(start / PAGE) {
            page.fill(T::default());
        }
        self.grow_to(start + PAGE)
    }
}

impl<T> Drop for Pages<T> {
    fn drop(&mut self) {
        headroom::count_freed(self.0.len() * size_of::<[T; PAGE]>());
    }
}

impl<T> Index<usize> for Pages<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.0[index / PAGE][index % PAGE]
    }
}

impl<T> IndexMut<usize> for Pages<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.0[index / PAGE][index % PAGE]
    }
}
