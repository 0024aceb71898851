//! The extreme rays of a pointed cone, by the double description method.
//!
//! Start from the whole space and impose one inequality at a time. While the cone still holds a
//! line that the inequality crosses, half of that line becomes a ray. Otherwise the rays on the
//! wrong side go, and each edge from one of them to a ray on the right side gives a new ray.

use guarini_search::Result;

use super::lattice::{Vector, combine, common_divisor, dot, unit};

#[derive(Clone, Copy, Debug)]
pub(super) struct Ray {
    /// The first integer point on it.
    pub(super) point: Vector,
    /// A bit for each inequality that it meets with equality.
    pub(super) tight: u64,
}

/// The rays of the cone in the first `dimension` lanes on which no wall is negative.
pub(super) fn rays(dimension: usize, walls: &[Vector]) -> Result<Vec<Ray>> {
    let mut lines: Vec<_> = (0..dimension).map(unit).collect();
    let mut rays: Vec<Ray> = Vec::new();
    for (index, wall) in walls.iter().enumerate() {
        let bit = 1 << index;
        if let Some(crossed) = lines.iter().position(|line| dot(wall, line) != 0) {
            let line = lines.swap_remove(crossed);
            let sign = dot(wall, &line).signum() as i32;
            let point = line.map(|entry| entry * sign);
            for vector in lines
                .iter_mut()
                .chain(rays.iter_mut().map(|ray| &mut ray.point))
            {
                *vector = onto_wall(wall, &point, vector)?;
            }
            rays.iter_mut().for_each(|ray| ray.tight |= bit);
            rays.push(Ray {
                point,
                tight: bit - 1,
            });
        } else {
            rays = clip(&rays, wall, bit, dimension - lines.len())?;
        }
    }
    Ok(rays)
}

fn clip(rays: &[Ray], wall: &Vector, bit: u64, dimension: usize) -> Result<Vec<Ray>> {
    let tights: Vec<_> = rays.iter().map(|ray| ray.tight).collect();
    let (mut inside, mut outside, mut kept) = (Vec::new(), Vec::new(), Vec::new());
    for ray in rays {
        match dot(wall, &ray.point) {
            1.. => inside.push(ray),
            0 => kept.push(Ray {
                tight: ray.tight | bit,
                ..*ray
            }),
            _ => outside.push(ray),
        }
    }
    for good in inside {
        kept.push(*good);
        for bad in &outside {
            // Two rays span an edge if no third lies on every wall that they share.
            let shared = good.tight & bad.tight;
            if shared.count_ones() as usize + 2 >= dimension
                && tights
                    .iter()
                    .filter(|&tight| tight & shared == shared)
                    .nth(2)
                    .is_none()
            {
                kept.push(Ray {
                    point: onto_wall(wall, &good.point, &bad.point)?,
                    tight: shared | bit,
                });
            }
        }
    }
    Ok(kept)
}

/// Slides `vector` along `inward` until it lies on `wall`, and scales it to coprime entries.
fn onto_wall(wall: &Vector, inward: &Vector, vector: &Vector) -> Result<Vector> {
    let height = dot(wall, vector);
    if height == 0 {
        return Ok(*vector);
    }
    let slid = combine(dot(wall, inward), vector, -height, inward)?;
    Ok(match common_divisor(slid) {
        1 => slid,
        divisor => slid.map(|entry| entry / divisor as i32),
    })
}
