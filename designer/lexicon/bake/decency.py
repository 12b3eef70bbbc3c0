"""Which words are fit for all ages."""

import fnmatch
import re

import sources
from wordnet import Sense, WordNet

# A noun and the number of its sense. Every kind of these is unfit.
UNFIT_KINDS = """
    drug_of_abuse.1 narcotic.1 hallucinogen.1 controlled_substance.1 alcohol.1 tobacco.1
    sexual_activity.1 sexual_desire.1 genitalia.1 erogenous_zone.1 pornography.1 prostitute.1
    pervert.1 paraphilia.1 sex_offense.1 contraceptive.1 venereal_disease.1 libertine.1
    killing.2 murderer.1 torture.5 instrument_of_torture.1 instrument_of_execution.1
    body_waste.1 addict.2 drunkard.1
"""
# These may be a theme, but are never brought up unasked.
TOUCHY_KINDS = """
    drug.1 disease.1 mental_illness.1 injury.1 undergarment.1 internal_organ.1 body_fluid.1
    firearm.1 religionist.1 religion.1 person_of_color.1 unpleasant_person.1 simpleton.1
    barroom.1 gambling.1 reproductive_organ.1
"""
OFFENSIVE_USAGES = "obscenity.2 ethnic_slur.1"
TOUCHY_USAGES = "disparagement.1"
UNFIT_DEFINITION = re.compile(
    r"\b(sexual(ly)?|erotic|obscene|vulgar|offensive (term|name|word)|derogatory|disparaging"
    r"|ethnic slur|genitals?|prostitut\w+|intercourse|copulat\w+|penis|suicide|marijuana|heroin"
    r"|cocaine|promiscuous)\b"
)
TOUCHY_DEFINITION = re.compile(
    r"\b(sex|kill\w*|murder\w*|blood\w*|drugs?|alcohol\w*|drunk\w*|liquor|corpse|dead body|slaves?"
    r"|racial|breasts?|buttocks|pregnan\w+|tortur\w+|feces|urin\w+|stupid|insane|naked|nude)\b"
)
# VADER's score for words such as "rape" and "terrorist".
DISTRESSING = -3.0


class Decency:
    def __init__(self, wordnet: WordNet, themes: set[str]) -> None:
        self.wordnet = wordnet
        self.allowed = themes | set(sources.groups("allowed")["allowed"])
        self.unasked = set(sources.groups("unasked")["unasked"])
        patterns = [word for words in sources.groups("blocked").values() for word in words]
        self.listed = re.compile("|".join(map(fnmatch.translate, patterns)))
        self.valences = sources.valences()
        self.unfit_kinds = self.keys(UNFIT_KINDS)
        self.touchy_kinds = self.keys(TOUCHY_KINDS)
        self.offensive = self.keys(OFFENSIVE_USAGES)
        self.touchy_usages = self.keys(TOUCHY_USAGES)

    def keys(self, names: str) -> set[str]:
        pairs = (name.split(".") for name in names.split())
        return {self.wordnet.index[word]["n"][int(number) - 1].key for word, number in pairs}

    def is_blocked(self, word: str) -> bool:
        """Whether it is ignored even when typed."""
        if any(self.listed.match(part) for part in word.split("_")):
            return True
        senses = self.wordnet.all_senses(word)
        return word not in self.allowed and any(map(self.is_unfit, senses[:1]))

    def may_offer(self, word: str) -> bool:
        """Whether it may be an association."""
        if self.is_blocked(word) or word in self.unasked:
            return False
        if word in self.allowed:
            return True
        senses = self.wordnet.all_senses(word)
        return not (
            self.valences.get(word, 0) <= DISTRESSING
            or any(self.offensive.intersection(sense.usages) for sense in senses)
            or any(map(self.is_unfit, senses[:3]))
            or any(map(self.is_touchy, senses[:1]))
        )

    def is_unfit(self, sense: Sense) -> bool:
        return bool(
            self.offensive.intersection(sense.usages)
            or self.unfit_kinds & self.wordnet.ancestry(sense)
            or UNFIT_DEFINITION.search(sense.definition)
        )

    def is_touchy(self, sense: Sense) -> bool:
        return bool(
            self.touchy_usages.intersection(sense.usages)
            or self.touchy_kinds & self.wordnet.ancestry(sense)
            or TOUCHY_DEFINITION.search(sense.definition)
        )
