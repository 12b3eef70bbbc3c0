"""The lexicon's file, which `designer/src/theme/lexicon.rs` reads. Numbers are little-endian.

The header is "EVOLEX", a 16-bit format, the CRC-32 of all that follows, the 32-bit number of
words, and each word's 32-bit offset, in the order of their spelling.

A word is three bytes (flags, rarity, mood) and five fields, each after a byte for its length:
spelling, phonemes, pairs of landscape and weight, RGB colours, and 16-bit indices of other words.
"""

import struct
import zlib
from dataclasses import dataclass, field
from enum import IntFlag
from itertools import accumulate

FORMAT = 1
HEADER_BYTES = 16
NO_MOOD = 255
# Like sounds share a family, and vowels come first. See `designer/src/theme/sounds.rs`.
FAMILIES = (
    "AA AO AH|AE EH|IH IY|UH UW|OW AW|AY OY|EY|ER|"
    "P B HH|T D|K G|F V TH DH|S Z|SH ZH CH JH|M N NG|L R W Y"
)
PHONEMES = {
    name: 4 * family + place
    for family, names in enumerate(FAMILIES.split("|"))
    for place, name in enumerate(names.split())
}


class Flag(IntFlag):
    LEMMA = 1
    NOUN = 2
    MAINLY_NOUN = 4
    MAINLY_ADJECTIVE = 8
    TAKES_S = 16
    FORM = 32
    BLOCKED = 64


@dataclass
class Entry:
    flags: int = 0
    rarity: int = 0
    mood: int = NO_MOOD
    sounds: list[str] = field(default_factory=list)
    landscapes: list[tuple[int, int]] = field(default_factory=list)
    colors: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)


def encode(entries: dict[str, Entry]) -> bytes:
    words = sorted(entries, key=lambda word: word.replace("_", " "))
    indices = {word: index for index, word in enumerate(words)}
    records = [record(word, entries[word], indices) for word in words]
    offsets = accumulate(map(len, records[:-1]), initial=HEADER_BYTES + 4 * len(words))
    body = struct.pack(f"<{1 + len(words)}I", len(words), *offsets) + b"".join(records)
    return b"EVOLEX" + struct.pack("<HI", FORMAT, zlib.crc32(body)) + body


def record(word: str, entry: Entry, indices: dict[str, int]) -> bytes:
    fields = [
        word.replace("_", " ").encode("ascii"),
        bytes(map(phoneme, entry.sounds)),
        bytes(number for pair in entry.landscapes for number in pair),
        bytes.fromhex("".join(entry.colors)),
        struct.pack(f"<{len(entry.links)}H", *(indices[link] for link in entry.links)),
    ]
    head = bytes([entry.flags, entry.rarity, entry.mood])
    return head + b"".join(bytes([len(data)]) + data for data in fields)


def phoneme(name: str) -> int:
    stress = int(name[-1]) if name[-1].isdigit() else 0
    return stress << 6 | PHONEMES[name.rstrip("012")]
