//! The children of a family, and what they can earn.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::i18n::{Message, Variable};
use crate::msg;

/// A child is a picture, so the same child is the same on every device. The names are stored.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Child {
    /// The first player, who has whatever was earned before there were players.
    #[default]
    Fox,
    Panda,
    Rabbit,
    Frog,
    Cat,
    Bear,
}

/// The vehicles of a garage, in the order in which they are earned. The names are stored.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Prize {
    Taxi,
    PoliceCar,
    Tractor,
    IceCreamVan,
    FireEngine,
    Speedboat,
    Jeep,
    Ladybird,
    Ambulance,
    Snowplough,
    RacingCar,
    Rocket,
}

impl From<Child> for Message {
    fn from(child: Child) -> Self {
        msg!("child", child = Variable::key(child.into()))
    }
}

impl From<Prize> for Message {
    fn from(prize: Prize) -> Self {
        msg!("prize", prize = Variable::key(prize.into()))
    }
}
