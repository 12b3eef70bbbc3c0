"""The parts of WordNet's database files that the lexicon needs."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sources import debian

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSE_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}


@dataclass(frozen=True)
class Sense:
    key: str
    words: list[str]
    definition: str
    # The keys of what it is a kind of, and of labels such as "obscenity".
    parents: list[str]
    usages: list[str]


class WordNet:
    def __init__(self) -> None:
        self.senses: dict[str, Sense] = {}
        # By word and part of speech, the commonest sense first.
        self.index: dict[str, dict[str, list[Sense]]] = defaultdict(dict)
        # How often each word was met as each part of speech in a tagged corpus.
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        for part, name in PARTS.items():
            for line in read(f"data.{name}"):
                sense = parse_sense(part, line)
                self.senses[sense.key] = sense
            for line in read(f"index.{name}"):
                word, _, count, *rest = line.split()
                self.index[word][part] = [self.senses[part + at] for at in rest[-int(count) :]]
        for line in read("cntlist.rev"):
            key, _, count = line.split()
            word, kind = key.split("%")
            self.counts[word][SENSE_KEY_PARTS[kind[0]]] += int(count)

    def main_part(self, word: str) -> str:
        senses = self.index[word]
        return max(
            senses, key=lambda part: (self.counts[word][part], len(senses[part]) + bias(word, part))
        )

    def all_senses(self, word: str) -> list[Sense]:
        """Those of its main part of speech come first."""
        senses = self.index.get(word, {})
        parts = sorted(senses, key=lambda part: part != self.main_part(word))
        return [sense for part in parts for sense in senses[part]]

    def ancestry(self, sense: Sense) -> set[str]:
        found, pending = set(), [sense.key]
        while pending:
            if (key := pending.pop()) not in found:
                found.add(key)
                pending += self.senses[key].parents
        return found


def bias(word: str, part: str) -> int:
    """Verbs are split into finer senses than nouns, so their number overstates their use."""
    looks_adjectival = word.endswith(("ic", "al", "ive", "ous", "ish", "ary"))
    return {"n": 2, "a": 4 if looks_adjectival else 1}.get(part, 0)


def irregular_forms(part: str) -> dict[str, list[str]]:
    rows = (line.split() for line in read(f"{PARTS[part]}.exc"))
    return {row[0]: row[1:] for row in rows}


def read(file: str) -> Iterator[str]:
    text = (debian("wordnet", "wordnet-base") / file).read_text("latin-1")
    return (line for line in text.splitlines() if not line.startswith(" "))


def parse_sense(part: str, line: str) -> Sense:
    head, gloss = line.split("|", 1)
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    pointers = [fields[at : at + 3] for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)]
    return Sense(
        key=part + fields[0],
        words=[word.split("(")[0] for word in fields[4:end:2]],
        definition=gloss.split('"')[0].strip(),
        parents=[kind + at for symbol, at, kind in pointers if symbol in ("@", "@i")],
        usages=[kind + at for symbol, at, kind in pointers if symbol == ";u"],
    )
