//! From the keys `size`, `n` and `antidiagonals` to each size in turn.

use std::iter;

use crate::given::Given;
use crate::in_n::{InN, Values};
use crate::size::CHESSBOARD;
use crate::{BoardOptions, Error, Range, Result, Setting, Size, Sizes, phrase};

/// One size of a series.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Listed {
    pub(crate) size: Size,
    /// The number that runs, if one does.
    pub(crate) index: Option<u64>,
    /// What the letter n stands for, if that is said.
    pub(crate) n: Option<u64>,
}

type Listing = Box<dyn Iterator<Item = Listed>>;

impl BoardOptions {
    /// The sizes as they were given, or else n×n if n is, or else a chessboard.
    pub(crate) fn sizes(&self) -> Sizes {
        match (&self.size, &self.n) {
            (Some(sizes), _) => sizes.0.clone(),
            (None, Some(_)) => Sizes::InN([InN::N; 2], None),
            (None, None) => Sizes::One(CHESSBOARD),
        }
    }

    /// Each of `sizes` in turn.
    pub(crate) fn listing(&self, sizes: &Sizes) -> Result<Listing> {
        let is_array = matches!(sizes, Sizes::Array(..));
        let array = phrase!["an array, as in ", Setting::with_value("size", "1..6x1..6")];
        Given("antidiagonals", self.antidiagonals).goes_with(is_array, array)?;
        let one_size = phrase!["one size, which may be like 4x2n, and not with a range"];
        Given("n", self.n.is_some()).goes_with(!sizes.is_range(), one_size)?;
        let has_one_side = !is_array && sizes.sides()[0] == sizes.sides()[1];
        let one_side = phrase!["one side, as in ", Setting::with_value("size", 5)];
        Given("shape", self.shape.is_some())
            .goes_with(has_one_side && sizes.layers() == InN::number(1), one_side)?;
        let (range, runs) = match (sizes, self.n.as_deref()) {
            (Sizes::Array(rows, columns), _) if self.antidiagonals => {
                return Ok(antidiagonals(rows.clone(), columns.clone()));
            }
            (Sizes::Array(rows, columns), _) => return Ok(by_rows(rows.clone(), columns.clone())),
            (Sizes::InN(_, Some(range)) | Sizes::Boxes(_, Some(range)), _)
            | (_, Some(Values::Each(range))) => (range.clone(), true),
            (_, Some(&Values::One(n))) => ((n..=n).into(), false),
            (&Sizes::One(size), None) => {
                self.check(size)?;
                return Ok(Box::new(iter::once(unnumbered(size))));
            }
            (_, None) => {
                let remedy = phrase!["give it, as in ", Setting::with_value("n", "1..20")];
                let cause = format!("the size {sizes} needs a value of n");
                return Err(Error::new(cause).in_field("size").help(remedy));
            }
        };
        let (sides, layers) = (sizes.sides(), sizes.layers());
        let listed = move |n| {
            let (rows, columns) = (sides[0].at(n)?, sides[1].at(n)?);
            Result::<_>::Ok(Listed {
                size: Size::of_box(rows, columns, layers.at(n)?),
                index: runs.then_some(n),
                n: Some(n),
            })
        };
        // No side falls as n grows, so those between the two ends are in order too.
        for end in [*range.span().start(), *range.span().end()] {
            self.check(listed(end).map_err(|error| error.in_field("size"))?.size)?;
        }
        Ok(Box::new(range.flat_map(listed)))
    }
}

fn unnumbered(size: Size) -> Listed {
    let (index, n) = (None, None);
    Listed { size, index, n }
}

fn by_rows(rows: Range, columns: Range) -> Listing {
    let row =
        move |rows| (columns.clone()).map(move |columns| unnumbered(Size::new(rows, columns)));
    Box::new(rows.flat_map(row))
}

/// Each antidiagonal from its top right down, as long as they are whole. The index starts at 0 if
/// the rows do, and else at 1.
fn antidiagonals(rows: Range, columns: Range) -> Listing {
    let first_index = u64::from(!rows.contains(0));
    let longest = rows.steps().min(columns.steps());
    let antidiagonal = move |sum: u64| {
        let (rows, columns) = (rows.clone(), columns.clone());
        (0..=sum).map(move |down| Size::new(rows.after(down), columns.after(sum - down)))
    };
    let sizes = (0..=longest).flat_map(antidiagonal).zip(first_index..);
    Box::new(sizes.map(|(size, index)| Listed {
        index: Some(index),
        ..unnumbered(size)
    }))
}
