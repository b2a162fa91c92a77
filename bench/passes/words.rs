// Real Rust for the measurement of `graph passes`: nearly all of its code comes from the standard library.
use std::collections::{BTreeMap, BinaryHeap};

pub fn commonest(text: &str) -> Vec<(usize, &str)> {
    let mut counts = BTreeMap::new();
    for word in text.split_whitespace() {
        *counts.entry(word).or_insert(0) += 1;
    }
    let mut sorted: Vec<_> = counts.into_iter().map(|(word, count)| (count, word)).collect();
    sorted.sort_unstable();
    sorted
}

pub fn largest_products(rows: &[Vec<u32>], weights: &[u32]) -> Vec<u32> {
    let products = rows.iter().map(|row| row.iter().zip(weights).map(|(a, b)| a * b).sum());
    products.collect::<BinaryHeap<u32>>().into_sorted_vec()
}
