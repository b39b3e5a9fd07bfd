//! Asking for a new puzzle, for cards to print, or for a QR code.

use unjam_core::PuzzleSpec;
use unjam_worker::NewPuzzle;

use super::{Dialog, Dialogs};
use crate::actions::PlayAction;
use crate::common::Notice;
use crate::new_puzzles::{
    Made, NewPuzzlesAction, make_card, make_cards, make_code, make_puzzle, order,
};
use crate::playback::Finish;
use crate::screens::{Context, Player};

impl Dialogs {
    pub(super) fn ask_for_puzzles(
        &mut self,
        action: NewPuzzlesAction,
        player: Option<&Player>,
        context: &mut Context,
    ) {
        let (toy, library) = (context.library.toy(), &mut *context.library);
        match action {
            NewPuzzlesAction::SetLevel(level) => {
                _ = library.change_settings(|it| it.levels.insert(toy, level))
            }
            NewPuzzlesAction::SetSize(size) => library.change_settings(|it| it.set_size(toy, size)),
            NewPuzzlesAction::Pack(action) => self.pack.act(action),
            NewPuzzlesAction::MakeHarder => {
                let moves = player.and_then(|it| Some(Finish::of(it.playback())?.most_needed()));
                let spec =
                    moves.and_then(|moves| library.settings().harder(library.layout(), moves));
                self.make_puzzle(spec, context);
            }
            NewPuzzlesAction::Make(level) => {
                let wanted = level.unwrap_or(library.settings().level(toy));
                library.change_settings(|settings| settings.levels.insert(toy, wanted));
                let possible = library.settings().possible_level(toy, wanted);
                // That dialog says that the box is too small for the level.
                if possible != Some(wanted) && !matches!(self.open, Some(Dialog::Levels)) {
                    self.open = Some(Dialog::Levels);
                } else {
                    self.make_puzzle(
                        possible.and_then(|level| context.library.settings().spec(toy, level)),
                        context,
                    );
                }
            }
            NewPuzzlesAction::PrintBoard => {
                let (layout, site) = (library.showable(library.layout()), self.site.clone());
                self.open = None;
                self.making = Some(context.start(|requests| make_card(layout, site, requests)));
            }
            NewPuzzlesAction::ShowCode => {
                let address = format!("{}#{}", self.site, library.current().link());
                self.open = None;
                self.making = Some(context.start(|requests| make_code(address, requests)));
            }
            NewPuzzlesAction::MakeCards => {
                let settings = library.settings();
                let specs = self
                    .pack
                    .levels()
                    .filter_map(|level| settings.spec(toy, settings.possible_level(toy, level)?));
                let (order, site) = (order(specs.collect(), library), self.site.clone());
                self.open = None;
                self.making = Some(context.start(|requests| make_cards(order, site, requests)));
            }
        }
    }

    fn make_puzzle(&mut self, spec: Option<PuzzleSpec>, context: &mut Context) {
        let Some(spec) = spec else { return };
        let order = order(vec![spec], context.library);
        self.open = None;
        self.making = Some(context.start(|requests| make_puzzle(order, requests)));
    }

    pub(super) fn take_made(&mut self, made: Option<Made>, context: &mut Context) {
        let Some(made) = made else { return context.tell(Notice::NoWorker) };
        context.library.change_settings(|settings| settings.remember(&made));
        match made {
            Made::Puzzle(NewPuzzle { layout, moves, .. }, level) => {
                context.act(PlayAction::New(Box::new(layout), level, moves))
            }
            Made::Code(code) => self.open = Some(Dialog::Code(code)),
            Made::Pack(cards) => {
                self.last_pack.clone_from(&cards);
                self.open = Some(Dialog::Cards(cards));
            }
            Made::Card(card) => self.open = Some(Dialog::Cards(vec![card])),
        }
    }
}
