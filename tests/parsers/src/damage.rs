//! Changes that keep enough of an input's structure to get past its parser's first checks.

use std::ops::Range;

use evoforge::internal::Random;
use serde_json::{Value, json};

#[rustfmt::skip]
const WHOLE: &[u32] = &[
    0, 1, 2, 3, 0x7f, 0x80, 0xff, 0x100, 0x7fff, 0xffff, 0x1_0000, 0x7fff_ffff, 0xffff_ffff,
];
const REAL: &[f32] =
    &[0.0, -0.0, 1e-40, 1e-6, 0.25, 1.0, 8.0, 100.0, -100.0, 1e5, 3e38, f32::INFINITY, f32::NAN];
#[rustfmt::skip]
const WRITTEN: &[&str] = &[
    "0", "1", "2", "-1", "0.5", "255", "256", "65536", "99999", "-99999", "4294967296",
    "18446744073709551615", "1e-40", "1e38", "-1e38", "1e999", "nan", "inf", "",
];

#[derive(Clone, Copy)]
pub enum Shape {
    Bytes,
    Text,
    Json,
}

impl Shape {
    /// Each shape also gets the cruder changes now and then.
    pub fn damaged(self, input: &[u8], random: &mut Random) -> Vec<u8> {
        let mut input = input.to_vec();
        for _ in 0..random.pick(&[1, 1, 1, 2, 4]) {
            if input.is_empty() {
                input.push(random.seed() as u8);
            } else if matches!(self, Self::Json)
                && random.chance(0.9)
                && let Ok(mut value) = serde_json::from_slice(&input)
            {
                change_json(&mut value, random);
                input = value.to_string().into_bytes();
            } else if !matches!(self, Self::Bytes) && random.chance(0.8) {
                change_text(&mut input, random);
            } else {
                change_bytes(&mut input, random);
            }
        }
        input
    }
}

fn change_bytes(bytes: &mut Vec<u8>, random: &mut Random) {
    // Headers come first, and hold most of what can go wrong.
    let reach = random.pick(&[32, 256, usize::MAX, usize::MAX]).min(bytes.len());
    let at = random.below(reach);
    let span = at..bytes.len().min(at + 1 + random.below(16));
    let (whole, width) = (random.pick(WHOLE), random.pick(&[1, 2, 4]));
    let (start, new) = match random.below(9) {
        0 => return bytes.truncate(at),
        1 => return drop(bytes.drain(span)),
        2 => return drop(bytes.splice(at..at, bytes[span].to_vec())),
        3 => (random.below(bytes.len()), bytes[span].to_vec()),
        4 => (at / width * width, whole.to_le_bytes()[..width].to_vec()),
        5 => (at, whole.to_be_bytes()[4 - width..].to_vec()),
        6 => (at, random.pick(REAL).to_le_bytes().to_vec()),
        _ => (at, vec![bytes[at] ^ 1 << random.below(8)]),
    };
    bytes[start..].iter_mut().zip(new).for_each(|(old, new)| *old = new);
}

fn change_text(text: &mut Vec<u8>, random: &mut Random) {
    let words = runs(text, |byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte));
    let is_number = |word: &&Range<usize>| text[word.end - 1].is_ascii_digit();
    let numbers: Vec<_> = words.iter().filter(is_number).cloned().collect();
    let lines = runs(text, |byte| byte != b'\n');
    let any = |all: &[Range<usize>], random: &mut Random| {
        all.get(random.below(all.len().max(1))).cloned().unwrap_or_default()
    };
    let (old, new) = match random.below(6) {
        0 => (any(&lines, random), Vec::new()),
        1 => {
            let start = any(&lines, random).start;
            (start..start, [&text[any(&lines, random)], b"\n"].concat())
        }
        2 => (any(&words, random), text[any(&words, random)].to_vec()),
        _ => (any(&numbers, random), random.pick(WRITTEN).into()),
    };
    text.splice(old, new);
}

fn runs(text: &[u8], belongs: impl Fn(u8) -> bool) -> Vec<Range<usize>> {
    let mut end = 0;
    let place = |run: &[u8]| {
        end += run.len();
        belongs(run[0]).then(|| end - run.len()..end)
    };
    text.chunk_by(|&a, &b| belongs(a) == belongs(b)).filter_map(place).collect()
}

fn change_json(root: &mut Value, random: &mut Random) {
    if random.chance(0.25) {
        let (share, ends) =
            (random.pick(&[0.2, 1.0]), random.pick(&[[0, 0], [0, 255], [255, 255]]));
        return push_to_extremes(any_part(root, 0.5, random), share, ends, random);
    }
    let mut donor = root.clone();
    let donors = [(); 8].map(|()| any_part(&mut donor, 0.05, random).clone());
    let part = any_part(root, 0.15, random);
    match (part, random.below(4)) {
        (Value::Array(items), choice @ 0..=2) if !items.is_empty() => {
            let at = random.below(items.len());
            match choice {
                0 => items.truncate(at),
                1 => drop(items.remove(at)),
                _ => items.extend(vec![items[at].clone(); random.pick(&[1, 1, 8])]),
            }
        }
        (Value::Object(fields), 0..=2) if !fields.is_empty() => {
            let name = fields.keys().nth(random.below(fields.len())).unwrap().clone();
            fields.remove(&name);
        }
        (Value::Bool(flag), 0..=2) => *flag = !*flag,
        (part @ Value::Number(_), 0) => *part = random.below(256).into(),
        (part @ Value::Number(_), 1) => *part = random.pick(WHOLE).into(),
        (part @ Value::Number(_), 2) => *part = random.pick(WRITTEN).parse().unwrap_or_default(),
        (Value::String(text), 0) => {
            *text = random
                .pick(&["", "../a.png", "a\n\u{1b}", "é", "0"])
                .repeat(random.pick(&[1, 2000]));
        }
        (part, _) => {
            let is_like = |it: &&Value| std::mem::discriminant(*it) == std::mem::discriminant(part);
            *part = donors.iter().find(is_like).unwrap_or(&json!([[], {}])).clone();
        }
    }
}

/// Larger parts are likelier, but a long list does not crowd out the rest.
fn any_part<'a>(value: &'a mut Value, stop: f32, random: &mut Random) -> &'a mut Value {
    let odds = parts(value).into_iter().map(|part| size(part).isqrt());
    let odds: Vec<(usize, u32)> = odds.enumerate().collect();
    if odds.is_empty() || random.chance(stop) {
        return value;
    }
    any_part(parts(value).swap_remove(random.weighted(&odds)), stop, random)
}

fn parts(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    }
}

fn size(value: &mut Value) -> u32 {
    1 + parts(value).into_iter().map(size).sum::<u32>()
}

/// Moves a `share` of the dials to one of `ends`, and of the weights to the edges of their range.
fn push_to_extremes(value: &mut Value, share: f32, ends: [u8; 2], random: &mut Random) {
    if value.is_number() && random.chance(share) {
        *value = match value.is_f64() {
            true => random.pick(&[100.0, -100.0, 1e-40, 0.0]).into(),
            false => random.pick(&ends).into(),
        };
    } else if let Value::Object(fields) = value {
        let fields = fields.iter_mut().filter(|field| field.0 != "format");
        fields.for_each(|(_, field)| push_to_extremes(field, share, ends, random));
    } else {
        parts(value).into_iter().for_each(|item| push_to_extremes(item, share, ends, random));
    }
}
