//! Gives every row its part: in the board, around it, or a title above it. A row that has none is a
//! problem, so that no row of a board is ever skipped.

use std::cmp::Reverse;

use unjam_core::{Size, Toy};

use crate::error::Problem;
use crate::frame;
use crate::marks::{self, BLANK, SPACE, are_headings};
use crate::rows::Row;
use crate::tokens::{self, Cut};

/// Cells whose likeness is at least this percentage read as a row.
const ROWLIKE: usize = 70;
/// Those whose likeness is below this read as words.
const WORDLIKE: usize = 35;
const MOST_WIDTHS: usize = 3;
const MOST_TITLES_THAT_FIT: usize = 4;

/// The rows of one possible board, by their places among all rows.
pub type Block = Vec<(usize, Cut)>;

/// Each way to find a board, the likeliest first. The error is that of the likeliest width.
pub fn find(rows: &[Row]) -> Result<Vec<Block>, Problem> {
    let survey = Survey { rows };
    let mut results = survey.widths().into_iter().map(|width| survey.blocks(width));
    let mut blocks = results.next().unwrap_or(Err(Problem::Empty))?;
    blocks.extend(results.flatten().flatten());
    Ok(blocks)
}

pub fn is_usual_size(rows: usize, cols: usize) -> bool {
    let size = Size::new(rows as i32, cols as i32);
    rows == cols || Toy::ALL.iter().any(|toy| toy.rules().usual_size() == size)
}

struct Survey<'a> {
    rows: &'a [Row<'a>],
}

/// A row that is not decoration, with its cells if it has the board's width.
struct Entry {
    index: usize,
    cut: Option<Cut>,
}

impl Survey<'_> {
    /// The percentage of a row's marks that are empty cells, or have their like next to them.
    fn likeness(&self, index: usize, cells: &[char]) -> usize {
        let has_cells = |row: &&Row| !row.cuts.is_empty();
        let above = self.rows[..index].iter().rev().take(2).find(has_cells);
        let below = self.rows[index + 1..].iter().take(2).find(has_cells);
        let beside =
            || above.into_iter().chain(below).flat_map(|row| &row.cuts).map(|cut| &cut.marks[..]);
        let is_cards = |row: &[char]| row.iter().all(|&mark| marks::belongs_in_swap(mark));
        if marks::is_numeric(cells) && cells.iter().any(|&mark| !marks::is_empty(mark)) {
            let is_alike = |row: &[char]| row.len() + 2 >= cells.len() && marks::is_numeric(row);
            if beside().any(is_alike) {
                return 100;
            }
        } else if is_cards(cells) && (cells.contains(&'*') || beside().any(is_cards)) {
            return 100;
        }
        let is_written = |&(_, &mark): &(usize, &char)| mark != BLANK && mark != SPACE;
        let makes_sense = |&(column, &mark): &(usize, &char)| {
            let near = |row: &[char]| {
                row.iter()
                    .skip(column.saturating_sub(1))
                    .take(3)
                    .filter(|&&other| other == mark)
                    .count()
            };
            marks::stands_alone(mark)
                || marks::is_label(mark) && (near(cells) > 1 || beside().any(|row| near(row) > 0))
        };
        let written = || cells.iter().enumerate().filter(is_written);
        (written().filter(makes_sense).count() * 100).checked_div(written().count()).unwrap_or(100)
    }

    fn is_rowlike(&self, index: usize, cut: &Cut) -> bool {
        self.likeness(index, &cut.marks) >= ROWLIKE && !are_headings(&cut.marks)
    }

    /// Those that most rows can have. Cells that read as a row count for more, as does a plainest cut.
    fn widths(&self) -> Vec<usize> {
        let mut votes: Vec<usize> = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let is_rule = frame::repeated_mark(&row.spelling).is_some_and(|mark| mark != '*');
            for (place, cut) in row.cuts.iter().enumerate() {
                let width = cut.marks.len();
                if !is_rule
                    && !cut.has_only_spacing()
                    && row.cuts[..place].iter().all(|earlier| earlier.marks.len() != width)
                {
                    votes.resize(votes.len().max(width + 1), 0);
                    votes[width] +=
                        if self.is_rowlike(index, cut) { 8 } else { 3 } + usize::from(place == 0);
                }
            }
        }
        let mut widths: Vec<usize> = (1..votes.len()).filter(|&width| votes[width] > 0).collect();
        widths.sort_by_key(|&width| Reverse((votes[width], width)));
        let most = widths.first().map_or(0, |&width| votes[width]);
        widths
            .into_iter()
            .take_while(|&width| 3 * votes[width] >= 2 * most)
            .take(MOST_WIDTHS)
            .collect()
    }

    /// Leaves out rules, signs, headings and comments.
    fn entries(&self, width: usize) -> Vec<Entry> {
        let fit = |row: &Row| row.cuts.iter().find(|cut| cut.marks.len() == width).cloned();
        let mixed = self.rows.iter().filter(|row| frame::repeated_mark(&row.spelling).is_none());
        let written: Vec<Cut> =
            mixed.filter_map(fit).filter(|cut| !marks::is_blank(&cut.marks)).collect();
        let is_in_use = |mark: char| written.iter().any(|cut| cut.marks.contains(&mark));
        let shows_empties = written
            .iter()
            .flat_map(|cut| &cut.marks)
            .any(|&mark| marks::is_empty(mark) || mark == 'o');
        // A row of blank cells counts only where blanks are what marks an empty cell.
        let takes_blanks = written.iter().any(|cut| cut.is_delimited)
            && !written
                .iter()
                .flat_map(|cut| &cut.marks)
                .any(|&mark| mark != BLANK && marks::is_empty(mark));

        let is_packed = |cut: &Cut| cut.columns.windows(2).all(|pair| pair[1] == pair[0] + 1);
        let is_spaced = !written.is_empty()
            && written.iter().all(|cut| cut.columns.windows(2).all(|pair| pair[1] != pair[0] + 1));

        let mut entries = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let Some(plainest) = row.cuts.first() else { continue };
            let cut = fit(row);
            let is_decoration = match (&cut, frame::repeated_mark(&row.spelling)) {
                (Some(_), _) if width == 1 => false,
                _ if frame::sign(&row.spelling, true).is_some() => true,
                (Some(_), Some('*')) => width > 5 && !is_in_use('*'),
                (Some(_), Some('#')) => false,
                (Some(cut), Some(mark)) => {
                    shows_empties && !is_in_use(mark) || is_packed(cut) && is_spaced
                }
                (None, Some(mark)) => mark != '*' || plainest.marks.len() > 5,
                (Some(cut), None) if marks::is_blank(&cut.marks) => !takes_blanks,
                (Some(cut), None) => {
                    row.spelling.starts_with('#') && self.likeness(index, &cut.marks) < 50
                }
                (None, None) => {
                    let is_comment = row.spelling.trim_start().starts_with('#')
                        && !self.is_nearly_a_row(index, width, true);
                    is_comment || marks::is_blank(&plainest.marks) || are_headings(&plainest.marks)
                }
            };
            if !is_decoration {
                entries.push(Entry { index, cut });
            }
        }
        entries
    }

    /// Beside a board of a usual size, only a row that is about as wide is in doubt.
    fn is_nearly_a_row(&self, index: usize, width: usize, is_board_usual: bool) -> bool {
        self.rows[index].cuts.iter().any(|cut| {
            let is_near =
                cut.marks.len().abs_diff(width) <= 1 || !is_board_usual && cut.marks.len() >= 3;
            is_near && cut.marks.len() > 1 && !cut.has_only_spacing() && self.is_rowlike(index, cut)
        })
    }

    fn not_understood(&self, entry: &Entry) -> Problem {
        let line = self.rows[entry.index].line;
        Problem::not_understood(line.number, &line.text)
    }

    fn blocks(&self, width: usize) -> Result<Vec<Block>, Problem> {
        let entries = self.entries(width);
        let runs = entries.chunk_by(|first, second| first.cut.is_some() && second.cut.is_some());
        let longest = runs.filter(|run| run[0].cut.is_some()).max_by_key(|run| run.len());
        let Some(longest) = longest else {
            return Err(if entries.is_empty() { Problem::Empty } else { Problem::UnknownForm });
        };
        let is_row = |entry: &&Entry| {
            entry.cut.as_ref().is_some_and(|cut| self.is_rowlike(entry.index, cut))
        };
        let is_usual = is_usual_size(longest.len(), width)
            || is_usual_size(longest.iter().filter(is_row).count(), width)
            || !is_row(&&longest[0]) && is_usual_size(longest.len() - 1, width);
        let belongs = |entry: &Entry| {
            entry.cut.is_some() || self.is_nearly_a_row(entry.index, width, is_usual)
        };
        let middle = entries.partition_point(|entry| entry.index < longest[0].index);
        let start = entries[..middle]
            .iter()
            .rposition(|entry| !belongs(entry))
            .map_or(0, |title| title + 1);
        let end = entries[middle..]
            .iter()
            .position(|entry| !belongs(entry))
            .map_or(entries.len(), |at| middle + at);
        let (titles, board, after) = (&entries[..start], &entries[start..end], &entries[end..]);
        if board.len() < 2 || board.len() < 4 && !board.iter().any(|entry| is_row(&entry)) {
            return Err(Problem::UnknownForm);
        }

        self.check_one_board(board, width)?;
        let starts = self.starts(board, width);
        let skipped = starts[starts.len() - 1];
        let (first, last) = (&board[skipped], &board[board.len() - 1]);
        let ends_in_headings = last.cut.as_ref().is_some_and(|cut| marks::are_headings(&cut.marks));
        let is_prose = |entry: &Entry| entry.cut.is_some() && !is_row(&entry);
        let has_one_too_many = is_usual_size(board.len() - skipped - 1, width)
            && !is_usual_size(board.len() - skipped, width);
        if width > 4 && is_prose(last) && has_one_too_many && !is_prose(first) && !ends_in_headings
        {
            return Err(self.not_understood(last));
        }
        let is_words = first.cut.as_ref().is_some_and(|cut| {
            self.likeness(first.index, &cut.marks) < WORDLIKE && !cut.note.is_empty()
        });
        if is_words && width > 4 && self.holds_a_row(first, width) {
            return Err(self.not_understood(first));
        }
        if let Some(place) = board.iter().position(|entry| entry.cut.is_none()) {
            let Row { line, cuts, .. } = &self.rows[board[place].index];
            let (row, cells) = (place.saturating_sub(skipped) + 1, cuts[0].marks.len());
            return Err(Problem::UnevenRow { line: line.number, row, cells, expected: width });
        }
        if let Some(entry) = after.first() {
            return Err(self.not_understood(entry));
        }
        if let Some(last) = titles.last() {
            let has_row_above = titles.iter().any(|title| is_row(&title) && !self.is_blank(title));
            if has_row_above || !is_usual && self.holds_a_row(last, width) {
                return Err(self.not_understood(last));
            }
        }
        let block = |entries: &[Entry]| -> Block {
            entries.iter().filter_map(|entry| Some((entry.index, entry.cut.clone()?))).collect()
        };
        // Only Klotski has room for four or five pieces of one cell in a row.
        let is_klotski = |rows: usize| {
            starts.iter().any(|start| {
                Toy::Klotski.rules().allows_size(Size::new((rows - start) as i32, width as i32))
            })
        };
        let is_last_a_row =
            !ends_in_headings || is_klotski(board.len()) && !is_klotski(board.len() - 1);
        let end = if is_last_a_row { board.len() } else { board.len() - 1 };
        let mut blocks = Vec::new();
        for board in starts.into_iter().map(|start| &board[start..end]) {
            // Dashes at the top or bottom may be a rule, even where they also mark empty cells.
            let is_dashes = |entry: &Entry| {
                frame::repeated_mark(&self.rows[entry.index].spelling)
                    .is_some_and(|mark| mark != '*')
            };
            let inner = &board[usize::from(is_dashes(&board[0]))
                ..board.len() - usize::from(is_dashes(&board[board.len() - 1]))];
            let is_set_apart = inner.len() < board.len()
                && self.rows[board[board.len() - 1].index].starts_block
                && !self.rows[board[1].index].starts_block;
            if is_usual_size(inner.len(), width)
                && (is_set_apart || !is_usual_size(board.len(), width))
            {
                blocks.push(block(inner));
            }
            blocks.push(block(board));
        }
        Ok(blocks)
    }

    /// As in "Here is my puzzle: GBB.L.".
    fn holds_a_row(&self, title: &Entry, width: usize) -> bool {
        let is_row = |word: &str| {
            word.chars().count().abs_diff(width) <= 1 && tokens::is_word_of_cells(word)
        };
        self.rows[title.index].line.text.split([' ', '\t', ':', '=']).any(is_row)
    }

    fn is_blank(&self, entry: &Entry) -> bool {
        entry.cut.as_ref().is_some_and(|cut| marks::is_blank(&cut.marks))
    }

    /// The first row, and the one after each that may be a title which happens to fit.
    fn starts(&self, board: &[Entry], width: usize) -> Vec<usize> {
        let mut starts = vec![0];
        for (place, entry) in board[..board.len() - 2].iter().enumerate() {
            let Some(cut) = entry.cut.as_ref().filter(|_| starts.len() <= MOST_TITLES_THAT_FIT)
            else {
                break;
            };
            if self.is_blank(entry) {
                continue;
            }
            if self.is_rowlike(entry.index, cut) {
                break;
            }
            let is_words =
                self.likeness(entry.index, &cut.marks) < WORDLIKE || are_headings(&cut.marks);
            if is_words && !self.holds_a_row(entry, width)
                || is_usual_size(board.len() - place - 1, width)
            {
                starts.push(place + 1);
            }
        }
        starts
    }

    fn check_one_board(&self, board: &[Entry], width: usize) -> Result<(), Problem> {
        let mut taken = 0;
        for (place, entry) in board.iter().enumerate() {
            let Row { line, starts_block, .. } = &self.rows[entry.index];
            let goes_on =
                board.get(place + 1).is_some_and(|next| !self.rows[next.index].starts_block);
            if *starts_block && goes_on && taken > 1 && is_usual_size(taken, width) {
                return Err(Problem::SecondBoard { line: line.number });
            }
            let is_title = taken == 0
                && entry
                    .cut
                    .as_ref()
                    .is_none_or(|cut| self.likeness(entry.index, &cut.marks) < WORDLIKE);
            taken += usize::from(!is_title);
        }
        Ok(())
    }
}
