//! The mod in the real game. `MINETEST` and `MINETEST_SERVER` may name other builds, such as Luanti's.

use std::collections::BTreeSet;
use std::net::UdpSocket;
use std::process::Command;
use std::{env, fs};

use evoforge::{Color, Genome, Image, Species, Style};

use crate::mods::screen::{Running, Screen, count_pixels, keep, wait_for};
use crate::mods::{AWKWARD, snapshot};
use crate::shell::{Outcome, Shell};

/// Loopback only, and cheap to draw. At a low frame rate any game's media exceeds the usual quota.
const SETTINGS: &str = "bind_address = 127.0.0.1
ipv6_server = false
enable_ipv6 = false
server_announce = false
update_information_url =
contentdb_url =
serverlist_url =
max_packets_per_iteration = 60000
enable_sound = false
screen_w = 480
screen_h = 360
fps_max = 5
fps_max_unfocused = 5
viewing_range = 50
max_block_generate_distance = 2
fixed_map_seed = 5
";

/// Each species is given a colour of its own, by which of red, green and blue are bright.
const MARKERS: [(&str, &str); 5] = [
    ("artefact", "#ff00ff"),
    ("building", "#00ffff"),
    ("flower", "#ffff00"),
    ("sword", "#00ff00"),
    ("texture", "#0000ff"),
];

fn count_marker(frame: &Image, marker: &str) -> usize {
    count_pixels(frame, |Color { r, g, b, .. }| {
        let (channels, most) = ([r, g, b], r.max(g).max(b));
        let is_right = |at: usize| match &marker[1 + 2 * at..][..2] {
            "ff" => channels[at] > most / 4 * 3,
            _ => channels[at] < most / 8,
        };
        most > 60 && (0..3).all(is_right)
    })
}

fn home() -> Shell {
    let shell = Shell::new();
    shell.write(".minetest/minetest.conf", SETTINGS);
    shell
}

fn program(shell: &Shell, variable: &str, usual: &str) -> Command {
    let mut command = Command::new(env::var_os(variable).unwrap_or(usual.into()));
    shell.adopt(&mut command);
    command
}

fn free_port() -> String {
    UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string()
}

/// Serves the folder `world`, with `script` as a further mod that loads after `others`.
fn serve(shell: &Shell, game: &str, script: &str, others: &str, port: &str) -> Running {
    if game == "devtest" {
        // It writes pictures into its own folder, so the installed one must not be run.
        fs::create_dir_all(shell.path(".minetest/games")).unwrap();
        let mut copy = Command::new("cp");
        copy.args(["-rL", "/usr/share/games/minetest/games/devtest"]);
        Outcome::of(copy.arg(shell.path(".minetest/games"))).succeeds();
    }
    let backends = ["auth", "player", "mod_storage"].map(|it| format!("{it}_backend = sqlite3\n"));
    shell.write("world/world.mt", format!("gameid = {game}\n{}", backends.concat()));
    shell.write("world/worldmods/check/mod.conf", format!("name = check\ndepends = {others}\n"));
    shell.write("world/worldmods/check/init.lua", script);
    // The script in /usr/games would bring the system's settings, which listen on every address.
    let mut server = program(shell, "MINETEST_SERVER", "/usr/lib/minetest/minetestserver");
    server.arg("--config").arg(shell.path(".minetest/minetest.conf"));
    server.args(["--port", port, "--world"]).arg(shell.path("world"));
    let mut server = Running::start(&mut server, &shell.path("server.log"));
    wait_for_line(shell, "server.log", "listening on", &mut server);
    assert!(shell.text("server.log").contains("listening on 127.0.0.1:"));
    server
}

#[track_caller]
fn wait_for_line(shell: &Shell, log: &str, line: &str, program: &mut Running) {
    wait_for(line, || {
        let (has_ended, said) = (program.has_ended(), shell.text(log));
        assert!(said.contains(line) || !(has_ended || said.contains("ERROR[")), "{said}");
        said.contains(line).then_some(())
    });
}

/// Without their times.
fn warnings(shell: &Shell, log: &str) -> BTreeSet<String> {
    let said = shell.text(log);
    let from_level = |line: &str| Some(line[line.find("WARNING").or(line.find("ERROR"))?..].into());
    said.lines().filter_map(from_level).collect()
}

fn check_on_server(game: &str) {
    let stock = home();
    let script = "core.set_mapgen_setting('mg_name', 'flat', true) core.after(0, core.log, 'action', 'ready')";
    wait_for_line(
        &stock,
        "server.log",
        "ready",
        &mut serve(&stock, game, script, "", &free_port()),
    );

    let shell = home();
    // A file's name cannot hold a slash.
    let title = AWKWARD.replace('/', "");
    for (count, species) in
        [(1, "artefact"), (8, "building"), (2, "flower"), (6, "sword"), (1, "texture")]
    {
        for seed in 0..count {
            let name =
                if seed == 0 { format!("{title}{species}") } else { format!("{seed}{count}") };
            shell.starter(&format!("picks/{name}.evo"), Species::find(species).unwrap(), seed);
        }
    }
    shell.run("new building --encoding classic --seed 3 -o picks/0.evo").notes();
    let picture = Genome::random(Species::PATTERN, 1).to_image(&Style::new());
    shell.write("picks/Poster.png", picture.to_png());
    let line = "mod minetest picks --seed 1 --option wild=common -o world/worldmods/first --name";
    Outcome::of(shell.command(line).arg(AWKWARD)).notes();
    // The same sword in a second mod must not take the first one's recipes.
    shell.run("mod minetest picks/16.evo -o world/worldmods/second --name second").notes();
    let meadow = include_str!("../../../../../mod-templates/minetest/world/map_meta.txt");
    shell.write("world/map_meta.txt", meadow);
    shell.write("world/awkward.txt", AWKWARD);
    let mut request = evoforge_mods::Request::default();
    request.title = AWKWARD.into();
    let (name, script) = (request.name().unwrap(), include_str!("check.lua"));
    shell.write("world/name.txt", &name);
    let mut server = serve(&shell, game, script, &name, &free_port());
    wait_for_line(&shell, "server.log", "all checks passed", &mut server);
    assert_eq!(warnings(&shell, "server.log"), warnings(&stock, "server.log"));
}

#[test]
#[ignore = "needs the game"]
fn everything_works_in_minetest_game() {
    check_on_server("minetest");
}

#[test]
#[ignore = "needs the game"]
fn everything_works_in_a_game_without_default() {
    check_on_server("devtest");
}

#[test]
#[ignore = "needs the game"]
fn a_rebuilt_mod_leaves_no_unknown_flowers_in_the_wild() {
    let shell = home();
    let script = "core.set_mapgen_setting('mg_name', 'singlenode', true)
        for name, node in pairs(core.registered_nodes) do
            if name:find('^evoforge:flower') then core.log('action', 'flower is ' .. node.drawtype) end
        end
        core.after(0, core.request_shutdown)";
    for (seed, hidden) in [(1, 0), (2, 1)] {
        shell.starter("a.evo", Species::find("flower").unwrap(), seed);
        shell.run("mod minetest a.evo -o world/worldmods/evoforge").notes();
        let mut server = serve(&shell, "minetest", script, "evoforge", &free_port());
        wait_for("the server to save", || server.has_ended().then_some(()));
        let count = |drawn| shell.text("server.log").matches(drawn).count();
        assert_eq!(["is plantlike", "is airlike"].map(count), [1, hidden]);
    }
}

#[test]
#[ignore = "needs the game"]
fn the_client_draws_each_kind() {
    let (shell, port, screen) = (home(), free_port(), Screen::new(480, 360));
    for (species, marker) in MARKERS {
        shell.starter("a.evo", Species::find(species).unwrap(), 1);
        let place = format!("--name {species} -o world/worldmods/{species}");
        shell.run(&format!("mod minetest a.evo --set palette={marker} --seed 1 {place}")).notes();
    }
    let mut server = serve(&shell, "minetest", include_str!("stage.lua"), "", &port);
    let mut client = program(&shell, "MINETEST", "/usr/games/minetest");
    client.args(["--address", "127.0.0.1", "--port", &port, "--name", "tester", "--go"]);
    let _client = Running::start(screen.host(&mut client), &shell.path("client.log"));
    let bare = wait_for("the empty stage", || {
        Some(screen.capture()).filter(|frame| count_marker(frame, "#ff0000") > 100_000)
    });
    assert_eq!(MARKERS.map(|it| count_marker(&bare, it.1)), [0; 5]);
    shell.write("world/cue", "");
    wait_for_line(&shell, "server.log", "the stage is set", &mut server);
    wait_for("every kind to show", || {
        let frame = screen.capture();
        keep(&frame, "minetest");
        MARKERS.iter().all(|it| count_marker(&frame, it.1) > 150).then_some(())
    });
    assert_eq!(
        ["server.log", "client.log"].map(|log| warnings(&shell, log)),
        [[].into(), [].into()]
    );
}

#[test]
#[ignore = "needs the game"]
fn play_opens_a_new_world_with_something_in_hand() {
    let (shell, screen) = (home(), Screen::new(480, 360));
    shell.write(".minetest/minetest.conf", format!("{SETTINGS}remote_port = {}\n", free_port()));
    shell.write(".minetest/worlds/mine/world.mt", "gameid = minetest\n");
    let before = snapshot(&shell.path(".minetest/worlds/mine"));
    shell.starter("a.evo", Species::TEXTURE, 1);
    let mut play = shell.command("mod minetest a.evo --set palette=#ff00ff --play");
    let mut game = Running::start(screen.host(&mut play), &shell.path("play.log"));
    wait_for_line(&shell, "play.log", "joins game", &mut game);
    wait_for("the block in the hotbar", || {
        (count_marker(&screen.capture(), "#ff00ff") > 150).then_some(())
    });
    assert_eq!(warnings(&shell, "play.log"), [].into());
    drop(game);
    shell.run("mod minetest --uninstall").notes();
    assert!(!shell.path(".minetest/mods/evoforge").exists());
    assert!(shell.path(".minetest/worlds/evoforge/world.mt").exists());
    assert!(snapshot(&shell.path(".minetest/worlds/mine")) == before);
    assert!(shell.text(".minetest/minetest.conf").starts_with(SETTINGS));
}

#[test]
#[ignore = "needs luacheck"]
fn the_whole_mod_and_its_checks_pass_luacheck() {
    let (shell, root) = (Shell::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    shell.run("mod minetest --seed 1 --set resolution=8 -o out").notes();
    fs::copy(format!("{root}/mod-templates/minetest/.luacheckrc"), shell.path(".luacheckrc"))
        .unwrap();
    shell.write("check.lua", include_str!("check.lua"));
    shell.write("stage.lua", include_str!("stage.lua"));
    Outcome::of(Command::new("luacheck").args(["-q", "."]).current_dir(shell.path(""))).succeeds();
}
