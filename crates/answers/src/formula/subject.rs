//! What a formula counts.

use std::fmt;

use guarini_placements::{Army, Boards, Control, Formula, Piece};

use guarini_search::Wrap;
use guarini_text::{counted, plural};

use crate::army::{Free, Kind, Roster};
use crate::sequence::Sequence;
use crate::{Error, InN, Result, Setting, phrase};

/// A question that a formula can answer. It displays as a sentence.
pub(super) enum Subject<'a> {
    /// The army has a group for each kind.
    Army {
        army: Army,
        kinds: &'a [Kind],
        boards: Boards,
    },
    Any {
        kind: &'a Kind,
        boards: Boards,
    },
}

impl<'a> Subject<'a> {
    pub(super) fn new(roster: &'a Roster, boards: Boards) -> Result<Self> {
        let n_pieces = || {
            Err(
                Error::new("a formula is for a fixed number of pieces, not n")
                    .help("`guarini place n queens --size 1..12` counts them board by board"),
            )
        };
        let kinds = &roster.kinds;
        // Which side is fixed matters only to a piece that moves otherwise along it.
        let boards = match boards {
            Boards::Columns(columns) if kinds.iter().all(|kind| kind.piece.is_even_handed()) => {
                Boards::Rows(columns)
            }
            _ => boards,
        };
        match (roster.free(), boards) {
            (None, _) => Ok(Self::Army {
                army: roster.army(n_pieces, 0)?,
                kinds,
                boards,
            }),
            (Some(Free::Any), Boards::Rows(_) | Boards::Columns(_)) => Ok(Self::Any {
                kind: &kinds[0],
                boards,
            }),
            (Some(Free::Any), _) => Err(Error::new(
                "any number of pieces needs a flat board with a fixed number of rows",
            )
            .help(phrase![
                "give them, as in ",
                Setting::with_value("size", "4xn")
            ])),
            (Some(_), _) => Err(Error::new("a formula is for one number of pieces, or any")
                .help("`guarini place` takes a range or max")),
        }
    }

    pub(super) fn derive(
        &self,
        control: &Control<'_>,
    ) -> Result<Formula, guarini_placements::Error> {
        match self {
            Self::Army { army, boards, .. } => Formula::derive(army, *boards, control),
            Self::Any { kind, boards } => {
                let (piece, rows) = as_rows(kind, *boards);
                Formula::derive_any(&piece, rows, control)
            }
        }
    }

    /// Its counts, as the table of the OEIS names them.
    pub(super) fn sequence(&self) -> Sequence {
        let (army, boards) = match self {
            Self::Any { kind, boards } => {
                (format!("any {}", plural(&kind.piece.to_string())), *boards)
            }
            Self::Army { army, boards, .. } => {
                let army = match army.groups() {
                    [(1, piece), (1, _)] => format!("1 white-{piece} 1 black-{piece}"),
                    groups => groups
                        .iter()
                        .map(|(number, piece)| counted(number, &piece.to_string()))
                        .collect::<Vec<_>>()
                        .join(" "),
                };
                (army, *boards)
            }
        };
        let (sides, wrap) = match boards {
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
        match self {
            Self::Army { army, boards, .. } => {
                let fewer = u64::try_from(army.size().saturating_sub(1)).unwrap_or(u64::MAX);
                let group = army.groups().iter().find(|(number, _)| *number > 0);
                let most = group.map_or(0, |(_, piece)| {
                    Formula::most_pieces(piece, fewer, *boards, limits)
                });
                format!("the largest number of pieces within reach is {most}")
            }
            Self::Any { kind, boards } => {
                let (piece, rows) = as_rows(kind, *boards);
                let most = Formula::most_rows(&piece, rows.saturating_sub(1), limits);
                match boards {
                    Boards::Columns(_) => format!("the largest size within reach is nx{most}"),
                    _ => format!("the largest size within reach is {most}xn"),
                }
            }
        }
    }
}

impl fmt::Display for Subject<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (pieces, boards) = match self {
            Self::Army {
                army,
                kinds,
                boards,
            } => {
                let groups = army.groups().iter().zip(*kinds);
                let named = groups.map(|((number, _), kind)| counted(number, &noun(kind)));
                (named.collect::<Vec<_>>().join(" and "), *boards)
            }
            Self::Any { kind, boards } => {
                (format!("any number of {}", plural(&noun(kind))), *boards)
            }
        };
        let board = match boards {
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

/// The piece and the number of rows, once a strip is turned so that its rows are fixed.
fn as_rows(kind: &Kind, strip: Boards) -> (Piece, u64) {
    match strip {
        Boards::Rows(rows) => (kind.piece.clone(), rows),
        Boards::Columns(columns) => (kind.piece.transposed(), columns),
        _ => unreachable!("any number of pieces is counted on a strip"),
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
