//! Every position of the seven figures that can still end in the centre, as stored data.

pub mod census;
mod key;
mod trie;

use std::num::NonZeroUsize;
use std::sync::OnceLock;

use self::key::{FOLDED, PLAIN};
use super::board::CENTRE;
use super::class::class;
use super::phases::FIGURES;

pub const FILE: &str = "atlas.bin";
/// A browser fetches the file with the rest of its engine. Until then the atlas holds nothing, which
/// makes searches longer and no answer wrong.
pub static FETCHED_ATLAS: OnceLock<Vec<u8>> = OnceLock::new();

fn data() -> Option<&'static [u8]> {
    if cfg!(target_arch = "wasm32") {
        FETCHED_ATLAS.get().map(Vec::as_slice)
    } else {
        Some(include_bytes!("../data/atlas.bin"))
    }
}

/// Whether these marbles of the classic board are in the atlas. Whatever follows from a position
/// that is, is either in the atlas too or lost.
pub fn contains(marbles: u64) -> bool {
    class(marbles) == class(CENTRE)
        && data().is_some_and(|data| {
            trie::contains(data, full_board_key(marbles)) || trie::contains(data, other_key(marbles))
        })
}

/// A winning position of the full board has a winning inverse, and the two share one key.
fn full_board_key(marbles: u64) -> u32 {
    FOLDED.names(marbles).key()
}

fn other_key(marbles: u64) -> u32 {
    PLAIN.names(marbles).key() | 1 << key::BITS
}

pub fn generate(threads: NonZeroUsize) -> Vec<u8> {
    let [others @ .., full_board] = FIGURES.map(|figure| census::winning_positions(figure, threads).concat());
    let mut keys: Vec<u32> = full_board.into_iter().map(full_board_key).collect();
    keys.sort_unstable();
    let missing =
        others.iter().flatten().filter(|&&marbles| keys.binary_search(&full_board_key(marbles)).is_err());
    let other_keys: Vec<u32> = missing.copied().map(other_key).collect();
    keys.extend(other_keys);
    keys.sort_unstable();
    trie::encode(&keys)
}
