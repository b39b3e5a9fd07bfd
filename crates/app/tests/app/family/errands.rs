//! What the members of the family do. A number picks among whatever there is to choose from.

use proptest::prelude::*;
use unjam_app::*;
use unjam_core::*;

use super::Family;
use super::ledger::{Journey, address_of, painted_cars, vehicles_in_box};
use crate::driver::*;

const CARDS: [&str; 3] = [
    "..BBC./....C./XX.DC./E..D../E.FF../......",
    "BB...C/D..E.C/DXXE.C/D..E../F...GG/F.HHH.",
    STUCK_PARENT,
];
const OTHER_TOYS: [&str; 2] = ["BAAC/BAAC/DEEF/.GH./I..J", "4 1 3/7 2 6/0 5 8"];

#[derive(Clone, Debug)]
pub enum Errand {
    OpenCard(usize),
    ScanCard(usize),
    OpenOtherToy(usize),
    PhotographSlider,
    PaintBox { pick: usize, undoes: bool },
    OpenSaved(usize),
    Press(&'static str),
    Continue,
    AcceptOffer(usize),
    Paint(usize),
    MoveInEditor(usize),
    Next(usize),
    Back,
    Restart,
    Slide(usize),
    SlideUnderCamera(usize),
    LiftCarUnderCamera,
    SlideAndPhotograph(usize),
    Name,
    PassPhone(Child),
    NumberCard(u16),
    MarkCard(Mark),
    Delete { index: usize, undoes: bool },
    SaveBackup,
    Restore { brings_back: bool },
    Reload,
    OtherTab,
    WithStorageFull(Box<Errand>),
    WithDatabaseFailing(Box<Errand>),
}

const BUTTONS: [&str; 15] = [
    "solve",
    "solve",
    "solve",
    "hint",
    "edit",
    "home",
    "draw",
    "play",
    "play",
    "play-card",
    "turn",
    "clear",
    "undo",
    "show-solution",
    "game-hint",
];

pub fn any_errand() -> impl Strategy<Value = Errand> {
    let pick = || 0..60usize;
    let in_one_tab = || {
        prop_oneof![
            3 => (0..CARDS.len()).prop_map(Errand::OpenCard),
            1 => (0..CARDS.len()).prop_map(Errand::ScanCard),
            1 => (0..OTHER_TOYS.len()).prop_map(Errand::OpenOtherToy),
            1 => Just(Errand::PhotographSlider),
            1 => (pick(), any::<bool>()).prop_map(|(pick, undoes)| Errand::PaintBox { pick, undoes }),
            2 => pick().prop_map(Errand::OpenSaved),
            14 => prop::sample::select(&BUTTONS[..]).prop_map(Errand::Press),
            3 => Just(Errand::Continue),
            2 => (0..2usize).prop_map(Errand::AcceptOffer),
            1 => pick().prop_map(Errand::Paint),
            1 => pick().prop_map(Errand::MoveInEditor),
            6 => (1..4usize).prop_map(Errand::Next),
            2 => Just(Errand::Back),
            1 => Just(Errand::Restart),
            6 => pick().prop_map(Errand::Slide),
            2 => pick().prop_map(Errand::SlideUnderCamera),
            1 => Just(Errand::LiftCarUnderCamera),
            1 => pick().prop_map(Errand::SlideAndPhotograph),
            1 => Just(Errand::Name),
            2 => prop::sample::select(&[Child::Fox, Child::Panda][..]).prop_map(Errand::PassPhone),
            2 => (1..4u16).prop_map(Errand::NumberCard),
            1 => prop::sample::select(&[Mark::Shown, Mark::Alone][..]).prop_map(Errand::MarkCard),
            1 => (pick(), any::<bool>()).prop_map(|(index, undoes)| Errand::Delete { index, undoes }),
        ]
    };
    prop_oneof![
        40 => in_one_tab(),
        1 => Just(Errand::SaveBackup),
        1 => any::<bool>().prop_map(|brings_back| Errand::Restore { brings_back }),
        3 => Just(Errand::Reload),
        4 => Just(Errand::OtherTab),
        2 => in_one_tab().prop_map(|errand| Errand::WithStorageFull(Box::new(errand))),
        1 => prop_oneof![in_one_tab(), Just(Errand::PhotographSlider)]
            .prop_map(|errand| Errand::WithDatabaseFailing(Box::new(errand))),
    ]
}

fn see(page: &mut Page, finding: Finding) {
    let corners = Some([[0.0, 0.0], [600.0, 0.0], [600.0, 600.0], [0.0, 600.0]]);
    let (believed, time) = (page.believed(), page.phone.wait(5000));
    page.see(Frame {
        believed,
        size: [600.0; 2],
        time,
        report: FrameReport { corners, finding, ..FrameReport::default() },
    });
    settle(page);
}

fn read(layout: Layout) -> Finding {
    Finding::Read { reading: layout.into(), is_target_sure: true }
}

fn follow(page: &mut Page) {
    act(
        page,
        [CameraAction::Follow.into(), CameraAction::Opened(CameraControls::default()).into()],
    );
    see(page, Finding::Unchanged);
}

impl Family {
    pub fn run(&mut self, errand: Errand) {
        let screen = self.page().screen();
        let is_playing = self.page().playing().is_some_and(|playback| !playback.is_finished());
        let has_cars = self.page().layout().toy() == Toy::Cars;
        match errand {
            Errand::OpenCard(card) => self.act(Opening::Import(pasted(CARDS[card]))),
            Errand::ScanCard(card) => {
                self.act(Action::Scan);
                see(self.page(), read(support::puzzle(CARDS[card]).layout().clone()));
                self.act(CameraAction::Leave);
            }
            Errand::OpenOtherToy(toy) => self.act(Opening::Import(pasted(OTHER_TOYS[toy]))),
            Errand::PhotographSlider => self.photograph_slider(),
            Errand::PaintBox { pick, undoes } => self.paint_box(pick, undoes),
            Errand::OpenSaved(index) => {
                let Some((index, _)) = self.show_mine(index) else { return };
                let Some(DialogView::Puzzles(_, thumbnails, ..)) = DialogView::of(self.page())
                else {
                    panic!()
                };
                self.act(DialogAction::Pick(index));
                assert_eq!(
                    Scene::of(self.page()).sprites.len(),
                    thumbnails[index].scene.sprites.len()
                );
                assert_eq!(Some(Texts::of(self.page()).title), thumbnails[index].name);
            }
            Errand::Press(name) => self.press(name),
            Errand::Continue => self.continue_from_home(),
            Errand::AcceptOffer(index) => self.accept_offer(index),
            Errand::Paint(pick)
                if screen == ScreenName::Editor && !self.page().layout().pieces.is_empty() =>
            {
                let piece = pick % self.page().layout().pieces.len();
                self.act(Edit::Paint(piece, Colour::ALL[pick % Colour::ALL.len()]));
                self.note_colours();
            }
            Errand::MoveInEditor(pick) if screen == ScreenName::Editor => {
                let slides = super::FloorToy::as_shown(self.page()).slides();
                let Some(&(from, way)) = slides.get(pick % slides.len().max(1)) else { return };
                drag(self.page(), from, way);
            }
            Errand::Next(times) if screen == ScreenName::Guide => {
                (0..times).for_each(|_| self.next())
            }
            Errand::Back if is_playing && self.page().playing().unwrap().can_go_back() => {
                let button = if screen == ScreenName::Game { "game-undo" } else { "back" };
                self.move_both(
                    |journey| _ = journey.stops.pop(),
                    |page| press(page, &[(button, 0)]),
                );
            }
            Errand::Restart
                if is_playing
                    && holds(self.page(), Condition::Moved)
                    && screen == ScreenName::Game =>
            {
                let restart = |journey: &mut Journey| journey.go_to(journey.stops[0].clone());
                self.move_both(restart, |page| press(page, &[("restart", 0)]));
            }
            Errand::Slide(pick) if is_playing => self.slide(pick, drag),
            Errand::SlideUnderCamera(pick) if is_playing => self.slide(pick, |page, from, way| {
                follow(page);
                see(page, Finding::Moved(vec![(from, vec![way])]));
                page.act(CameraAction::Leave);
            }),
            Errand::LiftCarUnderCamera if is_playing && has_cars => self.move_both(
                |_| {},
                |page| {
                    follow(page);
                    let mut lifted = page.believed().unwrap();
                    lifted
                        .pieces
                        .remove(lifted.pieces.iter().position(|it| !it.is_target()).unwrap());
                    see(page, Finding::Lifted(0));
                    see(page, read(lifted));
                    page.act(CameraAction::Leave);
                },
            ),
            Errand::SlideAndPhotograph(pick)
                if is_playing && has_cars && screen == ScreenName::Guide =>
            {
                self.slide(pick, photograph)
            }
            Errand::Name => self.name(),
            Errand::PassPhone(child) => {
                if !self.page().library().children().contains(&child) {
                    self.act(ChildAction::Toggle(child));
                }
                self.act(ChildAction::Choose(child));
            }
            Errand::NumberCard(number)
                if screen != ScreenName::Home && holds(self.page(), Condition::Numberable) =>
            {
                self.act(DialogAction::Number(Some(number)))
            }
            Errand::MarkCard(mark) => self.mark_card(mark),
            Errand::Delete { index, undoes } => self.delete(index, undoes),
            Errand::SaveBackup => self.backup = Some((self.page().backup().0, self.ledger.clone())),
            Errand::Restore { brings_back } => self.restore(brings_back),
            Errand::Reload => {
                let (route, layout) = (self.page().route(), self.page().layout().without_looks());
                self.tabs[0].page = reloaded(self.page());
                self.tabs[0].journey = None;
                assert_eq!(self.page().screen(), screen, "a reload has left {route}");
                let pieces = self.page().layout().pieces.len();
                assert!(
                    screen == ScreenName::Home || pieces == layout.pieces.len(),
                    "a reload has changed the board"
                );
                self.look();
            }
            Errand::OtherTab => {
                self.tabs.swap(0, 1);
                self.page().poll();
                self.look();
            }
            Errand::WithStorageFull(errand) => {
                self.page().phone.store.failure.set(Some(StoreError::Full));
                self.run(*errand);
                self.page().phone.store.failure.set(None);
                self.page().poll();
            }
            Errand::WithDatabaseFailing(errand) => {
                self.page().phone.is_database_failing.set(true);
                self.run(*errand);
                self.page().phone.is_database_failing.set(false);
                self.act(DialogAction::Close);
            }
            _ => {}
        }
    }

    /// Every slider has the same size and gap, and the same two pairs of tiles are exchanged.
    fn photograph_slider(&mut self) {
        self.atlases_made += 1;
        let (atlas, page) = (self.atlases_made, &mut self.tabs[0].page);
        page.act(Action::ShowHome);
        let layout = Layout::of_tiles(Size::new(3, 3), &[1, 2, 3, 4, 5, 6, 7, 8, 0]);
        crate::faces::photograph(page, layout, atlas, None);
        swipe(page, &[(0.0, 0.0), (0.0, 1.0)]);
        swipe(page, &[(1.0, 0.0), (1.0, 1.0)]);
        self.look();
        self.press("solve");
        self.ledger.faces.insert(self.board(), atlas);
    }

    fn paint_box(&mut self, pick: usize, undoes: bool) {
        let before = vehicles_in_box(self.page());
        self.act(BoxAction::Choose(1 + pick % 3));
        self.act(BoxAction::Paint(Colour::ALL[pick % Colour::ALL.len()]));
        if undoes && vehicles_in_box(self.page()) != before {
            self.act(BoxAction::Undo);
            assert_eq!(vehicles_in_box(self.page()), before, "Undo brings back another box");
        }
        self.ledger.toy_box = Some(vehicles_in_box(self.page()));
    }

    /// A button is pressed only on a screen that has it.
    fn press(&mut self, name: &str) {
        let button = Button::parse(name, None).unwrap();
        let is_there = match name {
            "edit" => self.page().screen() == ScreenName::Guide,
            "play-card" => self.page().screen() == ScreenName::Editor,
            "draw" | "play" => {
                self.act(Action::ShowHome);
                true
            }
            _ => button_state(self.page(), button) != ButtonState::Disabled,
        };
        if !is_there {
            return;
        }
        let was_game = self.tabs[0].journey.as_ref().is_some_and(|(_, journey)| journey.is_game);
        if name == "show-solution" && was_game {
            // The solution has only the slides since the last Restart, and so Back stops there.
            self.act(button.action().unwrap());
            let steps = std::iter::from_fn(|| {
                let page = &mut self.tabs[0].page;
                page.playing()?.can_go_back().then(|| press(page, &[("back", 0)]))
            });
            steps.count();
            let address = self.page().route().to_string();
            self.ledger.journeys.remove(&address);
            self.tabs[0].journey = None;
            return self.look();
        }
        self.act(button.action().unwrap());
        match name {
            "play" => {
                if self.page().dialogs().open().is_some() {
                    let child = self.page().library().child();
                    self.act(PlayAction::StartAs(child));
                }
                assert_eq!(self.page().screen(), ScreenName::Game, "Play has not opened a game")
            }
            "undo" if self.page().screen() == ScreenName::Editor => self.note_colours(),
            _ => {}
        }
    }

    fn note_colours(&mut self) {
        let (board, painted) = (self.board(), painted_cars(self.page()));
        self.ledger.painted_cars.entry(board).and_modify(|cars| *cars = painted);
    }

    fn heading(&mut self) -> String {
        let Texts { counter, score, .. } = Texts::of(self.page());
        if counter.is_empty() {
            score.map(|score| score.heading).unwrap_or_default()
        } else {
            counter
        }
    }

    fn continue_from_home(&mut self) {
        self.act(Action::ShowHome);
        let Some((_, label)) = HomeView::of(self.page()).unwrap().midway else { return };
        self.act(Action::Continue);
        let heading = self.heading();
        match self.page().playing().map(Playback::can_go_back) {
            Some(true) => {
                assert!(label.ends_with(&heading), "Continue says {label} and opens {heading}")
            }
            Some(false) => {}
            None => assert_eq!(label, "Not solved yet"),
        }
    }

    fn accept_offer(&mut self, index: usize) {
        let Some(Notice::Resumable(stops)) = self.page().notice() else { return };
        let Some(stop) = stops.get(index).filter(|_| stops.len() <= 2) else { return };
        let label = self.page().words().say(stop.label.clone());
        self.act(NoticeAction::Accept(index));
        let heading = self.heading();
        assert!(label.starts_with(&heading), "an offer says {label} and opens {heading}");
    }

    /// While hinting, Next shows more until the whole move is shown.
    fn next(&mut self) {
        let page = self.page();
        let Some(step) = page.playing().and_then(Playback::next_step).cloned() else { return };
        let is_move = Texts::of(page).forward == "Next";
        let moves = Vec::from_iter(step.parts().iter().map(|part| (part.from, part.to())));
        let on_toy = |journey: &mut Journey| {
            journey.stops.extend(is_move.then(|| journey.toy().moved(&moves)))
        };
        self.move_both(on_toy, |page| press(page, &[("next", 0)]));
    }

    fn slide(&mut self, pick: usize, on_page: impl FnOnce(&mut Page, Cell, Direction)) {
        let Some((_, journey)) = &self.tabs[0].journey else { return };
        let slides = journey.toy().slides();
        let (from, way) = slides[pick % slides.len()];
        self.move_both(
            |journey| journey.go_to(journey.toy().moved(&[(from, from.step(way))])),
            |page| on_page(page, from, way),
        );
    }

    /// Gives the index and the address of one of the boards, unless there are none.
    fn show_mine(&mut self, pick: usize) -> Option<(usize, String)> {
        let listed = self.page().library().listed();
        let index = pick.checked_rem(listed.len())?;
        self.act(DialogAction::ShowTab(Tab::Mine));
        Some((index, address_of(listed[index])))
    }

    fn name(&mut self) {
        let Some((index, board)) = self.show_mine(0) else { return };
        self.names_given += 1;
        let name = format!("Name {}", self.names_given);
        let naming = [
            MineAction::StartNaming(index),
            MineAction::Name(name.clone()),
            MineAction::StopNaming,
        ];
        naming.into_iter().for_each(|action| self.act(action));
        self.act(DialogAction::Close);
        if self.ledger.has_journey(&board) {
            self.ledger.names.insert(board, name);
        }
    }

    fn mark_card(&mut self, mark: Mark) {
        let Some((index, _)) = self.show_mine(0) else { return };
        let board = self.page().library().listed()[index];
        self.act(MineAction::ToggleMark(index, mark));
        self.act(DialogAction::Close);
        let library = self.tabs[0].page.library();
        self.ledger.marks.insert((board, library.child()), library.mark(board, library.child()));
    }

    fn delete(&mut self, pick: usize, undoes: bool) {
        let Some((index, board)) = self.show_mine(pick) else { return };
        self.act(MineAction::ToggleDeleted(index));
        if undoes {
            self.act(MineAction::ToggleDeleted(index));
        } else {
            self.ledger.deleted.insert(board);
        }
        self.act(DialogAction::Close);
    }

    fn restore(&mut self, brings_back: bool) {
        let Some((backup, then)) = self.backup.clone() else { return };
        let listed = self.page().library().listed().len();
        self.act(Action::Restore(backup));
        let Some(Notice::Restored(report)) = self.page().notice() else {
            panic!("Restore has said nothing")
        };
        assert_eq!(
            listed + report.added,
            self.page().library().listed().len(),
            "Restore has miscounted"
        );
        if !brings_back || report.deleted_here == 0 {
            return;
        }
        self.act(NoticeAction::Accept(0));
        // They come back as the backup has them.
        let listed = Vec::from_iter(self.page().library().listed().into_iter().map(address_of));
        for board in listed.iter().filter(|&board| self.ledger.deleted.remove(board)) {
            self.ledger.journeys.retain(|_, journey| journey.board != *board);
            self.ledger.names.remove(board);
            self.ledger.painted_cars.remove(board);
            // A backup carries its pictures in the browser alone.
            self.ledger.faces.remove(board);
            self.ledger
                .journeys
                .extend(then.journeys.clone().into_iter().filter(|(_, it)| it.board == *board));
        }
    }
}

fn drag(page: &mut Page, from: Cell, way: Direction) {
    swipe(page, &[from, from.step(way)].map(|cell| (cell.row as f32, cell.col as f32)));
}

/// The toy has had a slide that the page has not, and a photo shows it.
fn photograph(page: &mut Page, from: Cell, way: Direction) {
    let mut layout = page.playing().unwrap().present_layout();
    let car = layout.piece_at(from).unwrap();
    layout.pieces[car].rect = layout.pieces[car].rect.step(way);
    act(page, [PhotoAction::Begin(Purpose::Guide).into(), PhotoAction::Choose(1).into()]);
    let corners = Some([[0.0, 0.0], [600.0, 0.0], [600.0, 600.0], [0.0, 600.0]]);
    let (request, sighting) = (
        page.photo().unwrap().request().unwrap(),
        Sighting { corners, reading: Ok(layout.into()) },
    );
    act(
        page,
        [
            PhotoAction::Answer(request, Box::new(Ok(([600.0; 2], sighting)))).into(),
            DialogAction::Pick(0).into(),
        ],
    );
}
