//! From 0.97 on, the bits of each sample are shuffled, in an order that follows from a key in the file.

/// Where each bit of a sample is stored, lowest first.
pub struct Shuffle(Vec<usize>);

impl Shuffle {
    /// Each of the `size` bytes of a sample gets eight decimals of a sine or a
    /// cosine, one for each bit, and the bits are stored in the order of those digits.
    pub fn new(key: u16, size: usize) -> Self {
        let roots = |value: f64| (value.sqrt(), (value + 1000.0).sqrt());
        let (low, high) = roots(key.into());
        let ((a, b), (c, d)) = (roots(low), roots(high));
        let values = [(b + 1000.0).cos(), c.sin(), b.cos(), (a + 1000.0).sin(), d.cos(), d.sin()];
        let decimals = |value: &f64| format!("{:08}", (value.abs() * 1e8).round() as u32 % 100_000_000).into_bytes();
        let digits: Vec<u8> = values[..size].iter().flat_map(decimals).collect();
        let mut places: Vec<_> = (0..digits.len()).collect();
        places.sort_by_key(|&place| digits[place]);
        Self(places)
    }

    pub fn undo(&self, record: &[u8]) -> i64 {
        self.0.iter().enumerate().map(|(bit, place)| i64::from(record[place / 8] >> (place % 8) & 1) << bit).sum()
    }
}
