pub fn fresh_seed() -> u64 {
    1
}
