//! Which moves can change the number of replies.
//!
//! Many moves cannot: they take nothing, stay out of the way of the opponent's pawns and sliders,
//! and have no bearing on its king or the squares that the king could go to. Each of those has as
//! many replies as a pass would have, so one count serves them all.

use super::heading::Heading;
use super::replies::Army;
use crate::bitboard::{self, Bitboard, forward, when};
use crate::{Position, Role, attacks};

/// By role, the squares that a piece cannot leave or enter unnoticed.
pub(super) struct Stakes([Bitboard; 6]);

impl Stakes {
    #[inline(always)]
    pub(super) fn of(parent: &Position) -> Stakes {
        let (color, empty) = (!parent.turn, !parent.occupied());
        let (own, watched) = (parent.side(color), watched(parent));
        let (mover, replier) = (Army::of(parent, !color), Army::of(parent, color));

        let (mut ways, mut straight, mut diagonal) = (0, 0, 0);
        for out in Heading::all() {
            let back = out.opposite();
            let sliders =
                |army: Army| army.straight & out.if_straight | army.diagonal & !out.if_straight;
            // The last square of a ray is one move, whether it is empty or holds an enemy.
            ways |= out.slide(sliders(replier), empty) & back.step(!own);
            // Where the sight from a watched square meets a slider's ray, a piece may block or
            // uncover that ray. The king also sees through its own pieces, which would be pinned.
            let sight = out.slide(watched, empty);
            let kings_sight = out.slide(replier.king, empty | own);
            ways |= sight & back.slide(sliders(mover), empty);
            ways |= kings_sight & back.slide(sliders(mover), empty | own);
            straight |= (sight | kings_sight) & out.if_straight;
            diagonal |= (sight | kings_sight) & !out.if_straight;
        }

        let steps = forward(color, replier.pawns);
        let double_steps = bitboard::double_steps(color, steps & empty);
        let pawns_ways = steps | double_steps | attacks::of_pawns(color, replier.pawns);
        let any = own | watched | ways | pawns_ways;
        Stakes([
            any | attacks::of_pawns(color, watched),
            any | attacks::of_knights(watched),
            any | diagonal,
            any | straight,
            any | diagonal | straight,
            any | attacks::of_kings(watched),
        ])
    }

    #[inline(always)]
    pub(super) fn for_role(&self, role: Role) -> Bitboard {
        self.0[role as usize]
    }
}

/// The replying king, and the squares that it could step to or that its castling needs.
#[inline(always)]
fn watched(parent: &Position) -> Bitboard {
    let (own, king) = (parent.side(!parent.turn), parent.king(!parent.turn));
    let needs = parent.castlings(!parent.turn).map(|castling| {
        let clearance = castling.clearance();
        when(clearance & own == 0, clearance | castling.king_path())
    });
    needs.fold(king.bit() | attacks::king(king) & !own, |all, more| {
        all | more
    })
}
