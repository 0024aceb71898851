//! Where things are on the screen, for drawing them and for finding what the mouse points at.

use guarini_rules::{Role, Square};

/// The columns left of the board, which hold the ranks' numbers.
pub(super) const MARGIN: usize = 3;
/// The columns that a move list needs.
const LIST_WIDTH: usize = 24;
/// The rows beside the board's: two players, the files, the status, two of message, the prompt and
/// the keys.
const OTHER_ROWS: usize = 8;

pub(super) const PROMOTION_PROMPT: &str = "Promote to: ";
/// The columns of a button that names its piece, with the gap after it.
pub(super) const BUTTON_WIDTH: usize = 12;

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) columns: usize,
    pub(super) rows: usize,
    pub(super) square_width: usize,
    pub(super) square_height: usize,
}

impl Layout {
    /// The largest board that leaves room for the rest.
    pub(super) fn fit(size: (u16, u16)) -> Self {
        // A terminal that does not know its size says 0.
        let (columns, rows) = if size.0 == 0 || size.1 == 0 {
            (80, 24)
        } else {
            size
        };
        let (columns, rows) = (usize::from(columns), usize::from(rows));
        let fits = |&(width, height): &(usize, usize)| {
            MARGIN + 8 * width + LIST_WIDTH <= columns && 8 * height + OTHER_ROWS <= rows
        };
        let (square_width, square_height) =
            [(7, 3), (5, 2)].into_iter().find(fits).unwrap_or((3, 1));
        Self {
            columns,
            rows,
            square_width,
            square_height,
        }
    }

    pub(super) fn has_board(&self) -> bool {
        MARGIN + 8 * self.square_width <= self.columns && self.prompt_row() + 2 <= self.rows
    }

    pub(super) fn has_list(&self) -> bool {
        MARGIN + 8 * self.square_width + LIST_WIDTH <= self.columns
    }

    /// Breaks `text` into lines that leave the last column free.
    pub(super) fn wrap(&self, text: &str) -> Vec<String> {
        let options = textwrap::Options::new(self.columns.saturating_sub(1))
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(text, options)
            .into_iter()
            .map(String::from)
            .collect()
    }

    fn prompt_row(&self) -> usize {
        8 * self.square_height + OTHER_ROWS - 2
    }

    pub(super) fn square_at(&self, column: usize, row: usize, is_flipped: bool) -> Option<Square> {
        let across = column.checked_sub(MARGIN)? / self.square_width;
        let down = row.checked_sub(1)? / self.square_height;
        square(across, down, is_flipped).filter(|_| self.has_board())
    }

    /// In a narrow window the buttons have room for their letters alone.
    pub(super) fn button_width(&self) -> usize {
        let room = self.columns.saturating_sub(PROMOTION_PROMPT.len()) / Role::PROMOTIONS.len();
        room.clamp(4, BUTTON_WIDTH)
    }

    pub(super) fn promotion_at(&self, column: usize, row: usize) -> Option<Role> {
        let button = column.checked_sub(PROMOTION_PROMPT.len())? / self.button_width();
        Role::PROMOTIONS
            .get(button)
            .copied()
            .filter(|_| self.has_board() && row == self.prompt_row())
    }
}

/// The square that is shown so many across and down from the top left.
pub(super) fn square(across: usize, down: usize, is_flipped: bool) -> Option<Square> {
    let (across, down) = (u8::try_from(across).ok()?, u8::try_from(down).ok()?);
    if is_flipped {
        Square::new(7_u8.checked_sub(across)?, down)
    } else {
        Square::new(across, 7_u8.checked_sub(down)?)
    }
}
