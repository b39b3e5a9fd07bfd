//! What to show in the row under the board.

use unjam_core::{Count, Toy};

use crate::editor::Focus;
use crate::{App, Notice, Offer, wording};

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
            let [main, mut reason] = wording::instruction(playback, language);
            if playback.next_step().is_none() && self.count == Count::Cells {
                reason += &wording::cells_in_all(playback, language);
            }
            let aside = self.notice().map_or(reason, |notice| wording::notice(self, notice));
            // The other notices that only need dismissing are too long to share the room with a button.
            let is_brief = matches!(self.notice(), Some(Notice::LinkCopied | Notice::TextCopied));
            let offer = offer.filter(|&it| it != Offer::Dismiss || is_brief);
            return Panel::Words { main, aside, offer };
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
