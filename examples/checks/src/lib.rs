/// The optimiser removes the bounds check here.
#[inline(never)]
pub fn total(values: &[u32]) -> u32 {
    let mut sum = 0;
    for i in 0..values.len() {
        sum ^= values[i];
    }
    sum
}

/// Here it cannot, since the indices come from the data.
#[inline(never)]
pub fn gather(values: &Vec<u32>, indices: &[usize]) -> u32 {
    let mut sum = 0;
    for &i in indices {
        sum ^= values[i];
    }
    sum
}
