"""What lies near each word: other words, landscapes and a mood."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

import sources
from layout import NO_MOOD
from meanings import Vectors, embed, unit
from wordnet import Sense, WordNet

ASSOCIATIONS = 30
# Words of the tables are vivid, and so make better associations than their equals.
THEME_BONUS = 0.05
SAME_LANDSCAPE_BONUS = 0.08
# The model puts words near each other for their spelling alone.
SPELLING_PENALTY = 0.15
MOOD_THRESHOLD = 0.52
EMOTIONAL_MOOD_THRESHOLD = 0.36
PLEASANT = {"bouncy", "bright", "calm", "grooving", "humorous", "relaxed", "romantic", "uplifting"}
UNPLEASANT = {"aggressive", "dark", "eerie", "intense", "somber", "suspenseful", "unnerving"}


class Relations:
    def __init__(self, words: list[str], wordnet: WordNet, tiers: dict[str, int]) -> None:
        self.words = words
        self.rows = {word: row for row, word in enumerate(words)}
        self.wordnet = wordnet
        plain = embed([word.replace("_", " ") for word in words])
        self.plain = unit(plain - plain.mean(axis=0))
        self.uses = Counter(
            word for sense in wordnet.senses.values() for word in set(self.describe(sense))
        )
        # The model barely knows rare words, so their definitions count for more.
        shares = np.array([[0.4 if tiers[word] <= 35 else 0.8] for word in words], np.float32)
        self.vectors = unit(self.plain + shares * np.stack(list(map(self.definition, words))))
        dwellers = sources.groups("dwellers")
        self.settings = {
            name: places + dwellers[name] for name, places in sources.groups("places").items()
        }

    def describe(self, sense: Sense) -> list[str]:
        kin = [word for key in sense.parents for word in self.wordnet.senses[key].words[:1]]
        found = re.findall("[a-z]{3,}", " ".join([*sense.words, *kin, sense.definition]).lower())
        singular = (word if word in self.rows else word.removesuffix("s") for word in found)
        return [word for word in singular if word in self.rows]

    def definition(self, word: str) -> Vectors:
        """The gist of whichever of its first senses the model agrees with most."""
        own: Vectors = self.plain[self.rows[word]]
        best, best_fit = own, -1.0
        for place, sense in enumerate(self.wordnet.all_senses(word)[:4]):
            if others := [other for other in self.describe(sense) if other != word]:
                weights = np.array([1 / (300 + self.uses[other]) for other in others], np.float32)
                gist = unit(weights @ self.plain[[self.rows[other] for other in others]])
                if (fit := float(gist @ own) - 0.04 * place) > best_fit:
                    best, best_fit = gist, fit
        return best

    def nearness(self, groups: dict[str, list[str]], count: int) -> Vectors:
        """For each word and group, the mean likeness of the group's `count` nearest words."""
        columns = []
        for members in groups.values():
            seeds = self.vectors[[self.rows[word] for word in members if word in self.rows]]
            columns.append(np.sort(self.vectors @ seeds.T)[:, -count:].mean(axis=1))
        return np.stack(columns, axis=1)

    def landscapes(self) -> Iterator[list[tuple[int, int]]]:
        """Up to three for each word, with weights below those of the tables."""
        for scores in self.nearness(self.settings, 3):
            order = np.argsort(-scores, kind="stable")[:3]
            best = scores[order[0]]
            firmness = np.clip((best - 0.25) * 180, 6, 60)
            weights = [round(firmness * (1 - 7 * (best - scores[index]))) for index in order]
            yield [(int(i), weight) for i, weight in zip(order, weights, strict=True) if weight > 0]

    def moods(self) -> Iterator[int]:
        groups, valences = sources.groups("moods"), sources.valences()
        names = list(groups)
        for word, scores in zip(self.words, self.nearness(groups, 2), strict=True):
            valence = valences.get(word, 0)
            unlike = UNPLEASANT if valence >= 1 else PLEASANT if valence <= -1 else set()
            best = max((i for i, name in enumerate(names) if name not in unlike), key=scores.item)
            threshold = EMOTIONAL_MOOD_THRESHOLD if unlike else MOOD_THRESHOLD
            yield best if scores[best] >= threshold else NO_MOOD

    def associations(self, offered: list[str], themes: set[str]) -> Iterator[list[str]]:
        targets = self.vectors[[self.rows[word] for word in offered]]
        bonus = np.array([THEME_BONUS * (word in themes) for word in offered], np.float32)
        starts = np.array([int.from_bytes(word[:3].encode()) for word in offered])
        neighbours: dict[str, Vectors] = {}
        for members in self.settings.values():
            shared = np.isin(offered, members) * np.float32(SAME_LANDSCAPE_BONUS)
            neighbours |= dict.fromkeys(members, shared)
        for first in range(0, len(self.words), 1024):
            block = self.vectors[first : first + 1024] @ targets.T + bonus
            for word, scores in zip(self.words[first:], block, strict=False):
                scores[starts == int.from_bytes(word[:3].encode())] -= SPELLING_PENALTY
                if word in neighbours:
                    scores[:] += neighbours[word]
                near = np.argpartition(-scores, 3 * ASSOCIATIONS)[: 3 * ASSOCIATIONS]
                ranked = near[np.lexsort((near, -scores[near]))]
                yield varied(word, [offered[index] for index in ranked.tolist()])


def varied(word: str, ranked: list[str]) -> list[str]:
    """The best of `ranked`, with one word for each stem."""
    stems, chosen = {word[:5]}, []
    for other in ranked:
        if other[:5] not in stems and other not in (word + "ing", word + "ed", word + "y"):
            stems.add(other[:5])
            chosen.append(other)
    return chosen[:ASSOCIATIONS]
