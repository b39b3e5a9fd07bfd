//! A stored field that may be damaged, and then costs no more than itself.

use std::cell::Cell;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Field<T> {
    /// It is absent or `null`.
    #[default]
    Missing,
    Good(T),
    #[serde(skip_serializing)]
    Bad(IgnoredAny),
}

impl<T> Field<T> {
    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Missing)
    }
}

impl<T> From<Option<T>> for Field<T> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Missing, Self::Good)
    }
}

impl<T> Field<Vec<Field<T>>> {
    /// An empty list is left out.
    pub fn list(items: impl IntoIterator<Item = T>) -> Self {
        let items = Vec::from_iter(items.into_iter().map(Field::Good));
        if items.is_empty() { Self::Missing } else { Self::Good(items) }
    }
}

/// Takes fields apart, and remembers whether any was damaged.
#[derive(Default)]
pub struct Salvage {
    has_lost_some: Cell<bool>,
}

impl Salvage {
    pub fn has_lost_some(&self) -> bool {
        self.has_lost_some.get()
    }

    /// Notes a loss if the value is `None`.
    pub fn check<T>(&self, value: Option<T>) -> Option<T> {
        self.has_lost_some.update(|lost| lost || value.is_none());
        value
    }

    pub fn get<T>(&self, field: Field<T>) -> Option<T> {
        match field {
            Field::Missing => None,
            Field::Good(value) => Some(value),
            Field::Bad(_) => self.check(None),
        }
    }

    /// Gives a field that is there and that `convert` can use.
    pub fn convert<T, U>(
        &self,
        field: Field<T>,
        convert: impl FnOnce(T) -> Option<U>,
    ) -> Option<U> {
        self.check(convert(self.get(field)?))
    }

    /// The items of a list that can be used.
    pub fn all<T>(&self, list: Field<Vec<Field<T>>>) -> impl Iterator<Item = T> {
        self.get(list).into_iter().flatten().filter_map(|item| self.get(item))
    }
}
