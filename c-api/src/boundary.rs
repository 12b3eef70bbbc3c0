//! The panic boundary, and the four shapes of call that pass through it.

use std::any::Any;
use std::mem::MaybeUninit;
use std::panic::{self, AssertUnwindSafe};

use evoforge::Compute;

use crate::float_mode::DefaultFloats;
use crate::pointers::required;
use crate::status::{EvoStatus, Failure, Result};
use crate::unloading;

/// A call with no output.
pub fn run(call: impl FnOnce() -> Result<()>) -> EvoStatus {
    guard(call).err().unwrap_or(EvoStatus::Ok)
}

/// A call that writes `out`, and only on success.
pub fn produce<T>(out: Option<&mut MaybeUninit<T>>, call: impl FnOnce() -> Result<T>) -> EvoStatus {
    run(|| {
        required(out, "out")?.write(call()?);
        Ok(())
    })
}

/// A getter, which gives 0 or null on failure.
pub fn get<T: Default>(call: impl FnOnce() -> Result<T>) -> T {
    guard(call).unwrap_or_default()
}

pub fn free<T>(handle: Option<Box<T>>) {
    run(|| {
        drop(handle);
        Ok(())
    });
}

fn guard<T>(call: impl FnOnce() -> Result<T>) -> std::result::Result<T, EvoStatus> {
    unloading::prepare();
    let _floats = DefaultFloats::enter();
    // Handles are immutable or change in one step, so a panic leaves none half changed.
    let outcome =
        panic::catch_unwind(AssertUnwindSafe(|| Compute::default().with_threads(1).run(call)));
    outcome.unwrap_or_else(|payload| Err(caught(&*payload))).map_err(Failure::record)
}

fn caught(payload: &(dyn Any + Send)) -> Failure {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    let cause = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
    Failure::new(EvoStatus::Internal, format!("a bug in Evoforge, please report it: {cause}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pointers;
    use crate::status::evo_last_error;

    #[cfg(target_arch = "x86_64")]
    #[test]
    fn a_call_ignores_the_hosts_flush_to_zero_and_leaves_it_on() {
        use std::hint::black_box;
        let keeps_tiny_floats = || black_box(black_box(f32::MIN_POSITIVE) / 4.0).to_bits() != 0;
        let flushing = 0x9fc0_u32;
        // SAFETY: This thread is the test's own, and does no other arithmetic.
        unsafe { std::arch::asm!("ldmxcsr [{}]", in(reg) &raw const flushing) };
        assert!(get(|| Ok(keeps_tiny_floats())));
        assert!(!keeps_tiny_floats());
    }

    #[test]
    fn a_panic_becomes_a_status_and_writes_no_output() {
        let mut out = MaybeUninit::new(7);
        let status = produce(Some(&mut out), || panic!("out of {}", String::from("seeds")));
        assert_eq!(status, EvoStatus::Internal);
        // SAFETY: `out` began initialised, and the last error is a string that outlives its use here.
        let (out, message) = unsafe { (out.assume_init(), pointers::text(evo_last_error(), "")) };
        assert_eq!(out, 7);
        assert!(message.is_ok_and(|message| message.ends_with("report it: out of seeds")));
    }
}
