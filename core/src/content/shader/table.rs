//! Packed tables of constants.

use glam::Vec3;

use super::Source;

/// Eight 16-bit numbers. Drivers have little room for constants, so tables are packed.
pub(crate) type Row = [u16; 8];

/// A number from −2 to 2, as `evo_low` and `evo_high` read it from a row.
pub(crate) fn fixed(value: f32) -> u16 {
    (value * 16384.0 + 32768.5) as u16
}

/// Three numbers from 0 to 1, as `evo_shares` reads them.
pub(crate) fn shares(values: Vec3) -> u16 {
    let steps = (values.clamp(Vec3::ZERO, Vec3::ONE) * Vec3::new(31.0, 63.0, 31.0)).round();
    (steps.x as u16) << 11 | (steps.y as u16) << 5 | steps.z as u16
}

impl Source {
    pub fn table(&mut self, name: &str, rows: impl IntoIterator<Item = Row>) {
        let item = |row: Row| {
            let word = |i: usize| format!("{}u", u32::from(row[i + 4]) << 16 | u32::from(row[i]));
            format!("uvec4({})", [0, 1, 2, 3].map(word).join(", "))
        };
        self.array("uvec4", name, rows.into_iter().map(item).collect());
    }

    /// A table of single numbers, for `evo_word`.
    pub fn words(&mut self, name: &str, words: &[u16]) {
        let row = |words: &[u16]| std::array::from_fn(|i| words.get(i).copied().unwrap_or(0));
        self.table(name, words.chunks(8).map(row));
    }
}
