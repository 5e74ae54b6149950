//! The opening engine: the whole one, byte for byte, with zeros for all that the rehearsal did not need.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::{Result, ensure};
use wasmparser::RelocationType::{MemoryAddrI32, MemoryAddrLeb, MemoryAddrSleb};
use wasmparser::SymbolInfo;

use crate::module::Module;

/// `bound` is what wasm-bindgen made of `linked`: its functions have the same names, in another order.
pub fn cut(bound: &Module, linked: &Module, was_called: &[u8]) -> Result<Vec<u8>> {
    let mut opening = bound.bytes.to_vec();
    let (called, idle): (Vec<_>, Vec<_>) = (0..bound.functions.len()).partition(|&at| was_called[at] == 1);
    for body in idle.iter().map(|&at| &bound.functions[at].body) {
        // As a body, zeros mean "no locals, `unreachable`". The last byte is its `end`.
        opening[body.start..body.end - 1].fill(0);
    }
    let names = |functions: Vec<usize>| functions.into_iter().filter_map(|at| bound.name(at)).collect();
    let (called, idle): (HashSet<_>, HashSet<_>) = (names(called), names(idle));
    let is_needed = needed_bytes(linked, &(&idle - &called))?;
    for (here, there) in bound.segments.iter().cloned().zip(linked.segments.iter().cloned()) {
        ensure!(bound.bytes[here.clone()] == linked.bytes[there.clone()], "wasm-bindgen has moved the data");
        here.zip(there).filter(|&(_, there)| !is_needed[there]).for_each(|(here, _)| opening[here] = 0);
    }
    Ok(opening)
}

/// A missing function traps, but missing data would read as zeros. So data stays not if the rehearsal
/// read it, but if a function that stays has any way to its address.
fn needed_bytes(module: &Module, left_out: &HashSet<&str>) -> Result<Vec<bool>> {
    let mut is_needed = vec![true; module.bytes.len()];
    for (at, function) in module.functions.iter().enumerate() {
        is_needed[function.body.clone()].fill(module.name(at).is_none_or(|name| !left_out.contains(name)));
    }
    let data: Vec<_> = module.symbols.iter().map(|symbol| data_of(module, symbol)).collect();
    data.iter().for_each(|range| is_needed[range.clone()].fill(false));
    let mut pointers = module.relocations.clone();
    pointers.retain(|(_, entry)| matches!(entry.ty, MemoryAddrLeb | MemoryAddrSleb | MemoryAddrI32));
    ensure!(!pointers.is_empty(), "the module was linked without --emit-relocs");
    loop {
        let followed: Vec<_> = pointers.extract_if(.., |(place, _)| is_needed[*place]).collect();
        if followed.is_empty() {
            return Ok(is_needed);
        }
        followed.iter().for_each(|(_, entry)| is_needed[data[entry.index as usize].clone()].fill(true));
    }
}

/// Empty for any other kind of symbol, and for data that starts as zeros and so is not in the file.
fn data_of(module: &Module, symbol: &SymbolInfo) -> Range<usize> {
    let SymbolInfo::Data { symbol: Some(data), .. } = symbol else { return 0..0 };
    let Some(segment) = module.segments.get(data.index as usize) else { return 0..0 };
    let start = segment.start + data.offset as usize;
    if data.size == 0 { 0..0 } else { start..start + data.size as usize }
}
