//! Runs the search with the processor's vector instructions.
//!
//! The search is plain loops over short arrays, which the compiler turns into vector code in whatever
//! function they are inlined into. So all that `work` calls in a hot loop must be `#[inline(always)]`.
//! Rust never reorders or fuses float operations, so every processor gets the same bits.

/// Picks AVX2 at run time where there is one.
#[cfg(not(target_arch = "wasm32"))]
pub fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    pulp::Arch::new().dispatch(work)
}

#[cfg(target_arch = "wasm32")]
#[target_feature(enable = "simd128")]
pub fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// This is one instruction, which `f64::max` is not.
#[inline(always)]
pub(crate) fn higher(one: f64, other: f64) -> f64 {
    if one > other { one } else { other }
}

#[inline(always)]
pub(crate) fn raise<const COUNT: usize>(best: &mut [f64; COUNT], values: &[f64; COUNT]) {
    for lane in 0..COUNT {
        best[lane] = higher(best[lane], values[lane]);
    }
}
