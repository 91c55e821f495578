//! No recursion: fills in the memo from the small questions up, one candidate at a time.

pub fn count_ways(candidates: &[u32], target: u32) -> u64 {
    let target = target as usize;
    // The ways to make each sum from the candidates so far. With none, only 0 can be made.
    let mut ways = vec![0; target + 1];
    ways[0] = 1;
    for &candidate in candidates {
        let candidate = candidate as usize;
        // Going upwards, the smaller sum already counts this candidate, so it can be used again.
        for sum in candidate..=target {
            ways[sum] += ways[sum - candidate];
        }
    }
    ways[target]
}
