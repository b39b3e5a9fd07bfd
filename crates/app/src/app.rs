//! The whole state of the page, and the actions that change it.

use unjam_core::{Count, Layout, Rect, Search, Step, Toy};

use crate::editor::{Focus, NoRoom};
use crate::link::{self, BadLink};
use crate::solving::Purpose;
use crate::{
    Board, Draft, Edit, Editor, Import, Language, Notice, Offer, Playback, Point, Reveal, Slide,
    Tool,
};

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
    /// What the offer to continue leads to.
    pub(crate) interrupted: Option<Playback>,
    pub(crate) is_playing: bool,
    pub(crate) notice: Option<Notice>,
    /// A dismissed notice whose marks stay until the board changes.
    pub(crate) marked: Option<Notice>,
    pub(crate) job: Option<(Search, Purpose)>,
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
            interrupted: None,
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
        if !self.is_playing {
            self.offer_to_resume();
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
                Some(Offer::Resume) => self.resume(),
                Some(Offer::Dismiss | Offer::Edit) | None => {}
            },
            Action::Dismiss => self.editor_mut().focus = Focus::Nothing,
        }
    }

    pub(crate) fn remember_link(&mut self, link: String) {
        self.recent.retain(|other| *other != link);
        self.recent.insert(0, link);
        self.recent.truncate(MOST_RECENT);
    }

    pub(crate) fn remember(&mut self) {
        if !self.editor().board().is_blank() {
            self.remember_link(self.editor().link().into());
        }
    }

    pub(crate) fn editor_mut(&mut self) -> &mut Editor {
        &mut self.editors[self.toy as usize]
    }

    pub(crate) fn playing_mut(&mut self) -> Option<&mut Playback> {
        self.playback.as_mut().filter(|_| self.is_playing)
    }

    pub(crate) fn point_out(&mut self, notice: Notice) {
        (self.marked, self.notice) = (Some(notice.clone()), Some(notice));
    }

    fn change(&mut self, change: impl FnOnce(&mut Editor) -> Result<(), NoRoom>) {
        let before = self.layout().clone();
        if !self.is_playing && change(self.editor_mut()).is_err() {
            self.notice = Some(Notice::NoRoom);
        }
        if *self.layout() != before {
            self.marked = None;
            self.keep_playback_in_step();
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
}
