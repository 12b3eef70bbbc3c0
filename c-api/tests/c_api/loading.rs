//! The shared library as a plug-in host uses it.

use std::ffi::{CStr, CString, c_char, c_void};
use std::{fs, ptr, thread};

use evoforge::{Breeder, Breeding, Species};
use libloading::Library;

use crate::header;
use crate::toolchain::shared_library;

type Handle = *mut c_void;
type Random = unsafe extern "C" fn(*const c_char, *const c_char, u64, Handle, *mut Handle) -> i32;
type Id = unsafe extern "C" fn(Handle) -> *const c_char;
type Free = unsafe extern "C" fn(Handle);
type LastError = unsafe extern "C" fn() -> *const c_char;

fn load() -> Library {
    // SAFETY: The library runs no code of ours when it is loaded.
    unsafe { Library::new(shared_library()) }.unwrap()
}

fn last_error(library: &Library) -> String {
    // SAFETY: The signature is the header's, and the text is copied before any other call.
    let message = unsafe { CStr::from_ptr(library.get::<LastError>("evo_last_error").unwrap()()) };
    message.to_str().unwrap().to_owned()
}

/// The id of a starter, or the status of the failure.
fn starter_id(library: &Library, species: &CStr, seed: u64) -> Result<String, i32> {
    // SAFETY: The signatures are the header's, and the id is copied before its genome is freed.
    unsafe {
        let mut genome = ptr::null_mut();
        let random = library.get::<Random>("evo_genome_random").unwrap();
        let status = random(species.as_ptr(), ptr::null(), seed, ptr::null_mut(), &mut genome);
        if status != 0 {
            return Err(status);
        }
        let id = CStr::from_ptr(library.get::<Id>("evo_genome_id").unwrap()(genome));
        let id = id.to_str().unwrap().to_owned();
        library.get::<Free>("evo_genome_free").unwrap()(genome);
        Ok(id)
    }
}

#[test]
fn every_function_of_the_header_is_exported() {
    let library = load();
    for header::Function { name, .. } in header::functions() {
        // SAFETY: The symbol is only looked up.
        let symbol = unsafe { library.get::<*const c_void>(name.as_str()) };
        assert!(symbol.is_ok(), "{name} is not exported");
    }
}

/// Calls a function of the header, whose types the arguments and the result must have.
macro_rules! call {
    ($library:expr, $name:ident($($argument:expr => $kind:ty),*) $(-> $result:ty)?) => {
        $library.get::<unsafe extern "C" fn($($kind),*) $(-> $result)?>(stringify!($name)).unwrap()($($argument),*)
    };
}

/// Breeds, grows on a pool's threads, writes a file and fails once. Gives the first child's id.
fn session(library: &Library, path: &CStr) -> String {
    let null: Handle = ptr::null_mut();
    let [mut breeder, mut genomes, mut pool, mut job] = [null; 4];
    // SAFETY: The signatures are the header's, and each handle is freed once, after its last use.
    unsafe {
        let sword = c"sword".as_ptr();
        assert_eq!(
            0,
            call!(library, evo_breeder_new(sword => *const c_char, null => Handle, 8 => usize, 5 => u64, null => Handle, &mut breeder => *mut Handle) -> i32)
        );
        assert_eq!(
            0,
            call!(library, evo_breeder_set_picked(breeder => Handle, 3 => usize, 1 => i32) -> i32)
        );
        assert_eq!(0, call!(library, evo_breeder_breed(breeder => Handle) -> i32));
        assert_eq!(
            0,
            call!(library, evo_breeder_genomes(breeder => Handle, &mut genomes => *mut Handle) -> i32)
        );
        let child = call!(library, evo_genomes_at(genomes => Handle, 0 => usize) -> Handle);
        assert_eq!(0, call!(library, evo_pool_new(2 => usize, &mut pool => *mut Handle) -> i32));
        assert_eq!(
            0,
            call!(library, evo_job_images(pool => Handle, [child; 6].as_ptr() => *const Handle, 6 => usize, null => Handle, &mut job => *mut Handle) -> i32)
        );
        assert_eq!(0, call!(library, evo_job_wait(job => Handle) -> i32));
        assert_eq!(
            0,
            call!(library, evo_genome_save(child => Handle, path.as_ptr() => *const c_char) -> i32)
        );
        assert_eq!(8, call!(library, evo_test_panic() -> i32));
        let id = CStr::from_ptr(call!(library, evo_genome_id(child => Handle) -> *const c_char));
        let id = id.to_str().unwrap().to_owned();
        for (free, handle) in [
            ("evo_job_free", job),
            ("evo_pool_free", pool),
            ("evo_genomes_free", genomes),
            ("evo_breeder_free", breeder),
        ] {
            library.get::<Free>(free).unwrap()(handle);
        }
        id
    }
}

/// Designs a game as a job, which runs on this thread. Gives the number of its levels.
fn design(library: &Library) -> usize {
    let [mut design, mut pool, mut job, mut game]: [Handle; 4] = [ptr::null_mut(); 4];
    let [name, value, theme] = [c"levels", c"1", c"winter"].map(CStr::as_ptr);
    // SAFETY: The signatures are the header's, and each handle is freed once, after its last use.
    unsafe {
        let statuses = [
            call!(library, evo_design_new(&mut design => *mut Handle) -> i32),
            call!(library, evo_design_set(design => Handle, name => *const c_char, value => *const c_char) -> i32),
            call!(library, evo_pool_new(0 => usize, &mut pool => *mut Handle) -> i32),
            call!(library, evo_job_game(pool => Handle, theme => *const c_char, 1 => u64, design => Handle, &mut job => *mut Handle) -> i32),
            call!(library, evo_job_wait(job => Handle) -> i32),
            call!(library, evo_job_take_game(job => Handle, &mut game => *mut Handle) -> i32),
        ];
        assert_eq!(statuses, [0; 6], "{}", last_error(library));
        let levels = call!(library, evo_game_level_count(game => Handle) -> usize);
        for (kind, handle) in [("game", game), ("job", job), ("pool", pool), ("design", design)] {
            library.get::<Free>(format!("evo_{kind}_free").as_str()).unwrap()(handle);
        }
        levels
    }
}

#[test]
fn it_breeds_as_rust_does_leaves_memory_when_closed_and_loads_again() {
    let mut breeder = Breeder::new(Species::SWORD, 8, 5, Breeding::new()).unwrap();
    breeder.breed_from(&[3]).unwrap();
    // A copy, since other tests keep the original loaded.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let copy = folder.path().join(shared_library().file_name().unwrap());
    fs::copy(shared_library(), &copy).unwrap();
    // Only as code: to print a panic's backtrace, Rust also maps the file as data, for good.
    let is_code = |line: &str| line.contains(" r-xp ") && line.contains(copy.to_str().unwrap());
    let is_mapped = || fs::read_to_string("/proc/self/maps").ok().map(|it| it.lines().any(is_code));
    let file = CString::new(folder.path().join("a.png").to_str().unwrap()).unwrap();
    let host = || {
        for round in 0..3 {
            // SAFETY: The library runs no code of ours when it is loaded.
            let library = unsafe { Library::new(&copy) }.unwrap();
            assert_eq!(session(&library, &file), breeder.population()[0].genome.id().to_string());
            assert!(last_error(&library).contains("asked for a panic"));
            if round == 0 {
                assert_eq!(design(&library), 1);
            }
            assert_ne!(is_mapped(), Some(false));
            library.close().unwrap();
            assert_ne!(is_mapped(), Some(true), "something keeps the library loaded");
        }
    };
    // The thread ends after the library has gone, which any destructor left on it would not survive.
    thread::scope(|scope| scope.spawn(host).join().unwrap());
}

/// The program asks glibc for the size of the heap.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn the_cache_keeps_to_its_capacity_and_goes_with_the_library() {
    use crate::toolchain::{Language, Linking, Program};
    let program = Program::compile("tests/c_api/programs/cache.c", Language::C99, Linking::Shared);
    // A copy, since the program is linked to the original.
    fs::copy(shared_library(), program.folder().join("copy.so")).unwrap();
    assert_eq!(program.run(&["./copy.so".into()]).trim(), "passed");
}

#[test]
fn each_thread_has_its_own_last_error() {
    let library = load();
    assert_eq!(starter_id(&library, c"dragon", 1), Err(1));
    thread::scope(|scope| {
        scope.spawn(|| {
            assert_eq!(last_error(&library), "");
            assert_eq!(starter_id(&library, c"griffin", 1), Err(1));
        });
    });
    assert!(last_error(&library).contains("dragon"));
}
