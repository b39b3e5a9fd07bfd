//! How a game stands.

use crate::common::{Child, Prize};
use crate::library::{GameRecord, Origin};
use crate::msg;
use crate::screens::Reward;
use crate::shell::App;
use crate::toys::scenery_name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub child: Child,
    pub heading: String,
    /// The heading for a child who cannot read.
    pub number: String,
    pub moves: usize,
    pub best: Option<usize>,
    /// They are given at the finish.
    pub stars: Option<u8>,
    /// Each of these two comes with its words.
    pub prize: Option<(Prize, String)>,
    pub next_scenery: Option<(&'static str, String)>,
    /// A screen reader says these.
    pub moves_label: String,
    pub stars_label: String,
}

impl Score {
    pub(super) fn of(app: &App) -> Option<Self> {
        let (playback, words) = (app.playing()?, app.words());
        let &GameRecord { child, origin, best, .. } = playback.game()?;
        let made = playback.length_of(playback.made());
        let length = playback.presenter().length(made);
        let heading = words.say(playback.heading_on(app.library(), app.library().current_id()));
        let Reward { prize, scenery } = app.shown().reward();
        Some(Self {
            child,
            number: match origin {
                Origin::Path(index) => (index + 1).to_string(),
                Origin::Level(_) | Origin::Card => heading.clone(),
            },
            heading,
            moves: made.amount,
            best,
            stars: playback.stars(),
            prize: prize.map(|prize| (prize, words.say(prize))),
            next_scenery: scenery
                .map(|it| (it, words.say(msg!("next-scenery", scenery = scenery_name(it))))),
            moves_label: words.say(match best {
                Some(best) => msg!("not-fewest", length, best),
                None => length,
            }),
            stars_label: words.say_any(playback.stars().map(|stars| msg!("stars", stars))),
        })
    }
}
