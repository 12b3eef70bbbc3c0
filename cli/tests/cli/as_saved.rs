//! Files as editors and shells save them, and codes as chat programs pass them on.

use evoforge::{Genome, Species};

use crate::mods::{snapshot, with_delve};
use crate::shell::{Outcome, Shell};

/// A name of which Windows-1252 has every letter, but Latin-1 has not.
const NAME: &str = "Zoë’s";

/// With CRLF: in UTF-8 with a byte-order mark, in each UTF-16, and in Windows-1252.
pub fn resaved(text: &str) -> [Vec<u8>; 5] {
    let text = text.replace("\r\n", "\n").replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let in_windows = |letter| if letter == '’' { 0x92 } else { u8::try_from(letter).unwrap() };
    [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.chars().map(in_windows).collect(),
    ]
}

pub fn from_chat(genome: &Genome) -> [String; 6] {
    let code = genome.to_code();
    let every = |count, mark: &str| {
        let pieces = code.as_bytes().chunks(count).map(|it| str::from_utf8(it).unwrap());
        pieces.collect::<Vec<_>>().join(mark)
    };
    [
        format!("“{code}”"),
        format!("> {}", every(60, "\r\n> ")),
        format!("Try this: ```\n{code}\n```"),
        every(1, "\u{200b}"),
        every(3, "\u{ad}"),
        every(4, "\u{2060}"),
    ]
}

#[test]
fn a_code_from_a_chat_is_read_as_an_argument_and_as_a_file() {
    let (shell, genome) = (Shell::new(), Genome::random(Species::SWORD, 1));
    for text in from_chat(&genome) {
        assert_eq!(Outcome::of(shell.command("info --code").arg(&text)).genome(), genome, "{text}");
        assert_eq!(shell.pipe(text.as_bytes(), "info --code -").genome(), genome, "{text}");
    }
    for block in ["`", "```\n", "```json\n"] {
        let text = format!("{block}{}{}", genome.to_json(), block.replace("json", ""));
        assert_eq!(shell.pipe(text.as_bytes(), "info --code -").genome(), genome, "{block}");
    }
}

#[test]
fn a_genome_is_read_in_any_encoding_under_any_name() {
    let (shell, file) = (Shell::new(), "Mes épées/Ma première.EVO");
    let genome = shell.run(&format!("new sword --seed 1 --set breeder={NAME}")).genome();
    for bytes in [genome.to_json(), genome.to_code()].iter().flat_map(|it| resaved(it)) {
        shell.write(file, bytes);
        assert_eq!(Outcome::of(shell.command("info --code").arg(file)).genome(), genome);
    }
}

#[test]
fn a_template_gives_the_same_mod_in_any_encoding() {
    let shell = with_delve();
    shell.edit("delve/template.toml", "count = 6", "count = 1");
    let manifest = shell.text("delve/template.toml");
    let lua = format!("-- {NAME} swords\n{}", shell.text("delve/mod.lua.jinja"));
    shell.write("delve/mod.lua.jinja", &lua);
    shell.run("mod --template delve --seed 1 -o out").notes();
    let clean = snapshot(&shell.path("out"));
    for (manifest, lua) in resaved(&manifest).into_iter().zip(resaved(&lua)) {
        shell.write("delve/template.toml", manifest);
        shell.write("delve/mod.lua.jinja", lua);
        shell.run("mod --template delve --seed 1 -o out").notes();
        assert!(snapshot(&shell.path("out")) == clean);
    }
}
