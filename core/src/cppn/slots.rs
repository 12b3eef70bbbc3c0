//! Shares slots between steps, which keeps them in the L1 cache.

use super::Tape;

/// Hands out slots, and takes them back when their values have been read for the last time.
#[derive(Default)]
pub(super) struct Slots {
    pub count: usize,
    free: Vec<usize>,
}

impl Slots {
    pub fn take(&mut self) -> usize {
        self.free.pop().unwrap_or_else(|| self.take_new())
    }

    fn take_new(&mut self) -> usize {
        self.count += 1;
        self.count - 1
    }

    pub fn give_back(&mut self, slot: usize) {
        self.free.push(slot);
    }
}

impl Tape {
    /// Has steps, which so far each have a slot of their own, take those whose last reader has run.
    pub(super) fn sharing_slots(mut self) -> Self {
        // A value that can be read in a block where its step is skipped needs a slot to itself.
        let mut is_kept = vec![false; self.slot_count];
        is_kept[..self.input_count].fill(true);
        self.outputs.iter().for_each(|output| is_kept[output.slot] = true);
        let mut readers_left = vec![0_usize; self.slot_count];
        let mut sources = self.terms.iter().map(|term| term.slot as usize);
        for step in &self.steps {
            for source in sources.by_ref().take(step.term_count) {
                readers_left[source] += 1;
                is_kept[source] =
                    is_kept[source] || self.steps[source - self.input_count].inputs != step.inputs;
            }
        }

        let mut new_slots: Vec<usize> = (0..self.slot_count).collect();
        let mut slots = Slots { count: self.input_count, ..Slots::default() };
        let mut terms = self.terms.iter_mut();
        for step in &mut self.steps {
            for term in terms.by_ref().take(step.term_count) {
                let old = term.slot as usize;
                term.slot = new_slots[old] as u32;
                readers_left[old] -= 1;
                if readers_left[old] == 0 && !is_kept[old] {
                    slots.give_back(new_slots[old]);
                }
            }
            new_slots[step.slot] = if is_kept[step.slot] { slots.take_new() } else { slots.take() };
            step.slot = new_slots[step.slot];
        }
        self.outputs.iter_mut().for_each(|output| output.slot = new_slots[output.slot]);
        Self { slot_count: slots.count, ..self }
    }
}
