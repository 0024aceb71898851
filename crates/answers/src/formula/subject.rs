//! What a formula counts.

use std::fmt;

use guarini_placements::{Army, Boards, Control, Formula, Piece};
use guarini_search::Wrap;
use guarini_text::{counted, plural};

use crate::army::{Free, Kind, Roster};
use crate::sequence::Sequence;
use crate::{Error, InN, Result, Setting, phrase};

/// A question that a formula can answer. It displays as a sentence.
pub(super) struct Subject<'a> {
    /// It has a group for each kind. Without it, there are any number of pieces of one kind.
    army: Option<Army>,
    kinds: &'a [Kind],
    boards: Boards,
}

impl<'a> Subject<'a> {
    pub(super) fn new(roster: &'a Roster, boards: Boards) -> Result<Self> {
        let n_pieces = || {
            let error = Error::new("a formula is for a fixed number of pieces, not n");
            Err(error.help("`guarini place n queens --size 1..12` counts them board by board"))
        };
        let kinds = &roster.kinds;
        // Which side is fixed matters only to a piece that moves otherwise along it.
        let boards = match boards {
            Boards::Columns(columns) if kinds.iter().all(|kind| kind.piece.is_even_handed()) => {
                Boards::Rows(columns)
            }
            _ => boards,
        };
        let army = match (roster.free(), boards) {
            (None, _) => Some(roster.army(n_pieces, 0)?),
            (Some(Free::Any), Boards::Rows(_) | Boards::Columns(_)) => None,
            (Some(Free::Any), _) => {
                let cause = "any number of pieces needs a flat board with a fixed number of rows";
                let example = Setting::with_value("size", "4xn");
                return Err(Error::new(cause).help(phrase!["give them, as in ", example]));
            }
            (Some(_), _) => {
                let error = Error::new("a formula is for one number of pieces, or any");
                return Err(error.help("`guarini place` takes a range or max"));
            }
        };
        Ok(Self {
            army,
            kinds,
            boards,
        })
    }

    pub(super) fn derive(
        &self,
        control: &Control<'_>,
    ) -> Result<Formula, guarini_placements::Error> {
        if let Some(army) = &self.army {
            return Formula::derive(army, self.boards, control);
        }
        let (piece, rows) = self.as_rows();
        Formula::derive_any(&piece, rows, control)
    }

    /// Its counts, as the table of the OEIS names them.
    pub(super) fn sequence(&self) -> Sequence {
        let name = |(number, piece): &(u64, Piece)| counted(number, &piece.to_string());
        let army = match self.army.as_ref().map(Army::groups) {
            None => format!("any {}", plural(&self.kinds[0].piece.to_string())),
            Some([(1, piece), (1, _)]) => format!("1 white-{piece} 1 black-{piece}"),
            Some(groups) => groups.iter().map(name).collect::<Vec<_>>().join(" "),
        };
        let (sides, wrap) = match self.boards {
            Boards::Rows(rows) => (Some([InN::number(rows), InN::N]), Wrap::None),
            Boards::Columns(columns) => (Some([InN::N, InN::number(columns)]), Wrap::None),
            Boards::Tori => (None, Wrap::Torus),
            Boards::Cylinders => (None, Wrap::Cylinder),
            _ => (None, Wrap::None),
        };
        Sequence::of_army(&army, sides, wrap)
    }

    /// Names the largest smaller question that is within `limits`.
    pub(super) fn reach(&self, limits: &Control<'_>) -> String {
        if let Some(army) = &self.army {
            let fewer = u64::try_from(army.size().saturating_sub(1)).unwrap_or(u64::MAX);
            let group = army.groups().iter().find(|(number, _)| *number > 0);
            let most = group.map_or(0, |(_, piece)| {
                Formula::most_pieces(piece, fewer, self.boards, limits)
            });
            return format!("the largest number of pieces within reach is {most}");
        }
        let (piece, rows) = self.as_rows();
        let most = Formula::most_rows(&piece, rows.saturating_sub(1), limits);
        match self.boards {
            Boards::Columns(_) => format!("the largest size within reach is nx{most}"),
            _ => format!("the largest size within reach is {most}xn"),
        }
    }

    /// The piece and the number of rows, once a strip is turned so that its rows are fixed.
    fn as_rows(&self) -> (Piece, u64) {
        match self.boards {
            Boards::Rows(rows) => (self.kinds[0].piece.clone(), rows),
            Boards::Columns(columns) => (self.kinds[0].piece.transposed(), columns),
            _ => unreachable!("any number of pieces is counted on a strip"),
        }
    }
}

impl fmt::Display for Subject<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces = match &self.army {
            Some(army) => {
                let groups = army.groups().iter().zip(self.kinds);
                let named = groups.map(|((number, _), kind)| counted(number, &noun(kind)));
                named.collect::<Vec<_>>().join(" and ")
            }
            None => format!("any number of {}", plural(&noun(&self.kinds[0]))),
        };
        let board = match self.boards {
            Boards::Rows(rows) => format!("{rows} X n"),
            Boards::Columns(columns) => format!("n X {columns}"),
            Boards::Tori => "n X n toroidal".to_owned(),
            Boards::Cylinders => "n X n cylindrical".to_owned(),
            _ => "n X n".to_owned(),
        };
        write!(
            f,
            "Number of ways to place {pieces} on the {board} board so that none attacks another."
        )
    }
}

fn noun(kind: &Kind) -> String {
    let name = kind
        .to_string()
        .replacen('-', " ", kind.color.is_some().into());
    if name.contains([':', '+']) {
        name + " piece"
    } else {
        name
    }
}
