//! Choosing from a user's own folder.

use std::collections::BTreeMap;

use evoforge::internal::write_file;
use evoforge::{ErrorKind, Image, Result, SgiStorage};
use evoforge_designer::{Landscape, Media, Mood, Theme, limits, samples};
use tempfile::TempDir;

use crate::audio::theme;
use crate::damage::{picture, wav, whole};

/// A folder with a whole file at each name.
fn folder(names: &[&str]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for name in names {
        let extension = name.rsplit('.').next().unwrap().to_lowercase();
        write_file(folder.path().join(name), whole(&extension)).unwrap();
    }
    folder
}

fn about(word: &str, landscape: Landscape, associations: &[&str]) -> Theme {
    let mut theme = theme(Mood::Calm, landscape);
    (theme.word, theme.phrase) = (word.into(), word.into());
    theme.associations = associations.iter().map(ToString::to_string).collect();
    theme
}

pub fn volcano() -> Theme {
    about("volcano", Landscape::Volcano, &["lava", "ash", "rock", "ember"])
}

fn chosen(folder: &TempDir, theme: &Theme) -> Result<samples::Files> {
    samples::chosen(theme, &Media::open(folder)?)
}

#[track_caller]
fn chooses(folder: &TempDir, theme: &Theme, expected: &[(&str, &str)]) {
    let files = chosen(folder, theme).unwrap();
    let sources = files.iter().map(|(name, file)| (&**name, file.1.split_once(": ").unwrap().1));
    assert_eq!(sources.collect::<BTreeMap<_, _>>(), expected.iter().copied().collect());
}

#[test]
fn names_and_folders_say_what_a_file_shows_and_what_it_is_for() {
    let folder = folder(&[
        "Textures/LavaRocks_02.PNG",
        "Textures/LavaRocks_02_normal.png",
        "Textures/ash.png",
        "Textures/ice floor.png",
        "walls/volcanoes.png",
        "models/embers-pickup.glb",
        "models/enemies/lava golem.glb",
        "snow/pine.glb",
        "music/Track 1.mp3",
        "sounds/lava.ogg",
        "collect.wav",
        "Some Face.ttf",
    ]);
    let anywhere = [
        ("music.mp3", "music/Track 1.mp3"),
        ("collect.wav", "collect.wav"),
        ("font.ttf", "Some Face.ttf"),
    ];
    let hot = [
        ("floor.png", "Textures/LavaRocks_02.PNG"),
        ("floor2.png", "Textures/ash.png"),
        ("wall.png", "walls/volcanoes.png"),
        ("prize.glb", "models/embers-pickup.glb"),
        ("danger.glb", "models/enemies/lava golem.glb"),
        ("sound.ogg", "sounds/lava.ogg"),
    ];
    chooses(&folder, &volcano(), &[&anywhere[..], &hot].concat());
    let cold = [("floor.png", "Textures/ice floor.png"), ("scenery.glb", "snow/pine.glb")];
    chooses(&folder, &about("winter", Landscape::Snow, &["ice"]), &[&anywhere[..], &cold].concat());
}

#[test]
fn tags_are_read_however_windows_saves_them() {
    let folder = folder(&["Roches/pavé gris.PNG", "floors/b.png", "kit/c.glb", "kit/d.glb"]);
    let tags = "# Mine\r\n\r\n .\\roches\\pave\u{301} gris.png : Lava, FLOOR\r\nfloors/b.png:wall,any\r\nkit/: rocks";
    write_file(folder.path().join("kit/TAGS.TXT"), b"d.glb: danger").unwrap();
    let marked = format!("\u{feff}{tags}");
    let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [tags.into(), marked.into_bytes(), little, big] {
        write_file(folder.path().join("tags.txt"), &bytes).unwrap();
        let expected = [
            ("floor.png", "Roches/pavé gris.PNG"),
            ("wall.png", "floors/b.png"),
            ("scenery.glb", "kit/c.glb"),
            ("danger.glb", "kit/d.glb"),
        ];
        chooses(&folder, &volcano(), &expected);
    }
}

#[test]
fn files_are_stored_as_an_engine_reads_them() {
    let folder = folder(&[]);
    write_file(folder.path().join("floor.rgb"), &picture(5, 3).to_sgi(SgiStorage::Rle)).unwrap();
    write_file(folder.path().join("wall.png"), &picture(4096, 4).to_png()).unwrap();
    write_file(folder.path().join("music.wav"), &wav(2, 24)).unwrap();
    let files = chosen(&folder, &volcano()).unwrap();
    assert!(files["floor.png"].0 == picture(5, 3).to_png());
    let wall = Image::from_bytes(&files["wall.png"].0).unwrap();
    assert_eq!((wall.width(), wall.height()), (limits::PICTURE_SIDE, 2));
    assert_eq!(
        (&wav(2, 24)[20..22], &files["music.wav"].0[20..22]),
        (&[0xfe, 0xff][..], &[1, 0][..])
    );
    files.iter().for_each(|(name, file)| samples::check(name, &file.0).unwrap());
}

#[test]
fn a_users_file_replaces_ours_and_leaves_the_rest_alone() {
    let media = Media::open(folder(&["title.ttf", "music.ogg"]).path()).unwrap();
    let error = samples::font(&volcano(), 1, &media).unwrap_err();
    assert!(error.kind() == ErrorKind::Io && error.to_string().contains("title.ttf"), "{error}");

    let folder = folder(&["title.ttf", "music.ogg"]);
    let media = Media::open(&folder).unwrap();
    assert!(samples::font(&volcano(), 1, &media).unwrap()["title.ttf"].0 == whole("ttf"));
    let [mut theirs, mut ours] =
        [media, Media::none()].map(|media| samples::audio(&volcano(), 1, &media).unwrap());
    assert!(theirs.remove("music.ogg").unwrap().0 == whole("ogg"));
    assert!(ours.remove("music.wav").is_some() && ours == theirs);
}

#[test]
fn the_tags_of_a_file_are_counted_over_all_lines() {
    let folder = folder(&["a.png"]);
    let open = |lines: usize| {
        write_file(folder.path().join("tags.txt"), "a.png: lava\n".repeat(lines).as_bytes())
            .unwrap();
        Media::open(&folder).map(drop).map_err(|error| error.to_string())
    };
    assert_eq!(open(limits::TAGS_OF_FILE), Ok(()));
    let error = open(limits::TAGS_OF_FILE + 1).unwrap_err();
    assert!(error.contains("line 65: a file may have 64 tags at most"), "{error}");
}

#[test]
fn an_error_names_the_file() {
    let deep = format!("{}a.png", "d/".repeat(limits::MEDIA_DEPTH + 1));
    let cases: [(&str, &[u8], &str); 7] = [
        ("tags.txt", b"a.png: lava\nlava floor", "tags.txt: line 2: \"lava floor\" has no colon"),
        ("tags.txt", b"b.png: lava", "tags.txt: line 1: there is no texture"),
        ("tags.txt", &[b'#'; limits::TAGS_BYTES + 1], "tags.txt: it is over 1 MiB"),
        ("lava.png", &whole("png")[..60], "lava.png: the PNG image is truncated"),
        ("lava.glb", &whole("glb")[..900], "lava.glb: it is truncated"),
        ("music.wav", &wav(6, 16), "music.wav: this kind of WAV cannot be played"),
        (&deep, b"", "16 levels of folders"),
    ];
    for (name, bytes, cause) in cases {
        let folder = folder(&["a.png"]);
        write_file(folder.path().join(name), bytes).unwrap();
        let error = chosen(&folder, &volcano()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let folder = folder(&[]);
    write_file(folder.path().join("ice.png"), b"damaged, but never chosen").unwrap();
    chooses(&folder, &volcano(), &[]);
    let error = Media::open(folder.path().join("absent")).unwrap_err().to_string();
    assert!(error.contains("cannot read the media folder") && error.contains("absent"), "{error}");
}

#[cfg(unix)]
#[test]
fn links_are_followed_but_never_round_a_loop() {
    let (folder, other) =
        (folder(&["z/b.png", "a.png", ".git/c.png", "._a.png"]), folder(&["d.png"]));
    for (target, link) in
        [(folder.path(), "z/up"), (other.path(), "more"), ("gone".as_ref(), "e.png")]
    {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    let media = std::thread::spawn(move || Media::open(&folder).unwrap()).join().unwrap();
    assert_eq!(media.files().collect::<Vec<_>>(), ["a.png", "more/d.png", "z/b.png"]);
}
