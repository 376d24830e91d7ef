use std::time::{Duration, Instant};

/// Milliseconds, sorted.
pub struct Times(Vec<f64>);

impl FromIterator<Duration> for Times {
    fn from_iter<I: IntoIterator<Item = Duration>>(times: I) -> Self {
        let mut times: Vec<_> = times.into_iter().map(|time| time.as_secs_f64() * 1e3).collect();
        times.sort_by(f64::total_cmp);
        Self(times)
    }
}

impl Times {
    pub fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() * percent).div_ceil(100) - 1]
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }
}

pub fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    std::hint::black_box(work());
    started.elapsed()
}

/// The medians of two measurements that take turns, so that both meet the same noise.
pub fn side_by_side(rounds: usize, measure: impl FnMut(usize) -> (Duration, Duration)) -> (f64, f64) {
    let (first, second): (Vec<_>, Vec<_>) = (0..rounds).map(measure).unzip();
    (Times::from_iter(first).median(), Times::from_iter(second).median())
}
