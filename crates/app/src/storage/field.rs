//! A stored value that may be missing or damaged, and so costs no more than itself.

use std::cell::Cell;

use serde_json::Value;

/// Each way of reading it gives `None` if it is absent, `null` or of no use, and notes the last.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub value: &'a Value,
    pub has_lost_some: &'a Cell<bool>,
}

impl<'a> Field<'a> {
    pub fn at(self, name: &str) -> Self {
        Self { value: &self.value[name], ..self }
    }

    pub fn is_missing(self) -> bool {
        self.value.is_null()
    }

    /// The value as `convert` understands it.
    pub fn read<T>(self, convert: impl FnOnce(Self) -> Option<T>) -> Option<T> {
        if self.is_missing() {
            return None;
        }
        let value = convert(self);
        self.has_lost_some.update(|lost| lost || value.is_none());
        value
    }

    pub fn object(self) -> Option<Self> {
        self.read(|field| field.value.is_object().then_some(field))
    }

    pub fn text(self) -> Option<&'a str> {
        self.read(|field| field.value.as_str())
    }

    /// It is false unless it says otherwise.
    pub fn flag(self) -> bool {
        self.read(|field| field.value.as_bool()).unwrap_or_default()
    }

    pub fn number<T: TryFrom<u64>>(self) -> Option<T> {
        self.read(|field| field.value.as_u64()?.try_into().ok())
    }

    /// A row, a column or a side.
    pub fn coordinate(self) -> Option<i32> {
        self.number::<u8>().map(i32::from)
    }

    pub fn items(self) -> impl Iterator<Item = Self> {
        let items = self.read(|field| field.value.as_array());
        items.into_iter().flatten().map(move |value| Self { value, ..self })
    }

    /// A list of just so many coordinates.
    pub fn coordinates<const N: usize>(self) -> Option<[i32; N]> {
        self.read(|list| {
            list.items().map(Self::coordinate).collect::<Option<Vec<_>>>()?.try_into().ok()
        })
    }

    /// The items of a list that can be used.
    pub fn all<T>(self, convert: fn(Self) -> Option<T>) -> Vec<T> {
        self.items().filter_map(|item| item.read(convert)).collect()
    }
}
