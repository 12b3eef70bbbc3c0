/// A token bucket: something that refills at a steady rate, up to a limit.
pub(super) struct Allowance {
    per_second: f64,
    most: f64,
    left: f64,
    counted_at: f64,
}

impl Allowance {
    pub fn new(per_second: f64, most: f64, now: f64) -> Self {
        Self { per_second, most, left: most, counted_at: now }
    }

    fn refill(&mut self, now: f64) {
        if now > self.counted_at {
            self.left = (self.left + (now - self.counted_at) * self.per_second).min(self.most);
            self.counted_at = now;
        }
    }

    /// Takes all of `amount`, or nothing.
    pub fn spend(&mut self, amount: f64, now: f64) -> bool {
        self.refill(now);
        let is_enough = amount <= self.left;
        if is_enough {
            self.left -= amount;
        }
        is_enough
    }

    /// Takes as much of `amount` as there is, and says how much that was.
    pub fn spend_up_to(&mut self, amount: f64, now: f64) -> f64 {
        self.refill(now);
        let spent = amount.min(self.left);
        self.left -= spent;
        spent
    }
}
