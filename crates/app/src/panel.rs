//! What to show in the row under the board.

use unjam_core::Toy;

use crate::editor::Focus;
use crate::{App, Offer, wording};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Panel {
    Tray,
    /// The actions of the selected piece.
    Selected(usize),
    Colours(usize),
    /// One large sentence, a smaller one, and perhaps a button.
    Words {
        main: String,
        aside: String,
        offer: Option<Offer>,
    },
}

impl App {
    pub fn panel(&self) -> Panel {
        let language = self.language();
        let offer = self.notice().map(|notice| notice.offer());
        if let Some(playback) = self.playing() {
            let [main, reason] = wording::instruction(playback, language);
            let aside = self.notice().map_or(reason, |notice| wording::notice(self, notice));
            return Panel::Words { main, aside, offer: offer.filter(|&it| it != Offer::Dismiss) };
        }
        match (self.notice(), self.editor().focus) {
            (Some(notice), _) => {
                Panel::Words { main: String::new(), aside: wording::notice(self, notice), offer }
            }
            (None, Focus::Selected(index)) if self.toy != Toy::Swap => Panel::Selected(index),
            (None, Focus::Colouring(index)) => Panel::Colours(index),
            _ => Panel::Tray,
        }
    }
}
