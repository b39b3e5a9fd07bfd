//! The whole state of the page, and the actions that change it.

use unjam_core::{Count, Layout, Outcome, Puzzle, Rect, Search, Step, Toy, stuck_in_the_way};

use crate::editor::{Focus, NoRoom};
use crate::link::{self, BadLink};
use crate::{
    Board, Draft, Edit, Editor, Import, Language, Notice, Offer, Playback, Point, Reveal, Slide,
    Tool,
};

/// The most memory that a search in the page may hold, in bytes.
pub const PAGE_BUDGET: usize = 256_000_000;
const MOST_RECENT: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Edit(Edit),
    /// A swipe across empty cells.
    Draw(Rect),
    Tap(Point),
    Arm(Tool),
    ShowColours,
    Undo,
    Load(Import),
    UsePhoto(Draft),
    /// The part of an address after `#`.
    OpenLink(String),
    ChooseToy(Toy),

    Solve,
    Hint,
    Cancel,
    Next,
    Back,
    Jump(usize),
    /// A move made by hand.
    Slide(Step),
    StopHinting,
    ShowEditor,
    ShowPlayer,

    SetCount(Count),
    SetLanguage(Language),
    ToggleReadAloud,
    Tell(Notice),
    /// The notice's button.
    Accept,
    Dismiss,
}

enum Purpose {
    Start(Puzzle, Option<Reveal>),
    Detour(Step),
    Recount(Count),
}

pub struct App {
    browser_language: Language,
    pub(crate) chosen_language: Option<Language>,
    pub(crate) count: Count,
    pub(crate) reads_aloud: bool,
    pub(crate) toy: Toy,
    /// One for each toy.
    pub(crate) editors: [Editor; 3],
    /// Links, latest first.
    pub(crate) recent: Vec<String>,
    /// Kept while the editor shows, so that the user can return to it.
    pub(crate) playback: Option<Playback>,
    pub(crate) is_playing: bool,
    pub(crate) notice: Option<Notice>,
    /// A dismissed notice whose marks stay until the board changes.
    pub(crate) marked: Option<Notice>,
    job: Option<(Search, Purpose)>,
    slide: Option<Slide>,
}

impl App {
    /// The app on a first visit.
    pub fn new(browser_language: Language) -> Self {
        let mut boards = Toy::ALL.map(Board::new);
        if browser_language == Language::Chinese {
            boards[Toy::Cars as usize].layout.turn();
        }
        Self {
            browser_language,
            chosen_language: None,
            count: Count::Moves,
            reads_aloud: false,
            toy: Toy::Cars,
            editors: boards.map(Editor::new),
            recent: Vec::new(),
            playback: None,
            is_playing: false,
            notice: None,
            marked: None,
            job: None,
            slide: None,
        }
    }

    pub fn language(&self) -> Language {
        self.chosen_language.unwrap_or(self.browser_language)
    }

    pub fn count(&self) -> Count {
        self.count
    }

    pub fn reads_aloud(&self) -> bool {
        self.reads_aloud
    }

    pub fn editor(&self) -> &Editor {
        &self.editors[self.toy as usize]
    }

    /// The layout as drawn, whatever step is showing.
    pub fn layout(&self) -> &Layout {
        &self.editor().board().layout
    }

    /// The playback, while the player shows.
    pub fn playing(&self) -> Option<&Playback> {
        self.playback.as_ref().filter(|_| self.is_playing)
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn search(&self) -> Option<&Search> {
        self.job.as_ref().map(|(search, _)| search)
    }

    pub fn has_recent(&self) -> bool {
        !self.recent.is_empty()
    }

    pub fn recent(&self) -> Vec<Layout> {
        self.recent.iter().filter_map(|link| link::layout_of(link)).collect()
    }

    /// What the address should hold after its `#`. An empty board needs nothing.
    pub fn address(&self) -> &str {
        if self.layout().pieces.is_empty() { "" } else { self.editor().link() }
    }

    /// The move to animate, once.
    pub fn take_slide(&mut self) -> Option<Slide> {
        self.slide.take()
    }

    /// Called once the stored data is in, with the part of the address after `#`.
    pub fn arrive(&mut self, fragment: &str) {
        self.act(Action::OpenLink(fragment.into()));
        let is_midway = |it: &Playback| it.last_step().is_some() && it.next_step().is_some();
        if !self.is_playing && self.current_playback().is_some_and(is_midway) {
            self.notice.get_or_insert(Notice::Resumable);
        }
    }

    pub fn act(&mut self, action: Action) {
        let notice = self.notice.take();
        // A search is for the board as it stood.
        if !matches!(action, Action::SetLanguage(_) | Action::ToggleReadAloud | Action::Tell(_)) {
            self.job = None;
        }
        match action {
            Action::Edit(edit) => {
                if matches!(edit, Edit::Clear | Edit::Resize(_) | Edit::SetGaps(_)) {
                    self.remember();
                }
                // A blocked drop just snaps back.
                let is_drop = matches!(edit, Edit::Move(..) | Edit::Add(_));
                self.change(|editor| {
                    editor.edit(&edit).or_else(|it| is_drop.then_some(()).ok_or(it))
                });
            }
            Action::Draw(rect) => self.change(|editor| editor.draw(rect)),
            Action::Tap(point) => self.change(|editor| editor.tap(point)),
            Action::Arm(tool) => self.editor_mut().arm(tool),
            Action::ShowColours => {
                self.editor_mut().focus =
                    self.editor().selected().map(Focus::Colouring).unwrap_or_default();
            }
            Action::Undo => self.change(|editor| {
                editor.undo();
                Ok(())
            }),
            Action::Load(import) => self.load(import),
            Action::UsePhoto(Draft { board, doubtful }) => {
                self.put(board);
                if !doubtful.is_empty() {
                    self.point_out(Notice::Doubtful(doubtful));
                }
            }
            Action::OpenLink(fragment) => self.open_link(&fragment),
            Action::ChooseToy(toy) => (self.toy, self.is_playing, self.marked) = (toy, false, None),

            Action::Solve => self.start(None),
            Action::Hint => self.start(Some(Reveal::Nothing)),
            Action::Cancel => {}
            Action::Next => self.slide = self.playing_mut().and_then(Playback::forward),
            Action::Back => self.slide = self.playing_mut().and_then(Playback::back),
            Action::Jump(at) => self.playing_mut().into_iter().for_each(|it| it.jump(at)),
            Action::Slide(step) => self.slide_by_hand(step),
            Action::StopHinting => self.playing_mut().into_iter().for_each(|it| it.hint = None),
            Action::ShowEditor => self.is_playing = false,
            Action::ShowPlayer => self.is_playing = self.current_playback().is_some(),

            Action::SetCount(count) => self.recount(count),
            Action::SetLanguage(language) => {
                (self.chosen_language, self.notice) = (Some(language), notice);
            }
            Action::ToggleReadAloud => self.reads_aloud ^= true,
            Action::Tell(notice) => self.notice = Some(notice),
            Action::Accept => match notice.map(|notice| notice.offer()) {
                Some(Offer::UndoMove) => self.act(Action::Back),
                Some(Offer::Restore) => self.act(Action::Undo),
                Some(Offer::Resume) => self.act(Action::ShowPlayer),
                Some(Offer::Dismiss | Offer::Edit) | None => {}
            },
            Action::Dismiss => self.editor_mut().focus = Focus::Nothing,
        }
    }

    /// Does a slice of the search, if there is one. True while there is more to do.
    pub fn work(&mut self) -> bool {
        let Some((search, _)) = &mut self.job else { return false };
        let Some(outcome) = search.advance() else { return true };
        match (outcome, self.job.take().map(|(_, purpose)| purpose), &mut self.playback) {
            (Outcome::Solved(steps), Some(Purpose::Start(puzzle, hint)), playback) => {
                *playback = Some(Playback { puzzle, steps, at: 0, detours: Vec::new(), hint });
                self.is_playing = true;
            }
            (Outcome::Solved(steps), Some(Purpose::Detour(step)), Some(playback)) => {
                let is_news = !playback.is_hinting() || steps.len() >= playback.remaining().len();
                self.notice = (is_news && !steps.is_empty()).then_some(Notice::Detour);
                playback.take_detour(step, steps);
            }
            (Outcome::Solved(steps), Some(Purpose::Recount(count)), Some(playback)) => {
                playback.replan(steps);
                self.count = count;
            }
            (Outcome::Unsolvable, Some(Purpose::Start(puzzle, _)), _) => {
                self.point_out(Notice::Unsolvable(stuck_in_the_way(&puzzle)));
            }
            // Moves can be undone, so from a solvable board only the budget can fail.
            _ => self.notice = Some(Notice::Limit),
        }
        false
    }

    /// The playback, if it is of the board as it is now drawn.
    pub(crate) fn current_playback(&self) -> Option<&Playback> {
        self.playback.as_ref().filter(|playback| playback.puzzle.layout() == self.layout())
    }

    pub(crate) fn remember_link(&mut self, link: String) {
        self.recent.retain(|other| *other != link);
        self.recent.insert(0, link);
        self.recent.truncate(MOST_RECENT);
    }

    fn remember(&mut self) {
        if !self.editor().board().is_blank() {
            self.remember_link(self.editor().link().into());
        }
    }

    fn editor_mut(&mut self) -> &mut Editor {
        &mut self.editors[self.toy as usize]
    }

    fn playing_mut(&mut self) -> Option<&mut Playback> {
        self.playback.as_mut().filter(|_| self.is_playing)
    }

    fn point_out(&mut self, notice: Notice) {
        (self.marked, self.notice) = (Some(notice.clone()), Some(notice));
    }

    fn change(&mut self, change: impl FnOnce(&mut Editor) -> Result<(), NoRoom>) {
        let before = self.layout().clone();
        if !self.is_playing && change(self.editor_mut()).is_err() {
            self.notice = Some(Notice::NoRoom);
        }
        if *self.layout() != before {
            self.marked = None;
        }
    }

    /// Replaces a toy's board, as one edit.
    fn put(&mut self, board: Board) {
        self.act(Action::ChooseToy(board.layout.toy));
        self.remember();
        self.editor_mut().replace(board);
    }

    fn load(&mut self, Import { layout, problem }: Import) {
        layout.into_iter().for_each(|layout| self.put(layout.into()));
        if let Some(problem) = problem {
            self.point_out(Notice::Misread(problem));
        }
    }

    fn open_link(&mut self, fragment: &str) {
        if !link::is_link(fragment) {
            return;
        }
        self.notice = match link::read(fragment) {
            Err(BadLink::Damaged) => Some(Notice::DamagedLink),
            Err(BadLink::Unreadable(problem)) => Some(Notice::UnreadableLink(problem)),
            Err(BadLink::Newer) => Some(Notice::NewerLink),
            Ok(import) => {
                let Some(layout) = &import.layout else { return };
                let editor = &self.editors[layout.toy as usize];
                let is_known = editor.link() == link::write(layout);
                if is_known
                    && layout.toy == self.toy
                    && (import.problem.is_none() || fragment == self.address())
                {
                    return;
                }
                let replaced =
                    (!is_known && !editor.board().is_blank()).then_some(Notice::Replaced);
                self.load(import);
                self.notice.take().or(replaced)
            }
        };
    }

    fn start(&mut self, hint: Option<Reveal>) {
        self.editor_mut().focus = Focus::Nothing;
        match Puzzle::new(self.layout().clone()) {
            _ if self.layout().pieces.is_empty() => self.notice = Some(Notice::EmptyBoard),
            Err(mut faults) => self.point_out(Notice::Fault(faults.swap_remove(0))),
            Ok(puzzle) if puzzle.is_solved(&puzzle.start()) => {
                self.notice = Some(Notice::AlreadySolved);
            }
            Ok(puzzle) => {
                self.remember();
                let search = Search::new(&puzzle, &puzzle.start(), self.count, PAGE_BUDGET);
                self.job = Some((search, Purpose::Start(puzzle, hint)));
            }
        }
    }

    fn slide_by_hand(&mut self, step: Step) {
        let count = self.count;
        let Some(playback) = self.playing_mut() else { return };
        let mut position = playback.position();
        let is_legal = playback.puzzle.check(&position, step.from, step.path.clone()).is_some();
        let Some(planned) = playback.next_step().filter(|_| is_legal) else { return };
        if (planned.piece, planned.to()) == (step.piece, step.to()) {
            return playback.jump(playback.at + 1);
        }
        position.make(&step);
        let search = Search::new(&playback.puzzle, &position, count, PAGE_BUDGET);
        self.job = Some((search, Purpose::Detour(step)));
    }

    fn recount(&mut self, count: Count) {
        match self.playing() {
            _ if count == self.count => {}
            Some(playback) => {
                let search =
                    Search::new(&playback.puzzle, &playback.position(), count, PAGE_BUDGET);
                self.job = Some((search, Purpose::Recount(count)));
            }
            None => (self.count, self.playback) = (count, None),
        }
    }
}
