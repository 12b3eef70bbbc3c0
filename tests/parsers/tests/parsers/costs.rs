//! The most expensive legal genome of each encoding, and what it costs.

use evoforge::{Encoding, Genome, Morph, Species, Style, filters::Filter, limits};
use evoforge_parser_checks::genomes::{encodings, starter};
use serde_json::{Value, json};

use crate::memory::{MOST_BYTES, peak};

/// Milliseconds of this thread's CPU time, which other programs hardly change, and MiB.
fn cost<T>(work: impl FnOnce() -> T) -> [f64; 2] {
    let now = || {
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: `time` is valid to write.
        unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) };
        time.tv_sec as f64 * 1e3 + time.tv_nsec as f64 / 1e6
    };
    let start = now();
    let (_, mebibytes) = peak(work);
    [now() - start, mebibytes]
}

fn edited(encoding: Encoding, edit: impl FnOnce(&mut Value)) -> Genome {
    let mut json: Value = serde_json::from_str(&starter(encoding).to_json()).unwrap();
    edit(&mut json["genes"]);
    Genome::from_code(&json.to_string()).unwrap()
}

/// Fills a `share` of the limits with waves that every output depends on. They make noise, which
/// gives the most triangles and never pleases a litter. Twins are wired in opposite orders.
fn fill(network: &mut Value, share: usize, is_twin: bool) {
    let names = |list: &str, field: &str| -> Vec<String> {
        let all = network[list].as_array().unwrap().iter();
        let mut names: Vec<_> = all.map(|it| it[field].as_str().unwrap().to_owned()).collect();
        names.retain(|name| name.starts_with(char::is_alphabetic));
        names.sort();
        names.dedup();
        names
    };
    let (outputs, mut inputs) = (names("nodes", "id"), names("links", "from"));
    inputs.retain(|name| !outputs.contains(name));
    let mut hidden: Vec<_> =
        (outputs.len()..limits::NODES / share).map(|n| n.to_string()).collect();
    if is_twin {
        hidden.reverse();
    }
    let (first, ids) = (inputs.len(), [inputs, hidden, outputs].concat());
    let pairs = (1..).flat_map(|gap| (gap.max(first)..ids.len()).map(move |to| (to - gap, to)));
    let link = |(from, to): (usize, usize)| json!({"from": ids[from], "to": ids[to], "weight": 1.5 + (to % 7) as f64 / 4.0});
    *network = json!({
        "nodes": ids[first..].iter().map(|id| json!({"id": id, "function": "sine"})).collect::<Value>(),
        "links": pairs.take(limits::LINKS / share).map(link).collect::<Value>(),
    });
}

fn with_full_networks(genes: &mut Value, is_twin: bool) {
    if let Some(network) = genes.get_mut("network") {
        fill(network, 1, is_twin);
    } else if let Some(strands) = genes.get_mut("strands") {
        fill(&mut strands[0]["network"], 6, is_twin);
        *strands = vec![strands[0].clone(); 6].into();
    }
}

/// Six of one filter, and loops that run it eight times more.
fn longest_chain(filter: &str, parameters: [u8; 3]) -> Value {
    let loops = [255, 128].map(|body| json!({"filter": "loop", "parameters": [body, 255, 255]}));
    let filters = vec![json!({"filter": filter, "parameters": parameters}); 6];
    filters.into_iter().chain(loops).collect()
}

/// Where no network decides the cost, it is the slowest of a few hundred to grow.
fn costliest(encoding: Encoding, is_twin: bool) -> Genome {
    let candidates: Vec<Genome> = match encoding.species() {
        species if species == Species::TEXTURE => {
            let ends = [[0; 3], [255; 3], [0, 255, 255], [255, 0, 255]];
            let chains =
                Filter::all().iter().flat_map(|it| ends.map(|end| longest_chain(it.name, end)));
            chains.map(|chain| edited(encoding, |genes| genes["chain"] = chain)).collect()
        }
        species if species == Species::BUILDING => {
            let largest = |seed| {
                let json = Genome::random(encoding, seed).to_json();
                let mut genes = serde_json::from_str::<Value>(&json).unwrap()["genes"].take();
                match genes.get_mut("chromosome") {
                    Some(bytes) => (bytes[4], bytes[5]) = (10.into(), 15.into()),
                    None => genes["size"] = json!([255, 255, 255]),
                }
                edited(encoding, |own| *own = genes)
            };
            (0..200).map(largest).collect()
        }
        _ => return edited(encoding, |genes| with_full_networks(genes, is_twin)),
    };
    let style = Style::new().with("size", 32).unwrap();
    let timed = candidates.into_iter().map(|genome| (cost(|| genome.to_mesh(&style))[0], genome));
    timed.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
}

#[test]
fn the_largest_networks_cross_within_the_limits_although_their_orders_are_opposite() {
    let [genome, twin] = [false, true].map(|is_twin| costliest(Species::PATTERN.into(), is_twin));
    let child = genome.crossed(&twin, 1).unwrap();
    assert_eq!(Genome::from_code(&child.to_json()), Ok(child));
}

#[test]
fn the_largest_networks_are_read_back_and_grow_in_little_memory() {
    let style = Style::new().with("size", 8).unwrap().with("resolution", 4).unwrap();
    for encoding in encodings() {
        let genome = edited(encoding, |genes| with_full_networks(genes, false));
        let (_, mebibytes) = peak(|| {
            assert_eq!(Genome::from_code(&genome.to_json()).as_ref(), Ok(&genome));
            assert!(!genome.to_mesh(&style).indices.is_empty());
        });
        assert!(mebibytes < 32.0, "{encoding:?} took {mebibytes} MiB");
    }
}

fn style_of(size: u32, resolution: u32) -> Style {
    let settings = [("size", size), ("resolution", resolution), ("storeys", 100), ("lot", 200)];
    settings.into_iter().try_fold(Style::new(), |style, it| style.with(it.0, it.1)).unwrap()
}

/// Prints the rows of the manual's first two tables of costs.
#[test]
#[ignore = "a measurement, which takes minutes"]
fn measure_every_encoding() {
    evoforge::cache::set_capacity(0);
    let (usual, large) = (Style::new(), style_of(1024, 128));
    let mut large_rows = Vec::new();
    for encoding in encodings() {
        let genome = costliest(encoding, false);
        let morphs = Morph::new(&genome, &genome).is_ok();
        let twin = if morphs { costliest(encoding, true) } else { genome.clone() };
        let (code, name) = (genome.to_code(), format!("{} `{encoding}`", encoding.species()));
        let costs = [
            cost(|| Genome::from_code(&code).unwrap().traits().clone()),
            cost(|| genome.to_mesh(&usual)),
            cost(|| genome.to_image(&usual)),
            cost(|| Morph::new(&genome, &twin).map(|morph| morph.to_mesh(0.5, &usual))),
            // A comparison takes both genomes' looks, and a try takes one.
            {
                let [time, memory] = cost(|| genome.difference(&twin));
                [time / 2.0, memory]
            },
            cost(|| genome.crossed(&twin, 1)),
        ];
        let times = costs.map(|[time, _]| format!("{time:.0}")).join(" | ");
        let memory = costs.iter().map(|cost| cost[1]).fold(0.0, f64::max);
        println!("| {name} | {times} | {memory:.0} |");

        let (mut triangles, mut pixels) = (0, 0);
        let mesh = cost(|| triangles = genome.to_mesh(&large).indices.len() / 3);
        let picture = cost(|| pixels = genome.to_image(&large).pixels().len());
        large_rows.push(format!(
            "| {name} | {:.0} | {:.0} | {triangles} | {:.0} | {:.0} |",
            mesh[0],
            mesh[1],
            picture[0] * 1e6 / pixels as f64,
            picture[1] * f64::from(1 << 20) / pixels as f64,
        ));
    }
    println!("\n{}", large_rows.join("\n"));
}

/// Prints the rows of the third, for those that cost the most in the second.
#[test]
#[ignore = "a measurement, which takes minutes and 4 GB"]
fn measure_the_largest_style() {
    evoforge::cache::set_capacity(0);
    MOST_BYTES.set(8 << 30);
    let style = style_of(limits::IMAGE_SIDE, limits::RESOLUTION);
    let artefact = Species::ARTEFACT.encoding("classic").unwrap();
    for encoding in [artefact, Species::TEXTURE.into(), Species::BUILDING.into()] {
        let genome = costliest(encoding, false);
        let [time, memory] = cost(|| genome.to_image(&style));
        println!("| {} `{encoding}` | {:.0} | {memory:.0} |", encoding.species(), time / 1e3);
    }
}
