//! Holds each SVG in `docs/images` to the command that draws it. `TRYCMD=overwrite` redraws them.

use std::{env, fs};

use crate::grade::docs;
use crate::support::written;

/// The arguments that draw the picture, up to the name of its file.
fn arguments(folder: &str, name: &str) -> String {
    match (folder, name) {
        ("", "guarini") => "exchange W.W/.../B.B --svg".into(),
        ("", "guarini-graph") => "exchange W.W/.../B.B --graph".into(),
        ("", "safe-queens") => "safe queens Q7/8/8/5Q2/8/8/2Q5/8 --svg".into(),
        ("", "torus") => "draw 5/3n1/5/Q1#2/5 --wrap torus --attacks --svg".into(),
        ("", "tour") => "tour --svg".into(),
        ("pieces", _) => {
            let board = match name {
                "giraffe" | "nightrider" | "semi-nightrider" => "9/9/9/9/4U4/9/9/9/9",
                _ => "7/7/7/3U3/7/7/7",
            };
            format!("draw {board} --piece {name} --attacks --caption {name} --svg")
        }
        ("boards", "cylinder" | "torus" | "mobius" | "klein") => {
            format!("draw 5N/6/6/6/6/6 --wrap {name} --attacks --caption {name} --svg")
        }
        ("boards", "box") => "place max queens --size 3x3x3 --svg".into(),
        ("boards", "hexagon") => "place max rooks --size 3 --shape hexagon --svg".into(),
        ("boards", "hex-rhombus") => "place max rooks --size 4 --shape hex-rhombus --svg".into(),
        ("boards", _) => format!("place max rooks --size 5 --shape {name} --svg"),
        _ => panic!("no command is known to draw {name}"),
    }
}

#[test]
fn each_is_what_its_command_draws() {
    let images = docs().join("images");
    for folder in ["", "pieces", "boards"] {
        for entry in fs::read_dir(images.join(folder)).unwrap() {
            let path = entry.unwrap().path();
            let file = path.file_name().unwrap().to_str().unwrap();
            let Some(name) = file.strip_suffix(".svg") else {
                continue;
            };
            let line = arguments(folder, name);
            let drawn = written(&line.split(' ').collect::<Vec<_>>(), file);
            if env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
                fs::write(&path, &drawn).unwrap();
            }
            let saved = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
            assert!(drawn == saved, "run: guarini {line} {}", path.display());
        }
    }
}
