//! Timing work, and printing a row of results.

use cpu_time::ThreadTime;

/// Milliseconds.
#[derive(Default)]
pub struct Times(pub Vec<f64>);

impl Times {
    pub fn of<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = ThreadTime::now();
        let result = std::hint::black_box(work());
        self.0.push(start.elapsed().as_secs_f64() * 1000.0);
        result
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() * percent).div_ceil(100).max(1) - 1]
    }
}

pub fn ms(time: f64) -> String {
    format!("{time:.*} ms", if time < 10.0 { 3 } else { 1 })
}

pub fn row(case: &str, ours: &str, theirs: &str, target: &str, is_met: bool) {
    println!("| {case} | {ours} | {theirs} | {target} | {} |", if is_met { "met" } else { "missed" });
}

pub fn under(case: &str, time: f64, limit: f64) {
    row(case, &ms(time), "", &format!("under {limit} ms"), time < limit);
}

pub fn race(case: &str, ours: f64, theirs: f64, factor: f64) {
    let ours_text = format!("{} ({:.1} × as fast)", ms(ours), theirs / ours);
    row(case, &ours_text, &ms(theirs), &format!("{factor} × as fast"), theirs >= ours * factor);
}
