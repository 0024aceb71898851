//! The knight graph with the pieces on it, as SVG or DOT.

use guarini_diagram::{Network, Vertex};
use guarini_exchange::{Color, layout};

use super::setup::Setup;

impl Setup {
    /// The graph, laid out so that its cycles show.
    pub(super) fn graph_svg(&self) -> String {
        let (graph, start) = (self.puzzle.graph(), self.puzzle.start());
        let vertex = |(&square, place)| Vertex {
            name: self.name(square),
            figure: start.color_on(square).map(|color| self.figure(color)),
            place,
        };
        let places = graph.squares().iter().zip(layout(graph));
        let edges = graph.edges().map(|(from, to)| (from as usize, to as usize));
        let network = Network {
            vertices: places.map(vertex).collect(),
            edges: edges.collect(),
        };
        let title = format!("The {} graph", self.piece);
        network.to_svg(&title, &start.to_string())
    }

    /// The graph for Graphviz.
    pub(super) fn graph_dot(&self) -> String {
        let (graph, start) = (self.puzzle.graph(), self.puzzle.start());
        let mut dot = String::from(
            "graph exchange {\n  layout=neato;\n  overlap=scale;\n  \
             node [shape=circle, style=filled, fillcolor=tan, fixedsize=true, width=0.65];\n",
        );
        for &square in graph.squares() {
            let name = self.name(square);
            let style = match start.color_on(square) {
                Some(Color::White) => format!(r#" [label="W\n{name}", fillcolor=white]"#),
                Some(Color::Black) => {
                    format!(r#" [label="B\n{name}", fillcolor=black, fontcolor=white]"#)
                }
                None => String::new(),
            };
            dot += &format!("  \"{name}\"{style};\n");
        }
        for (from, to) in graph.edges() {
            let [from, to] = [from, to].map(|end| self.name(graph.square(end)));
            dot += &format!("  \"{from}\" -- \"{to}\";\n");
        }
        dot + "}\n"
    }
}
