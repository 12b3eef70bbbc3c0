"""Bakes `lexicon.bin`. `docs/designer/themes.md` says how to run it."""

import re
from pathlib import Path

import sources
from decency import Decency
from layout import Entry, Flag, encode
from relations import Relations
from wordnet import WordNet, irregular_forms

OUTPUT = Path(__file__).parent.parent / "lexicon.bin"
PLAIN = re.compile("[a-z]{2,20}")
# The rarest SCOWL tiers for names, and for associations.
NAME_TIER = 50
OFFER_TIER = 40
HUES = {"red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "grey", "violet"}
NOT_COLORS = {"dark", "pale", "bland", "drab"}

Entries = dict[str, Entry]


def table_words(*tables: str) -> set[str]:
    return {word for table in tables for words in sources.groups(table).values() for word in words}


def vocabulary(wordnet: WordNet, spellings: dict[str, int], themes: set[str]) -> dict[str, int]:
    """Dictionary forms, each with its SCOWL tier."""
    tiers = {}
    plurals = irregular_forms("n")

    def noun_count(word: str) -> int:
        return wordnet.counts[word]["n"] if "n" in wordnet.index.get(word, {}) else -1

    for word, parts in wordnet.index.items():
        name_tier = spellings.get(word.capitalize(), 99)
        tier = spellings.get(word, name_tier if name_tier <= NAME_TIER else None)
        # WordNet lists some plurals, such as "teeth" and "bones", as words of their own.
        singulars = plurals.get(word, []) + re.findall("^(.{2,}[^s])s$", word)
        singulars += ["man"] * (word == "men")
        is_plural = any(noun_count(one) > max(noun_count(word), 0) for one in singulars)
        if tier and PLAIN.fullmatch(word) and parts.keys() != {"r"} and not is_plural:
            tiers[word] = tier
    return {word: spellings.get(word, NAME_TIER) for word in themes} | tiers


def describe(word: str, tier: int, wordnet: WordNet) -> Entry:
    parts = wordnet.index.get(word, {})
    main = wordnet.main_part(word) if parts else "n"
    stem = word.removesuffix("ing")
    verbs = (wordnet.index.get(verb, {}) for verb in (stem, stem + "e", stem[:-1]))
    is_gerund = len(stem) > 2 and stem != word and any("v" in senses for senses in verbs)
    flags = Flag.LEMMA
    if "n" in parts or not parts:
        flags |= Flag.NOUN
    if main == "n" and not (is_gerund and wordnet.counts[word]["n"] < 15):
        flags |= Flag.MAINLY_NOUN
    if main == "a":
        flags |= Flag.MAINLY_ADJECTIVE
    # Most nouns were never tagged, so the count only orders the words of one tier.
    familiarity = min(wordnet.counts[word].total().bit_length(), 9)
    return Entry(flags, 10 * sources.SCOWL_TIERS.index(tier) + 9 - familiarity)


def add_irregular_forms(entries: Entries) -> None:
    for part in "nva":
        for form, bases in irregular_forms(part).items():
            known = [base for base in bases if base in entries and entries[base].flags & Flag.LEMMA]
            if known and PLAIN.fullmatch(form) and form not in entries:
                entries[form] = Entry(Flag.FORM, links=known[:1])


def add_colors(entries: Entries, decency: Decency) -> None:
    codes = {name.replace(" ", "_"): code for name, code in sources.colors().items()}
    codes["gray"] = codes["grey"]
    for name, code in codes.items():
        is_shade = re.fullmatch("[a-z]+_[a-z]+", name) and name.split("_")[1] in HUES
        if is_shade and len(name) <= 20 and not decency.is_blocked(name):
            entries.setdefault(name, Entry(Flag.LEMMA | Flag.MAINLY_ADJECTIVE))
        if name in entries and name not in NOT_COLORS:
            entries[name].colors.append(code)
    for name, words in sources.groups("colors").items():
        for word in words:
            entries[word].colors.append(codes[name])


def add_sounds(entries: Entries, spellings: dict[str, int]) -> None:
    sounds = sources.pronunciations()
    for word in re.split("[ |,!?]+", " ".join(sources.lines("sayings")).lower()):
        if PLAIN.fullmatch(word):
            entries.setdefault(word, Entry())
    irregular = {base for bases in irregular_forms("n").values() for base in bases}
    for word, entry in entries.items():
        if all(part in sounds for part in word.split("_")):
            entry.sounds = [sound for part in word.split("_") for sound in sounds[part]]
        has_plural = spellings.get(word + "s", 99) <= max(spellings.get(word, 0), 35)
        gains_syllable = re.search("([sz]|[cgsz]e)$", word)
        if entry.flags & Flag.NOUN and has_plural and word not in irregular and not gains_syllable:
            entry.flags |= Flag.TAKES_S


def bake() -> Entries:
    wordnet, spellings = WordNet(), sources.rarities()
    themes = table_words("places", "dwellers", "emblems", "moods", "colors")
    decency = Decency(wordnet, themes)
    if clashes := sorted(filter(decency.is_blocked, themes)):
        raise SystemExit(f"these are both themes and blocked: {clashes}")
    tiers = vocabulary(wordnet, spellings, themes)
    words = sorted(word for word in tiers if not decency.is_blocked(word))
    entries = {word: describe(word, tiers[word], wordnet) for word in words}

    small = table_words("small_words")
    common = (word for word in words if word in themes or spellings.get(word, 99) <= OFFER_TIER)
    offered = [
        word
        for word in common
        if len(word) > 2 and "_" not in word and word not in small and decency.may_offer(word)
        if word in themes or not word.endswith(("ed", "ing", "ness"))
    ]
    relations = Relations(words, wordnet, tiers)
    found = relations.landscapes(), relations.moods(), relations.associations(offered, themes)
    for entry, landscapes, mood, links in zip(entries.values(), *found, strict=True):
        entry.landscapes, entry.mood, entry.links = landscapes, mood, links

    for word in filter(PLAIN.fullmatch, wordnet.index):
        if word not in entries and word not in small and decency.is_blocked(word):
            entries[word] = Entry(Flag.BLOCKED)
    add_irregular_forms(entries)
    add_colors(entries, decency)
    add_sounds(entries, spellings)
    return entries


if __name__ == "__main__":
    baked = bake()
    print(f"{len(baked)} words, {OUTPUT.write_bytes(encode(baked))} bytes")
