use puzzleforge_core::rng::{Rng, derive_seed, mix};

#[test]
fn the_mixer_is_splitmix64() {
    // The first output of the reference generator from the state 0.
    assert_eq!(mix(0), 0xE220_A839_7B1D_CDAF);
}

#[test]
fn a_seed_keeps_its_numbers() {
    let mut rng = Rng::new(42);
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
    let drawn = (rng.bits(), rng.below(1000), rng.unit().to_bits());
    rng.shuffle(&mut items);
    assert_eq!(drawn, (2_467_817_951_276_293_850, 479, 1_050_775_072));
    assert_eq!((items, derive_seed(42, 3)), ([2, 0, 4, 3, 5, 1, 7, 6], 18_036_798_128_018_490_698));
}
