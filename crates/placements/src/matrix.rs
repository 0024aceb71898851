//! Which places clash with which.
//!
//! A *site* is a set of squares that are filled together: one square, or one orbit of the symmetry
//! that placements must keep. Two pieces clash exactly when either attacks the other's site, so a
//! placement is an independent set.

use guarini_attacks::{Edges, graph};
use guarini_search::{Control, Error, Graph, Partition, Result, Square, Symmetry, bits, memory};

use crate::crowd::{covers, may_be_crowded};
use crate::limits;
use crate::problem::{Goal, Problem};

/// The clashes between sites, as rows of bits.
///
/// A set of *choices* has [`words`](Self::words) words for each group in turn, and says which sites
/// that group may still take.
#[derive(Debug, Default)]
pub(crate) struct ClashMatrix {
    /// The squares of each site. The sites are in reading order unless there is a symmetry to keep.
    squares: Vec<Vec<Square>>,
    /// The number of squares in each site.
    weights: Vec<usize>,
    groups: usize,
    words: usize,
    /// The choices on an empty board: a site is out if its own squares attack each other.
    choices: Vec<u64>,
    /// For each group and site, the choices that a piece there rules out, its own site included.
    clashes: Vec<u64>,
    /// For each group that may crowd the board, each site's clique in a small cover.
    covers: Vec<Option<Vec<u32>>>,
}

impl ClashMatrix {
    /// The memory that the matrix takes, unless the board is too large for one.
    pub(crate) fn bytes(problem: &Problem) -> Option<f64> {
        let squares = problem.board.size().area();
        let sites = problem.board.area() as f64;
        let groups = problem.pieces.len() as f64;
        (squares <= limits::SQUARES).then(|| groups * groups * sites * (sites / 64.0).ceil() * 8.0)
    }

    pub(crate) fn new(problem: &Problem, control: &Control<'_>) -> Result<Self> {
        control.check_memory(Self::bytes(problem).ok_or(Error::OutOfReach)?)?;
        // On any board whose memory matters, the graphs are small beside the matrix.
        let unlimited = &control.with_max_memory(u64::MAX);
        let graph_of = |piece| graph(&problem.board, piece, Edges::LeapsAndLines, unlimited);
        let graphs: Vec<Graph> = problem.pieces.iter().map(graph_of).collect::<Result<_>>()?;
        let Some(first) = graphs.first() else {
            return Ok(Self::default());
        };
        let sites = sites(&graphs, problem.symmetry);
        let (groups, words) = (graphs.len(), sites.count().div_ceil(64).max(1));
        let squares = |site: &[u32]| site.iter().map(|&cell| first.square(cell)).collect();
        let mut matrix = Self {
            squares: sites.parts.iter().map(squares).collect(),
            weights: sites.parts.iter().map(<[u32]>::len).collect(),
            groups,
            words,
            choices: vec![0; groups * words],
            clashes: memory::filled(groups * sites.count() * groups * words, 0)?,
            covers: Vec::new(),
        };
        for (group, graph) in graphs.iter().enumerate() {
            if problem.pieces[group].is_mutual_on(&problem.board) {
                matrix.add_leaps(group, graph, &sites, control)?;
            } else {
                matrix.add_one_way(group, problem, graph, &sites, control)?;
            }
            for line in graph.lines().iter().flat_map(|lines| lines.parts.iter()) {
                matrix.add_line(group, line, &sites, control)?;
            }
            for square in problem.pieces[group].threats_to_given(&problem.board) {
                let cell = graph.cell(square).expect("a threat comes from the board");
                let site = sites.part_of[cell as usize] as usize;
                bits::remove(&mut matrix.choices[group * words..], site);
            }
            let is_crowded = |numbers: &[u64]| {
                may_be_crowded(numbers[group], &problem.pieces[group], &problem.board)
            };
            let wants_cover = problem.symmetry == Symmetry::IDENTITY
                && matches!(&problem.goal, Goal::Exactly(numbers) if is_crowded(numbers));
            let covers = wants_cover.then(|| covers(graph, control)).transpose()?;
            matrix
                .covers
                .push(covers.map(|mut covers| covers.swap_remove(0).part_of));
        }
        Ok(matrix)
    }

    /// Opens each site to `group`, unless a leap joins two of its own squares.
    fn add_leaps(
        &mut self,
        group: usize,
        graph: &Graph,
        sites: &Partition,
        control: &Control<'_>,
    ) -> Result<()> {
        let mut attacked = vec![0; self.words];
        for (site, cells) in sites.parts.iter().enumerate() {
            control.poll()?;
            attacked.fill(0);
            // The site's other squares attack the same sites, by symmetry.
            for &target in graph.neighbours(cells[0]) {
                bits::insert(&mut attacked, sites.part_of[target as usize] as usize);
            }
            if !bits::contains(&attacked, site) {
                bits::insert(&mut self.choices[group * self.words..], site);
            }
            bits::insert(&mut attacked, site);
            self.add_clashes(group, site, &attacked);
        }
        Ok(())
    }

    /// The same for a piece that is attacked from other squares than it attacks. Its graph does not
    /// say which is which, and to another kind of piece that matters.
    fn add_one_way(
        &mut self,
        group: usize,
        problem: &Problem,
        graph: &Graph,
        sites: &Partition,
        control: &Control<'_>,
    ) -> Result<()> {
        for (site, cells) in sites.parts.iter().enumerate() {
            control.poll()?;
            let attacks = problem.pieces[group].attacks(&problem.board, graph.square(cells[0]));
            let targets = attacks.filter_map(|square| graph.cell(square));
            let targets: Vec<_> = targets
                .map(|cell| sites.part_of[cell as usize] as usize)
                .collect();
            if !targets.contains(&site) {
                bits::insert(&mut self.choices[group * self.words..], site);
            }
            for target in targets.into_iter().chain([site]) {
                for other in 0..self.groups {
                    bits::insert(self.ruled_out(group, site, other), target);
                    bits::insert(self.ruled_out(other, target, group), site);
                }
            }
        }
        Ok(())
    }

    /// The sites that a piece of `group` on `site` closes to the `other` group.
    fn ruled_out(&mut self, group: usize, site: usize, other: usize) -> &mut [u64] {
        let start = ((group * self.sites() + site) * self.groups + other) * self.words;
        &mut self.clashes[start..][..self.words]
    }

    /// Makes all the sites on `line` clash, and closes any that it meets twice.
    fn add_line(
        &mut self,
        group: usize,
        line: &[u32],
        sites: &Partition,
        control: &Control<'_>,
    ) -> Result<()> {
        let mut on_line = vec![0; self.words];
        for &cell in line {
            let site = sites.part_of[cell as usize] as usize;
            if bits::contains(&on_line, site) {
                bits::remove(&mut self.choices[group * self.words..], site);
            }
            bits::insert(&mut on_line, site);
        }
        for site in bits::members(&on_line) {
            control.poll()?;
            self.add_clashes(group, site, &on_line);
        }
        Ok(())
    }

    /// A piece of `group` on `site` clashes with any piece on the `others`, and so do the two when
    /// they change places.
    fn add_clashes(&mut self, group: usize, site: usize, others: &[u64]) {
        for other in 0..self.groups {
            bits::insert_all(self.ruled_out(group, site, other), others);
            bits::insert_all(self.ruled_out(other, site, group), others);
        }
    }

    pub(crate) fn bytes_held(&self) -> usize {
        size_of_val(&self.clashes[..])
    }

    /// Each site's clique, if `group` has enough pieces for a cover to be worth finding.
    pub(crate) fn cover(&self, group: usize) -> Option<&[u32]> {
        self.covers[group].as_deref()
    }

    #[inline]
    pub(crate) fn sites(&self) -> usize {
        self.squares.len()
    }

    #[inline]
    pub(crate) fn groups(&self) -> usize {
        self.groups
    }

    /// The words in one group's set of sites.
    #[inline]
    pub(crate) fn words(&self) -> usize {
        self.words
    }

    /// The squares of `site`.
    pub(crate) fn squares_of(&self, site: usize) -> &[Square] {
        &self.squares[site]
    }

    /// The number of pieces that filling `site` takes.
    #[inline]
    pub(crate) fn weight(&self, site: usize) -> usize {
        self.weights[site]
    }

    /// The choices on an empty board.
    pub(crate) fn choices(&self) -> &[u64] {
        &self.choices
    }

    /// One group's part of a set of choices.
    #[inline]
    pub(crate) fn part<'a>(&self, choices: &'a [u64], group: usize) -> &'a [u64] {
        &choices[group * self.words..][..self.words]
    }

    /// The choices that a piece of `group` on `site` rules out.
    #[inline]
    pub(crate) fn clashes(&self, group: usize, site: usize) -> &[u64] {
        let stride = self.groups * self.words;
        &self.clashes[(group * self.sites() + site) * stride..][..stride]
    }

    /// The sites of each connected component, in rising order.
    pub(crate) fn components(&self) -> Vec<Vec<usize>> {
        let mut unseen = vec![0; self.words];
        (0..self.sites()).for_each(|site| bits::insert(&mut unseen, site));
        let (mut components, mut found) = (Vec::new(), Vec::new());
        while let Some(seed) = bits::first(&unseen) {
            bits::remove(&mut unseen, seed);
            let (mut component, mut visited) = (vec![seed], 0);
            while let Some(&site) = component.get(visited) {
                visited += 1;
                for part in self.clashes(0, site).chunks(self.words) {
                    found.clone_from(&unseen);
                    bits::keep_only(&mut found, part);
                    component.extend(bits::members(&found));
                    bits::remove_all(&mut unseen, part);
                }
            }
            component.sort_unstable();
            components.push(component);
        }
        components
    }
}

/// The orbits of `symmetry`, in the order in which a walk through each component in turn meets them.
///
/// If it swaps two components, as it may a bishop's colours, the sites then run down one of them,
/// and a sweep is spared the states of both at once.
fn sites(graphs: &[Graph], symmetry: Symmetry) -> Partition {
    let orbits = graphs[0].orbits(&[symmetry]);
    if symmetry == Symmetry::IDENTITY {
        return orbits;
    }
    let cells = graphs[0].cell_count();
    let reach = |cell| graphs.iter().flat_map(move |graph| graph.reach(cell));
    let mut sites = Partition::new(cells);
    for &cell in Partition::connected(cells, reach).parts.iter().flatten() {
        if sites.leaves_out(cell) {
            sites.push(orbits.parts[orbits.part_of[cell as usize]].iter().copied());
        }
    }
    sites
}
