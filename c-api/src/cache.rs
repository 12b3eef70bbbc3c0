use evoforge::cache;

use crate::boundary;
use crate::status::EvoStatus;

/// Has the cache hold at most `bytes`, in place of 32 MiB. With 0 it is off.
///
/// The meshes, images and voxels of genomes are kept there, so that growing one again in the same
/// style costs only a copy. All threads share it, and unloading the library frees it.
#[unsafe(no_mangle)]
pub extern "C" fn evo_cache_set_capacity(bytes: usize) -> EvoStatus {
    boundary::run(|| {
        cache::set_capacity(bytes);
        Ok(())
    })
}

/// Frees all that the cache holds. Its capacity stays, and so does every handle.
#[unsafe(no_mangle)]
pub extern "C" fn evo_cache_clear() -> EvoStatus {
    boundary::run(|| {
        cache::clear();
        Ok(())
    })
}

/// The bytes that the cache holds.
#[unsafe(no_mangle)]
pub extern "C" fn evo_cache_bytes() -> usize {
    boundary::get(|| Ok(cache::usage().bytes))
}
