//! A real PostgreSQL on a private socket. It starts on first use, and ends with this process.

#![allow(dead_code, reason = "the command's tests and the benchmark each need a part")]

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};

/// It waits for its input to close, which happens however this process ends.
const KEEPER: &str = r#"
    trap '' INT HUP PIPE TERM
    folder=$(mktemp -d /tmp/evoforge-postgres.XXXXXX) && cd "$folder" || exit
    options="-c listen_addresses= -c unix_socket_directories=$folder -c fsync=off -c max_connections=400"
    "$0/initdb" -D data -U evoforge -A trust -E UTF8 --no-locale --no-sync >log 2>&1 &&
        "$0/pg_ctl" -D data -l log -o "$options" -w start >/dev/null &&
        echo "$folder" && read -r _ || [ -e data/postmaster.pid ] || cat log >&2
    exec >/dev/null 2>&1
    "$0/pg_ctl" -D data -m immediate stop
    rm -rf "$folder"
"#;

struct Cluster {
    programs: PathBuf,
    socket_folder: String,
    _keeper: Child,
}

impl Cluster {
    fn start() -> Option<Self> {
        let Some(programs) = programs() else {
            assert!(env::var("CI").as_deref() != Ok("true"), "PostgreSQL is not installed");
            eprintln!("skipped: PostgreSQL is not installed");
            return None;
        };
        // PostgreSQL refuses to run as root.
        let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
        let mut shell = Command::new(if is_root { "setpriv" } else { "sh" });
        if is_root {
            shell.args(["--reuid=postgres", "--regid=postgres", "--clear-groups", "sh"]);
        }
        shell.args(["-c", KEEPER]).arg(&programs).current_dir("/");
        let mut keeper = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let ready = BufReader::new(keeper.stdout.take().unwrap()).lines().next();
        let socket_folder = ready.expect("PostgreSQL did not start").unwrap();
        Some(Self { programs, socket_folder, _keeper: keeper })
    }

    fn url(&self, database: &str) -> String {
        format!("postgres://evoforge@localhost/{database}?host={}", self.socket_folder)
    }
}

/// Debian keeps them off the path, in a folder for each version.
fn programs() -> Option<PathBuf> {
    // The keeper needs a shell, and the cluster a Unix socket.
    if !cfg!(unix) {
        return None;
    }
    let debian = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders =
        debian.map(|version| version.path().join("bin")).chain(env::split_paths(&path));
    folders.find(|folder| ["initdb", "psql"].iter().all(|name| Path::exists(&folder.join(name))))
}

fn cluster() -> Option<&'static Cluster> {
    static CLUSTER: OnceLock<Option<Cluster>> = OnceLock::new();
    CLUSTER.get_or_init(Cluster::start).as_ref()
}

/// The URL of a new, empty database. Without PostgreSQL there is none, which fails under CI.
pub fn new_database() -> Option<String> {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let cluster = cluster()?;
    let name = format!("test{}", COUNT.fetch_add(1, Ordering::Relaxed));
    psql(&cluster.url("postgres"), &format!("CREATE DATABASE {name}"));
    Some(cluster.url(&name))
}

/// What PostgreSQL's own client prints for a statement.
pub fn psql(url: &str, sql: &str) -> String {
    run("psql", url, &["-XAt", "-c", sql])
}

/// The statements that make a database again.
pub fn dump(url: &str) -> String {
    let dump = run("pg_dump", url, &["--inserts", "--no-owner"]);
    // Older clients do not know the commands that newer ones add.
    let is_sql =
        |line: &&str| !line.is_empty() && !line.starts_with("--") && !line.starts_with('\\');
    dump.lines().filter(is_sql).flat_map(|line| [line, "\n"]).collect()
}

/// Like [`new_database`], with what is in a [`dump`].
pub fn restore(dump: &Path) -> Option<String> {
    let url = new_database()?;
    run("psql", &url, &["-X1", "-v", "ON_ERROR_STOP=1", "-f", dump.to_str().unwrap()]);
    Some(url)
}

fn run(program: &str, url: &str, arguments: &[&str]) -> String {
    let mut command = Command::new(cluster().unwrap().programs.join(program));
    let output = command.args(["-d", url]).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().into()
}
