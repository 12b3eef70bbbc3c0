//! Picbreeder's genome XML, bare or as the one file in a zip.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use roxmltree::{Document, Node as Element, ParsingOptions};

use super::text;
use crate::cppn::{Function, Link, Network, Node, NodeId};
use crate::error::{Error, Result, excerpt, quoted};
use crate::genome::{Genome, Origin, check_size};
use crate::limits;
use crate::species::pattern::classic::{Classic, PORTS};
use crate::species::{Genes, Species};

/// Picbreeder's innovation id: the branch on which a gene arose, and its number there.
type Marking = [u64; 2];

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub(super) fn import(bytes: &[u8]) -> Result<Genome> {
    check_size(bytes.len())?;
    let unzipped = is_zip(bytes).then(|| unzip(bytes)).transpose()?;
    let text = text::decode(unzipped.as_deref().unwrap_or(bytes))?;
    let document = parse(text.trim())?;
    let genomes: Vec<Element> =
        document.descendants().filter(|e| e.has_tag_name("genome")).collect();
    let [genome] = genomes[..] else {
        let count = genomes.len();
        return Err(Error::malformed(format!(
            "expected one Picbreeder <genome>, but found {count}"
        )));
    };
    let genes = Classic { network: network(genome)? };
    genes.check()?;
    let generation = genome.attribute("age").and_then(|age| age.trim().parse().ok()).unwrap_or(0);
    let origin = Origin { generation, ..Origin::default() };
    Ok(Genome::new(Species::PATTERN.encoding("classic")?, Box::new(genes), origin))
}

fn unzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let broken = |error: zip::result::ZipError| {
        Error::malformed(format!("the zip is truncated or damaged: {error}"))
    };
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(broken)?;
        // macOS adds hidden files of its own to a zip.
        let name = entry.name_raw().rsplit(|&byte| byte == b'/').next().unwrap_or_default();
        if entry.is_file() && !name.starts_with(b".") {
            files.push(index);
        }
    }
    let [index] = files[..] else {
        let count = files.len();
        return Err(Error::malformed(format!(
            "the zip holds {count} files; it must hold one, the genome's XML"
        )));
    };
    let mut xml = Vec::new();
    let mut entry = archive.by_index(index).map_err(broken)?.take(limits::GENOME_BYTES as u64 + 1);
    entry.read_to_end(&mut xml).map_err(|error| broken(error.into()))?;
    Ok(xml)
}

fn parse(text: &str) -> Result<Document<'_>> {
    let too_many = |what: &str, most: usize| {
        Error::too_large(format!("the XML has too many {what}: the limit is {most}"))
    };
    // The parser's work grows with the square of these two. No attribute can hold a `<`.
    let most = limits::XML_ATTRIBUTES;
    if text.matches("xmlns").count() > most {
        return Err(too_many("namespaces", most));
    }
    let quotes = |piece: &str| piece.bytes().filter(|byte| b"\"'".contains(byte)).count();
    if text.split('<').any(|piece| !piece.starts_with('!') && quotes(piece) > 2 * most) {
        return Err(too_many("attributes in a tag", most));
    }
    let options = ParsingOptions { nodes_limit: limits::XML_NODES as u32, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|error| {
        use roxmltree::Error::{NodesLimitReached, UnclosedRootNode, UnexpectedEndOfStream};
        Error::malformed(match error {
            NodesLimitReached => return too_many("tags", limits::XML_NODES),
            UnclosedRootNode | UnexpectedEndOfStream => "the XML is truncated".into(),
            error => format!("this is not Picbreeder's XML: {}", excerpt(&error.to_string(), 200)),
        })
    })
}

fn network(genome: Element) -> Result<Network> {
    let all = |tag| genome.descendants().filter(move |element| element.has_tag_name(tag));
    let mut ids = BTreeMap::new();
    let (mut nodes, mut links) = (Vec::new(), Vec::new());
    for element in all("node") {
        let marking = marking(element, "marking")?;
        let id = node_id(element, marking)?;
        if ids.insert(marking, id).is_some() {
            return Err(fault(element, "two nodes have this marking"));
        }
        if element.attribute("type") != Some("in") {
            nodes.push(Node { id, function: function(element)? });
        }
        if element.attribute("bias").is_some_and(|bias| bias.trim().parse() != Ok(0.0)) {
            return Err(fault(
                element,
                "a node has a bias other than 0, which Picbreeder does not use",
            ));
        }
    }
    for element in all("link") {
        let end = |tag| {
            let id = ids.get(&marking(element, tag)?).copied();
            id.ok_or_else(|| fault(element, &format!("a link's <{tag}> is not among the nodes")))
        };
        let weight = child_text(element, "weight")?;
        let not_a_number =
            |_| fault(element, &format!("the weight {} is not a number", quoted(weight)));
        links.push(Link {
            from: end("source")?,
            to: end("target")?,
            weight: weight.parse().map_err(not_a_number)?,
        });
    }
    // A grey picture has only `ink`. With no links, hue and saturation are 0.
    if all("node").any(|element| element.attribute("label") == Some("ink")) {
        nodes.extend(PORTS.outputs[..2].iter().map(|&id| Node { id, function: Function::Linear }));
    }
    Ok(Network::new(nodes, merge_parallel(links)))
}

/// Crossing can leave Picbreeder with two links between the same nodes. Their weights add up.
fn merge_parallel(mut links: Vec<Link>) -> Vec<Link> {
    links.sort_by_key(|link| (link.from, link.to));
    links.dedup_by(|later, kept| {
        let parallel = (later.from, later.to) == (kept.from, kept.to);
        kept.weight += if parallel { later.weight } else { 0.0 };
        parallel
    });
    links
}

fn node_id(node: Element, marking: Marking) -> Result<NodeId> {
    match (node.attribute("type"), node.attribute("label").unwrap_or_default()) {
        (Some("in"), name @ ("x" | "y" | "d" | "bias")) => NodeId::new(name),
        (Some("out"), "hue") => Ok(PORTS.outputs[0]),
        (Some("out"), "saturation") => Ok(PORTS.outputs[1]),
        (Some("out"), "brightness" | "ink") => Ok(PORTS.outputs[2]),
        (Some("in" | "out"), label) => Err(fault(
            node,
            &format!("{} is not one of Picbreeder's inputs or outputs", quoted(label)),
        )),
        _ => Ok(NodeId::hashed(&marking)),
    }
}

fn function(node: Element) -> Result<Function> {
    match child_text(node, "activation")? {
        "identity(x)" => Ok(Function::Linear),
        "sigmoid(x)" => Ok(Function::Sigmoid),
        "gaussian(x)" => Ok(Function::Gaussian),
        "sin(x)" => Ok(Function::Sine),
        "cos(x)" => Ok(Function::Cosine),
        other => Err(fault(node, &format!("the activation {} is unknown", quoted(other)))),
    }
}

fn marking(parent: Element, tag: &str) -> Result<Marking> {
    let element = child(parent, tag)?;
    let number = |name| {
        let value = element.attribute(name).and_then(|text| text.trim().parse::<i64>().ok());
        value
            .map(i64::cast_unsigned)
            .ok_or_else(|| fault(element, &format!("<{tag}> needs a whole number as its {name}")))
    };
    Ok([number("branch")?, number("id")?])
}

fn child<'a>(parent: Element<'a, 'a>, tag: &str) -> Result<Element<'a, 'a>> {
    let found = parent.children().find(|element| element.has_tag_name(tag));
    found.ok_or_else(|| {
        fault(parent, &format!("a <{}> lacks its <{tag}>", parent.tag_name().name()))
    })
}

fn child_text<'a>(parent: Element<'a, 'a>, tag: &str) -> Result<&'a str> {
    Ok(child(parent, tag)?.text().unwrap_or_default().trim())
}

fn fault(element: Element, message: &str) -> Error {
    let line = element.document().text_pos_at(element.range().start).row;
    Error::malformed(format!("line {line}: {message}"))
}
