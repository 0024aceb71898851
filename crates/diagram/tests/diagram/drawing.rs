//! Pictures, sheets and animations.

use guarini_core::Color::{Black, White};
use guarini_diagram::{Animation, DrawError, Figure, Mark, Picture, Shape, Sheet, TextStyle};

fn example() -> Picture {
    let mut picture = Picture::new(2, 3).unwrap();
    picture
        .put((0, 0), Figure::new(Shape::King, Black))
        .put((1, 0), Figure::named("amazon", White))
        .mark((0, 0), Mark::Alert)
        .mark((0, 1), Mark::Highlight)
        .hole((1, 2));
    picture
}

#[test]
fn marks_and_holes_show_in_plain_text() {
    assert_eq!(
        example().to_string(),
        "2 !k![.] .\n1  A  .  #\n   a  b  c\n"
    );
}

#[test]
fn colour_adds_only_escapes() {
    let painted = example().to_text(TextStyle::default().colors(true));
    let after_escape = |part: &str| {
        part.split_once(['m', 'X'])
            .map_or(part, |(_, text)| text)
            .to_owned()
    };
    let stripped: String = painted.split('\x1b').map(after_escape).collect();
    assert_ne!(painted, stripped);
    assert_eq!(stripped, example().to_string());
}

#[test]
fn a_caption_stays_text() {
    let mut picture = example();
    picture.caption("<b>&\x1b[2J");
    assert!(picture.to_string().ends_with("<b>&\\u{1b}[2J\n"));
    let svg = picture.to_svg();
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>") && !svg.contains('\x1b'));
    assert!(svg.contains("<desc>\n2 !k![.] .\n"));
}

#[test]
fn sizes_from_nothing_to_the_limit() {
    assert_eq!(Picture::new(0, 5).unwrap().to_string(), "");
    assert!(Picture::new(0, 0).unwrap().to_svg().ends_with("</svg>\n"));
    assert!(Sheet::default().to_svg().ends_with("</svg>\n"));
    assert!(
        Picture::new(1, Picture::MAX_SIDE)
            .unwrap()
            .to_string()
            .ends_with("iu iv\n")
    );
    assert!(matches!(
        Picture::new(usize::MAX, 2),
        Err(DrawError::TooLarge { .. })
    ));
}

#[test]
fn a_sheet_wraps_and_defines_each_figure_once() {
    let sheet: Sheet = [example(), example(), example()].into_iter().collect();
    assert_eq!(sheet.to_text(TextStyle::default(), 23).lines().count(), 7);
    assert_eq!(sheet.to_text(TextStyle::default(), 22).lines().count(), 11);
    let svg = sheet.to_svg();
    assert_eq!(
        (svg.matches("<use").count(), svg.matches(" id=").count()),
        (6, 2)
    );
}

#[test]
fn a_wide_caption_keeps_the_next_board_in_its_place() {
    let mut captioned = Picture::new(1, 1).unwrap();
    captioned.caption("将棋");
    let sheet: Sheet = [captioned.clone(), captioned].into_iter().collect();
    let text = sheet.to_text(TextStyle::default(), 80);
    assert_eq!(text, "1  .   1  .\n   a      a\n将棋   将棋\n");
}

#[test]
fn an_animation_follows_each_piece() {
    let mut animation = Animation::new(example());
    for step in [
        [(0, 1), (0, 2)],
        [(0, 0), (1, 0)],
        [(0, 0), (1, 2)],
        [(0, 0), (5, 5)],
    ] {
        assert_eq!(animation.step(step), Err(DrawError::ImpossibleStep));
    }
    animation.step([(0, 0), (0, 1), (0, 2)]).unwrap();
    animation.step([(1, 0), (0, 0)]).unwrap();
    let svg = animation.to_svg();
    assert!(svg.contains(r#"values="0 0;0 0;100 0;100 0;200 0;200 0""#));
    assert!(svg.contains(r#"values="0 0;0 0;0 -100;0 -100""#));
    assert!(svg.contains("1 of 2: a2-b2-c2"));
}
