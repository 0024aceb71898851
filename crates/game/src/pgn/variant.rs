//! The spellings of the `Variant` tag.

/// Words that name other rules wherever they stand, as in `Atomic 960` and `Blitz Crazyhouse`.
const OTHER_RULES: &str = "antichess giveaway suicide losers losing atomic crazyhouse bughouse \
    horde racingkings kingofthehill threecheck 3check fivecheck 5check fogofwar darkchess \
    kriegspiel duck spell torpedo extinction knightmate placement progressive marseillais berolina \
    cylinder capablanca gothic seirawan grandchess amazon shatranj chaturanga makruk shogi xiangqi \
    janggi fourplayer 4player";

/// Short names for other rules, with those that the chess servers number.
const OTHER_RULES_IN_SHORT: &str =
    "zh koth anti dark wild0 wild1 wild16 wild17 wild23 wild24 wild25 wild26 wild27 wild28";

const CHESS960: &str = "9lx fischer frc fr wildfr freestyle dfrc";

/// A game that the rules of chess cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    Standard,
    Chess960,
}

impl Variant {
    /// Reads a `Variant` tag, minding neither case nor punctuation. `None` is a game that is known
    /// to have other rules. Any other name, such as `Blitz`, is taken for chess, and so is checked.
    pub(super) fn from_tag(value: &[u8]) -> Option<Self> {
        let letters = value.iter().filter(|byte| byte.is_ascii_alphanumeric());
        let name: String = letters
            .map(|byte| char::from(byte.to_ascii_lowercase()))
            .collect();
        let short_name = name.replace("chess", "");
        let holds_any = |words: &str| words.split(' ').any(|word| name.contains(word));
        let is_any = |words: &str| words.split(' ').any(|word| word == short_name);
        if holds_any(OTHER_RULES) || is_any(OTHER_RULES_IN_SHORT) {
            None
        } else if holds_any("960 fischerrandom fischerandom") || is_any(CHESS960) {
            Some(Self::Chess960)
        } else {
            Some(Self::Standard)
        }
    }
}
