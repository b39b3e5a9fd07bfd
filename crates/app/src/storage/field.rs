//! A stored value that may be missing or damaged, and so costs no more than itself.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

#[derive(Default)]
pub enum Field<T> {
    /// It is absent, or `null`.
    #[default]
    Missing,
    Damaged,
    Present(T),
}

pub type List<T> = Field<Vec<Field<T>>>;

impl<T> Field<T> {
    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Missing)
    }
}

impl<T> From<Option<T>> for Field<T> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Missing, Self::Present)
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::Present(items.into_iter().map(Field::Present).collect())
    }
}

impl<T: Serialize> Serialize for Field<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Present(value) => value.serialize(serializer),
            Self::Missing | Self::Damaged => serializer.serialize_none(),
        }
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Field<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match Value::deserialize(deserializer)? {
            Value::Null => Self::Missing,
            value => T::deserialize(value).map_or(Self::Damaged, Self::Present),
        })
    }
}

/// Takes what can be used of each field, and notes whether anything could not.
#[derive(Default)]
pub struct Salvage {
    pub has_lost_some: bool,
}

impl Salvage {
    /// The field's value as `convert` understands it.
    pub fn read<T, U>(
        &mut self,
        field: Field<T>,
        convert: impl FnOnce(T, &mut Self) -> Option<U>,
    ) -> Option<U> {
        let value = match field {
            Field::Missing => return None,
            Field::Damaged => None,
            Field::Present(value) => convert(value, self),
        };
        self.has_lost_some |= value.is_none();
        value
    }

    pub fn take<T>(&mut self, field: Field<T>) -> Option<T> {
        self.read(field, |value, _| Some(value))
    }

    /// Each item in its place, with `None` for one that is missing or damaged.
    pub fn read_each<T, U>(
        &mut self,
        list: List<T>,
        convert: impl Fn(T, &mut Self) -> Option<U>,
    ) -> Vec<Option<U>> {
        let items = self.take(list).unwrap_or_default();
        items.into_iter().map(|item| self.read(item, &convert)).collect()
    }

    pub fn read_all<T, U>(
        &mut self,
        list: List<T>,
        convert: impl Fn(T, &mut Self) -> Option<U>,
    ) -> Vec<U> {
        self.read_each(list, convert).into_iter().flatten().collect()
    }
}
