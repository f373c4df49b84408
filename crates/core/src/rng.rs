//! The random generator. PCG gives the bits; ranges and shuffles are drawn here, because `rand` changes how it draws
//! them between versions and a seed must keep its puzzle.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng as _;

/// A portable, seeded source of random numbers.
#[derive(Debug, Clone)]
pub struct Rng(Pcg64Mcg);

/// Scrambles a number, so that neighbours give unrelated results (the SplitMix64 finaliser).
pub fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ (value >> 31)
}

/// The seed of part number `place` of the thing that `seed` makes.
pub fn derive_seed(seed: u64, place: u64) -> u64 {
    mix(mix(seed) ^ place)
}

impl Rng {
    /// The generator for a seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::new((u128::from(mix(seed)) << 64) | u128::from(mix(!seed))))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. The bias, `bound / 2^64`, is far too small to matter.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// A number in `0.0..1.0`.
    #[inline]
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 40) as f32 / (1 << 24) as f32
    }

    /// True with the given probability.
    #[inline]
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// One of the items, if there are any.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The Metropolis rule of annealing: whether to accept a step that raises the cost by `rise`.
    pub(crate) fn accepts(&mut self, rise: f32, temperature: f32) -> bool {
        rise <= 0.0 || self.chance(libm::expf(-rise / temperature))
    }
}
