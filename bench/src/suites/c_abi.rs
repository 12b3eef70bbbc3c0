//! Growing through the shared library's C functions, against the same from Rust.

use std::env::{self, consts};
use std::ffi::{CString, c_char, c_void};
use std::hint::black_box;
use std::ptr::null_mut;

use anyhow::{Result, ensure};
use evoforge::{Breeding, Compute, Species, Style, starters};
use libloading::Library;

use super::Conditions;
use crate::report::{Row, Times};
use crate::timing::{self, Contender};

const GENOMES: usize = 16;
/// At most 5% slower.
const TARGET: f64 = 1.0 / 1.05;

type Handle = *mut c_void;
type FromCode = unsafe extern "C" fn(*const c_char, *mut Handle) -> i32;
type ToMesh = unsafe extern "C" fn(Handle, Handle, Handle, *mut Handle) -> i32;
type Count = unsafe extern "C" fn(Handle) -> usize;
type SetCapacity = unsafe extern "C" fn(usize) -> i32;
type Free = unsafe extern "C" fn(Handle);

pub fn run(conditions: &Conditions) -> Result<Vec<Row>> {
    // Cargo builds it among the benchmark's dependencies, in the same profile.
    let name = format!("deps/{}evoforge_c{}", consts::DLL_PREFIX, consts::DLL_SUFFIX);
    // SAFETY: It is our own library, and the signatures are its header's.
    let library = unsafe { Library::new(env::current_exe()?.with_file_name(name)) }?;
    // SAFETY: As above.
    let (from_code, to_mesh, index_count, free_mesh, free_genome) = unsafe {
        (
            library.get::<FromCode>("evo_genome_from_code")?,
            library.get::<ToMesh>("evo_genome_to_mesh")?,
            library.get::<Count>("evo_mesh_index_count")?,
            library.get::<Free>("evo_mesh_free")?,
            library.get::<Free>("evo_genome_free")?,
        )
    };
    // SAFETY: As above. The library has a cache of its own.
    ensure!(unsafe { library.get::<SetCapacity>("evo_cache_set_capacity")?(0) } == 0);
    let mut rows = Vec::new();
    for &species in Species::all() {
        eprintln!("Growing each {species} through C");
        let genomes = starters(species, GENOMES, 0, &Breeding::new())?;
        let mut handles = [null_mut(); GENOMES];
        for (genome, handle) in genomes.iter().zip(&mut handles) {
            // SAFETY: The code is terminated, and `handle` takes the result.
            ensure!(unsafe { from_code(CString::new(genome.to_code())?.as_ptr(), handle) } == 0);
        }
        // A C call uses one thread and the widest instruction set.
        let in_rust = |index: usize| {
            Compute::default()
                .with_threads(1)
                .run(|| black_box(genomes[index].to_mesh(&Style::new())).indices.len())
        };
        // SAFETY: The genome is a live handle, and the mesh is freed after its last use.
        let in_c = |index: usize| unsafe {
            let mut mesh = null_mut();
            to_mesh(handles[index], null_mut(), null_mut(), &mut mesh);
            let count = index_count(mesh);
            free_mesh(mesh);
            count
        };
        ensure!(
            (0..GENOMES).all(|index| in_rust(index) == in_c(index)),
            "C grows another {species}"
        );
        let mut contenders: [Contender; 2] =
            [Box::new(|index| _ = in_c(index)), Box::new(|index| _ = in_rust(index))];
        let totals = timing::race(&mut contenders, GENOMES, conditions.duration);
        let times = Times { ours: totals[0] / GENOMES as f64, peer: totals[1] / GENOMES as f64 };
        rows.push(Row::new(
            format!("{species} mesh, through C vs from Rust"),
            times,
            "mesh",
            Some(TARGET),
        ));
        // SAFETY: Each is freed once.
        handles.into_iter().for_each(|handle| unsafe { free_genome(handle) });
    }
    Ok(rows)
}
