//! The whole state of the page. It hands each action to the part that owns it.

use unjam_core::{Cell, Count, Layout, ParityFix, Puzzle, RepairSearch, Solver};

use super::action::{Action, Effect, Touch};
use super::sheet::{Sheet, SheetAction, Sheets};
use crate::common::{Condition, Job, Notice, Offer, Settings, Work};
use crate::editor::{Editor, EditorAction, Opened, Opening};
use crate::i18n::{Language, Words};
use crate::library::{RecentBoards, Time};
use crate::new_puzzles::{Card, NewPuzzles, NewPuzzlesAction};
use crate::player::{
    Found, Help, Playback, Player, PlayerAction, PlayerUpdate, SavedPlace, SavedProgress, catch_up,
    replan, resume, solve,
};
use crate::storage::{Loaded, Saved};
use crate::toys::{Edit, Keypad, Reveal, ToyBox};

enum Screen {
    Editor,
    Player(Box<Player>),
}

/// What a job comes to.
enum Done {
    Searched(Found),
    Told(Notice),
    Made(Layout),
    Cards(Vec<Card>),
}

pub struct App {
    browser_language: Language,
    /// They stay until those of another language have come.
    words: Words,
    settings: Settings,
    editor: Editor,
    recent: RecentBoards,
    sheets: Sheets,
    screen: Screen,
    new_puzzles: NewPuzzles,
    /// The steps are playing by themselves.
    is_running: bool,
    notice: Option<Notice>,
    /// It waits for the notice to go, since it is given only once.
    warning: Option<Notice>,
    job: Option<Job<Done>>,
    shows_progress: bool,
    /// The user has asked for a proof, so the job is not to be hurried.
    is_patient: bool,
    cursor: Cell,
    solver: Solver,
}

impl App {
    /// The app on a first visit.
    pub fn new(browser_language: Language, words: Words) -> Self {
        Self {
            words,
            browser_language,
            settings: Settings::default(),
            editor: Editor::new(browser_language.usual_exit_side),
            recent: RecentBoards::default(),
            sheets: Sheets::default(),
            screen: Screen::Editor,
            notice: None,
            new_puzzles: NewPuzzles::default(),
            is_running: false,
            warning: None,
            job: None,
            shows_progress: false,
            is_patient: false,
            cursor: Cell::default(),
            solver: Solver::default(),
        }
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    /// The page is to fetch its words, if they are not the ones that the app has.
    pub fn wanted_language(&self) -> Language {
        self.settings.language.unwrap_or(self.browser_language)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn recent(&self) -> &RecentBoards {
        &self.recent
    }

    pub fn sheets(&self) -> &Sheets {
        &self.sheets
    }

    pub fn new_puzzles(&self) -> &NewPuzzles {
        &self.new_puzzles
    }

    pub fn keypad(&self) -> Option<Keypad> {
        self.editor.board().draft.keypad(self.layout(), &self.words)
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// The layout as drawn, whatever step is showing.
    pub fn layout(&self) -> &Layout {
        &self.editor.board().layout
    }

    pub(crate) fn player(&self) -> Option<&Player> {
        match &self.screen {
            Screen::Editor => None,
            Screen::Player(player) => Some(player),
        }
    }

    /// The playback, while the player shows.
    pub fn playing(&self) -> Option<&Playback> {
        self.player().map(Player::playback)
    }

    /// What the last action has left to be said.
    pub(crate) fn told(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// With nothing else to say, the editor offers to go on with a solution that was left midway.
    pub fn notice(&self) -> Option<Notice> {
        let is_idle = self.playing().is_none() && self.editor.drawing().is_idle();
        self.notice.clone().or_else(|| is_idle.then(|| self.offer_to_resume())?)
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    /// The positions tried, once a job has lasted long enough to show them.
    pub fn progress(&self) -> Option<usize> {
        self.job.as_ref().filter(|_| self.shows_progress).map(Job::positions)
    }

    /// A plan that is catching up with a move leaves the player's own buttons in place.
    pub fn can_be_cancelled(&self) -> bool {
        self.progress().is_some() && !self.playing().is_some_and(Playback::is_pending)
    }

    pub fn cursor(&self) -> Cell {
        self.cursor.rect().clamped(self.layout().size).origin()
    }

    /// What the address should hold after its `#`. An empty board needs nothing.
    pub fn address(&self) -> &str {
        if self.layout().pieces.is_empty() { "" } else { self.editor.drawing().link() }
    }

    /// With `None`, the wanted language could not be fetched, and the present one stays.
    pub fn take_words(&mut self, words: Option<Words>) {
        match words {
            Some(words) => self.words = words,
            None => {
                self.settings.language = Some(self.words.language());
                self.sheets.close();
                self.notice = Some(Notice::NoWords);
            }
        }
    }

    pub fn set_time(&mut self, now: Time) {
        self.recent.set_time(now);
    }

    pub fn save(&self) -> String {
        let saved = Saved {
            settings: self.settings,
            toy: self.layout().toy(),
            is_playing: self.playing().is_some(),
            boards: self.editor.drawings().iter().map(|drawing| drawing.board().clone()).collect(),
            recent: self.recent.all().to_vec(),
            deletions: self.recent.deletions().to_vec(),
            levels: self.new_puzzles.levels().iter().copied().map(Some).collect(),
            toy_box: self.new_puzzles.toy_box().clone(),
            had: self.new_puzzles.had().to_vec(),
        };
        saved.write()
    }

    /// Takes whatever can be read of what an earlier visit saved. It may leave a job to do.
    pub fn load(&mut self, text: &str) -> Loaded {
        let (saved, mut loaded) = Saved::read(text);
        let Some(mut saved) = saved else { return loaded };
        for board in saved.boards.drain(..) {
            self.editor.restore(board);
        }
        self.editor.show(saved.toy);
        let is_playing = saved.is_playing;
        self.take_in(saved);
        if self.progress_here().is_some() && self.latest_playback().is_none() {
            self.recent.keep(self.editor.board(), None);
            loaded = Loaded::Damaged;
        }
        if is_playing {
            self.resume(self.latest_playback());
        }
        loaded
    }

    /// Takes in what another tab has saved, so that saving here loses none of it.
    pub fn absorb(&mut self, text: &str) -> Loaded {
        let (saved, loaded) = Saved::read(text);
        if let Some(saved) = saved {
            self.take_in(saved);
        }
        loaded
    }

    fn take_in(&mut self, saved: Saved) {
        self.settings = saved.settings;
        self.new_puzzles.restore(&saved.levels, saved.toy_box, saved.had);
        self.recent.merge(saved.recent, saved.deletions);
        for board in saved.boards.iter().filter(|board| !self.editor.has_drawn(&board.layout)) {
            self.recent.adopt(board);
        }
    }

    pub fn act(&mut self, action: impl Into<Action>) -> Option<Effect> {
        let effect = self.dispatch(action.into());
        self.keep_up();
        effect
    }

    /// Does a slice of the job, if there is one. True while there is more to do.
    pub fn work(&mut self) -> bool {
        let Some(job) = &mut self.job else { return false };
        let Some(done) = job.advance() else { return true };
        self.finish(done);
        self.is_working()
    }

    /// Does a slice of what the next Solve would begin with. True while there is more.
    pub fn prepare(&self) -> bool {
        self.solver.prepare(self.layout())
    }

    fn finish(&mut self, done: Done) {
        self.job = None;
        match done {
            Done::Searched(Found::Solution(playback)) => {
                self.recent.keep_place(self.editor.board(), SavedPlace::of(&playback), true);
                self.follow(*playback);
            }
            Done::Searched(Found::Onward(playback, notice)) => {
                self.notice = notice.or(self.notice.take());
                self.follow(*playback);
            }
            Done::Searched(Found::Unsolvable(puzzle, help)) => {
                self.recent.put_away(self.editor.board());
                let repairs = RepairSearch::new(&puzzle, &self.editor.board().doubts);
                self.job = Some(Job::new(repairs, move |suspects| {
                    Done::Told(Notice::no_solution(&suspects, puzzle.layout(), help == Help::Hint))
                }));
            }
            Done::Searched(Found::Limit) => self.notice = Some(Notice::Limit),
            Done::Told(notice) => self.notice = Some(notice),
            Done::Made(layout) => {
                let level = self.new_puzzles.level(layout.toy());
                self.new_puzzles.remember(&layout);
                self.open(Opening::Board(layout.into()));
                self.solve(Help::None(level));
            }
            Done::Cards(cards) => {
                self.new_puzzles.lay_out(cards);
                self.show(Sheet::Cards);
            }
        }
        self.keep_up();
    }

    /// Takes up what had to wait: a pending plan's search, and a warning.
    fn keep_up(&mut self) {
        if self.job.is_none() {
            let pending = self.playing().filter(|playback| playback.is_pending());
            self.job = pending.map(|playback| catch_up(&self.solver, playback).map(Done::Searched));
        }
        if self.notice.is_none() && !self.is_working() && self.sheets.open().is_none() {
            self.notice = self.warning.take();
        }
    }

    fn dispatch(&mut self, action: Action) -> Option<Effect> {
        // Whatever else the user does needs the steps to wait.
        let was_running = std::mem::take(&mut self.is_running);
        match action {
            // These leave a search running, and mostly the notice showing.
            Action::Touch(touch) => return self.touch(touch),
            Action::Sheet(action) => {
                self.sheets.act(action, &mut self.recent, self.new_puzzles.toy_box())
            }
            Action::NewPuzzles(action) => self.new_puzzles.act(action, self.layout().toy()),
            Action::BoxFromBoard => self.fill_box(ToyBox::of(self.layout())),
            Action::Ask(effect) => {
                if matches!(effect, Effect::ShareLink | Effect::CopyBoard | Effect::CopySteps) {
                    self.sheets.close();
                    return (!self.layout().pieces.is_empty()).then_some(effect);
                }
                return Some(effect);
            }
            Action::MoveCursor(cell) => {
                self.cursor = cell;
                return Some(Effect::FocusCursor);
            }
            Action::Hurry => {
                if let Some(done) =
                    self.job.as_mut().filter(|_| !self.is_patient).and_then(Job::settle)
                {
                    self.finish(done);
                }
            }
            Action::ShowProgress => self.shows_progress = true,
            Action::SetLanguage(language) => self.settings.language = Some(language),
            Action::ToggleReadAloud => {
                self.settings.reads_aloud ^= true;
                self.sheets.close();
                self.notice = None;
            }
            Action::Tell(notice) => self.notice = Some(notice),
            Action::Warn(notice) => self.warning = Some(notice),
            Action::Slower(notches) => {
                self.settings.pace =
                    self.settings.pace.slower(notches).unwrap_or(self.settings.pace);
                self.set_running(was_running);
            }
            Action::SetRunning(is_running) => {
                self.start_afresh();
                self.set_running(is_running);
                return self.is_running.then_some(Effect::SpeakAgain);
            }
            Action::GuessAgain => {
                if let Some(Notice::Impossible(ParityFix { goal: Some(goal), .. })) = self.notice {
                    self.edit(EditorAction::Edit(Edit::SetGoal(goal)));
                } else if let Some(Notice::Miscopied(guess)) = &self.notice {
                    let next = Notice::no_solution(&guess.others, self.layout(), guess.wants_hint);
                    self.notice = Some(next);
                } else if let Some(Notice::Resumable { since: Some(_), .. }) = self.notice() {
                    self.resume(self.latest_playback());
                }
            }

            // These pass on to another action.
            Action::Beat if was_running => {
                let effect = self.dispatch(PlayerAction::Next.into());
                self.set_running(true);
                return effect;
            }
            Action::Beat => {}
            Action::Pick(_) if self.sheets.is_photo_for_box() => {
                self.fill_box(ToyBox::of(&self.sheets.photo().board()?.layout))
            }
            Action::Pick(place) => {
                let opening = self.sheets.offered(place, &self.editor)?;
                self.sheets.use_up();
                self.sheets.close();
                self.open(opening);
            }
            Action::Accept => return self.accept(),

            Action::Editor(action) => self.edit(action),
            Action::Player(action) => {
                let update = self.player()?.act(action, &self.settings, &self.solver)?;
                self.start_afresh();
                return self.proceed(update);
            }
            Action::Open(opening) => self.open(opening),
            Action::Solve => self.solve(Help::Steps),
            Action::Hint => self.solve(Help::Hint),
            Action::NewPuzzle => self.make_puzzle(),
            Action::HarderPuzzle => self.make_harder(),
            Action::NewCards => {
                self.start_afresh();
                let job = self.new_puzzles.make_cards(
                    &self.editor.board().layout,
                    &self.recent,
                    &self.solver,
                );
                self.job = job.map(|job| job.map(Done::Cards));
            }
            Action::SetCount(count) => self.recount(count),
            Action::SetByRows(by_rows) => {
                self.settings.by_rows = by_rows;
                self.replan();
            }
            Action::Prove => {
                self.settings.by_rows = false;
                self.replan();
                self.is_patient = true;
            }
            Action::Cancel => self.start_afresh(),
            Action::Dismiss => {
                self.start_afresh();
                self.editor.deselect();
            }
            Action::ShowEditor => {
                self.start_afresh();
                self.screen = Screen::Editor;
            }
            Action::ShowPlayer => {
                self.start_afresh();
                self.resume(self.latest_playback());
            }
        }
        None
    }

    /// A search, a notice and a finger that is still down are all about the board as it stood.
    fn start_afresh(&mut self) {
        self.job = None;
        self.shows_progress = false;
        self.is_patient = false;
        self.notice = None;
        self.sheets.close();
        self.let_go();
    }

    fn let_go(&mut self) {
        match &mut self.screen {
            Screen::Editor => self.editor.let_go(),
            Screen::Player(player) => player.let_go(),
        }
    }

    fn touch(&mut self, touch: Touch) -> Option<Effect> {
        match (touch, &mut self.screen) {
            (Touch::Press(point, tool), Screen::Editor) => self.editor.press(point, tool),
            (Touch::Press(point, _), Screen::Player(player)) => player.press(point),
            (Touch::Drag(point), Screen::Editor) => self.editor.drag(point),
            (Touch::Drag(point), Screen::Player(player)) => player.drag(point),
            (Touch::Lift(point, button), Screen::Editor) => {
                self.editor.drag(point);
                let is_tap = self.editor.is_tapping();
                let own_action = self.editor.release();
                return match button {
                    Some(action) if is_tap => self.dispatch(*action),
                    _ => self.dispatch(own_action?.into()),
                };
            }
            (Touch::Lift(point, _), Screen::Player(player)) => {
                player.drag(point);
                let action = player.release()?;
                return self.dispatch(action.into());
            }
            (Touch::Cancel, _) => self.let_go(),
        }
        None
    }

    fn accept(&mut self) -> Option<Effect> {
        let notice = self.notice()?;
        self.start_afresh();
        if let Notice::Miscopied(guess) = &notice {
            self.edit(EditorAction::Edit(Edit::Repair(guess.suspect)));
            self.solve(if guess.wants_hint { Help::Hint } else { Help::Steps });
        }
        if let Notice::OtherLooks(layout) = &notice {
            self.screen = Screen::Editor;
            self.edit(EditorAction::Edit(Edit::Restyle(layout.clone())));
        }
        if let Notice::Impossible(fix) = notice {
            self.edit(EditorAction::Edit(Edit::Exchange(fix.exchange)));
        }
        match notice.offer() {
            Offer::UndoMove => return self.dispatch(PlayerAction::Back.into()),
            Offer::UndoEdit | Offer::Restore => self.edit(EditorAction::Undo),
            Offer::Resume => {
                self.resume(self.earlier_playback().or_else(|| self.latest_playback()))
            }
            Offer::Dismiss | Offer::Edit | Offer::Repair | Offer::Exchange | Offer::UseNewLooks => {
            }
        }
        None
    }

    fn edit(&mut self, action: EditorAction) {
        self.start_afresh();
        if self.playing().is_some() {
            return;
        }
        // The plus and minus buttons are pressed several times over.
        if let EditorAction::Step(..) = action {
            self.show(Sheet::More);
        }
        let before = self.layout().clone();
        self.notice = self.editor.act(action, &mut self.recent);
        if *self.layout() != before {
            self.recent.follow_edit(&before, self.editor.board());
            self.check_parity();
        }
    }

    fn open(&mut self, opening: Opening) {
        let is_choice_of_toy = matches!(opening, Opening::Toy(_));
        let opened = self.editor.open(opening, &mut self.recent);
        if opened == Opened::default() {
            return;
        }
        self.start_afresh();
        self.notice = opened.notice;
        if opened.shows_board {
            self.screen = Screen::Editor;
            self.check_parity();
        }
        let board = self.editor.board();
        if is_choice_of_toy && board.has_control(Condition::StartsFromExamples) && board.is_blank()
        {
            self.show(Sheet::Examples);
        }
    }

    fn solve(&mut self, help: Help) {
        self.start_afresh();
        self.editor.deselect();
        let layout = self.layout().clone();
        if layout.pieces.is_empty() {
            self.notice = Some(Notice::EmptyBoard(layout.toy()));
            return;
        }
        match Puzzle::new(layout) {
            Err(mut faults) => {
                self.notice = Some(self.editor.point_out(Notice::Fault(faults.swap_remove(0))));
            }
            Ok(puzzle) if puzzle.parity_fix().is_some() => self.check_parity(),
            Ok(puzzle) if puzzle.is_solved(&puzzle.start()) => {
                self.notice = Some(Notice::AlreadySolved(puzzle.layout().toy()));
            }
            Ok(puzzle) => {
                let proof = self.progress_here().and_then(SavedProgress::proven_way);
                self.job = Some(
                    solve(&self.solver, puzzle, help, &self.settings, proof).map(Done::Searched),
                );
            }
        }
    }

    fn show(&mut self, sheet: Sheet) {
        self.sheets.act(SheetAction::Show(sheet), &mut self.recent, self.new_puzzles.toy_box());
    }

    fn set_running(&mut self, is_wanted: bool) {
        let can_run = |playback: &Playback| {
            !playback.is_hinting() && !playback.is_pending() && playback.next_step().is_some()
        };
        self.is_running = is_wanted && self.playing().is_some_and(can_run);
    }

    fn fill_box(&mut self, toy_box: Option<ToyBox>) {
        let Some(toy_box) = toy_box else { return };
        self.new_puzzles.act(NewPuzzlesAction::Fill(toy_box), self.layout().toy());
        self.sheets.close();
        self.show(Sheet::ToyBox);
    }

    fn make_harder(&mut self) {
        let toy = self.layout().toy();
        let level = self.new_puzzles.level(toy);
        self.new_puzzles.act(NewPuzzlesAction::SetLevel(level.harder().unwrap_or(level)), toy);
        self.make_puzzle();
    }

    /// Where the box is too small for the level, the sheet that says so comes first.
    fn make_puzzle(&mut self) {
        let toy = self.layout().toy();
        let is_too_small =
            self.new_puzzles.possible_level(toy) != Some(self.new_puzzles.level(toy));
        if is_too_small && self.sheets.open() != Some(Sheet::Levels) {
            return self.show(Sheet::Levels);
        }
        self.start_afresh();
        let job =
            self.new_puzzles.make_puzzle(&self.editor.board().layout, &self.recent, &self.solver);
        self.job = job.map(|job| job.map(Done::Made));
    }

    fn recount(&mut self, count: Count) {
        self.start_afresh();
        self.settings.count = count;
        if let Some(playback) = self.playing() {
            self.proceed(resume(&self.solver, playback.clone(), &self.settings));
        }
    }

    fn replan(&mut self) {
        self.start_afresh();
        if let Some(playback) = self.playing() {
            self.proceed(replan(&self.solver, playback, self.settings.by_rows));
        }
    }

    /// Parity needs no search, so it is told as soon as the board is whole.
    fn check_parity(&mut self) {
        let fix = Puzzle::new(self.layout().clone()).ok().and_then(|puzzle| puzzle.parity_fix());
        if self.notice.is_none() {
            self.notice = fix.map(Notice::Impossible);
        }
    }

    fn progress_here(&self) -> Option<&SavedProgress> {
        self.recent.progress(self.layout())
    }

    fn playback_at(&self, place: &SavedPlace) -> Option<Playback> {
        place.playback(Puzzle::new(self.layout().clone()).ok()?)
    }

    fn latest_playback(&self) -> Option<Playback> {
        self.playback_at(&self.progress_here()?.latest)
    }

    fn earlier_playback(&self) -> Option<Playback> {
        self.playback_at(self.progress_here()?.earlier.as_ref()?)
    }

    fn offer_to_resume(&self) -> Option<Notice> {
        let latest = self.latest_playback().filter(Playback::is_under_way);
        let mut counters = self.earlier_playback().into_iter().chain(latest).map(|at| at.counter());
        Some(Notice::Resumable { stop: counters.next()?, since: counters.next() })
    }

    /// Whoever has just chosen between Hint and Solve keeps that choice.
    fn resume(&mut self, playback: Option<Playback>) {
        let Some(mut playback) = playback else { return };
        if let Some(chosen) =
            self.playing().filter(|chosen| chosen.is_hinting() != playback.is_hinting())
        {
            playback = playback.showing(chosen.hint.map(|_| Reveal::Nothing));
        }
        self.editor.deselect();
        self.proceed(resume(&self.solver, playback, &self.settings));
    }

    fn proceed(&mut self, update: PlayerUpdate) -> Option<Effect> {
        let PlayerUpdate { playback, slides, notice, search } = update;
        if let Some(playback) = playback {
            self.notice = notice;
            self.follow(playback);
        }
        self.job = search.map(|job| job.map(Done::Searched));
        (!slides.is_empty()).then_some(Effect::Animate(slides))
    }

    /// Shows a playback and keeps its place. Near the start, an earlier place is offered too.
    fn follow(&mut self, playback: Playback) {
        self.recent.keep_place(self.editor.board(), SavedPlace::of(&playback), false);
        let is_next_hint =
            |shown: &Playback| shown.made() == playback.made() && shown.hint != playback.hint;
        if !self.playing().is_some_and(is_next_hint)
            && playback.made().len() <= 1
            && self.notice.is_none()
        {
            let stop = self.earlier_playback().map(|earlier| earlier.counter());
            self.notice = stop.map(|stop| Notice::Resumable { stop, since: None });
        }
        self.editor.let_go();
        match &mut self.screen {
            Screen::Player(player)
                if player.playback().puzzle().layout() == playback.puzzle().layout() =>
            {
                player.show(playback)
            }
            screen => *screen = Screen::Player(Box::new(Player::new(playback))),
        }
    }
}
