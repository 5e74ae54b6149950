//! Stars and points.

pub const MAX_STARS: u8 = 3;
/// The price of a hint: the phase gets no more than this.
pub const STARS_WITH_HINT: u8 = 2;

const POINTS_PER_STAR_AND_PHASE: u32 = 100;
const FULL_BONUS: u64 = 100;

/// How a phase's points add up: stars × `perStar` = `forStars`, + `bonus` = `total`.
#[apply(shown!)]
#[derive(Copy)]
pub struct Tally {
    pub per_star: u32,
    pub for_stars: u32,
    pub bonus: u32,
    pub total: u32,
}

pub fn points_per_star(phase: u8) -> u32 {
    POINTS_PER_STAR_AND_PHASE * u32::from(phase)
}

/// The speed bonus after `ms`, which falls evenly to nothing at `limit_ms` and is rounded up.
pub fn bonus(ms: u32, limit_ms: u32) -> u32 {
    let left = u64::from(limit_ms.saturating_sub(ms));
    (FULL_BONUS * left).div_ceil(u64::from(limit_ms.max(1))) as u32
}

pub fn tally(phase: u8, stars: u8, bonus: u32) -> Tally {
    let per_star = points_per_star(phase);
    let for_stars = per_star * u32::from(stars);
    Tally { per_star, for_stars, bonus, total: for_stars + bonus }
}
