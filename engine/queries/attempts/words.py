"""Taking a player's sentence apart: what they do, what with, and what they will not do."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache

from rapidfuzz.distance import OSA
from snowballstemmer import stemmer

from engine.base.text import fold, unaccented
from engine.catalog.attempts import lexicon

_TOKEN = re.compile(r"\"[^\"]*(?:\"|$)|[a-z0-9]+(?:'[a-z]+)?|[,.;:!?]| - ")
_NEGATIONS = (
    "not", "dont", "doesnt", "wont", "never", "without", "avoid", "avoiding", "refuse", "neither",
    "nor", "shouldnt", "wouldnt", "cant", "cannot", "nobody", "rather", "instead", "stop", "no",
)  # fmt: skip
# A "not" reaches no further than one of these.
_TURNS = (
    ",",
    ".",
    ";",
    ":",
    "!",
    "?",
    " - ",
    "but",
    "just",
    "only",
    "then",
    "while",
    "so",
    "i",
    "we",
)
_ARTICLES = (
    "the",
    "a",
    "an",
    "my",
    "our",
    "his",
    "their",
    "its",
    "some",
    "that",
    "this",
    "of",
    "your",
)
_QUESTIONS = (
    "is",
    "are",
    "what",
    "whats",
    "how",
    "does",
    "do",
    "where",
    "who",
    "which",
    "any",
    "why",
)
_IRREGULAR = {
    "shelves": "shelf", "wolves": "wolf", "knives": "knife", "leaves": "leaf", "feet": "foot",
    "teeth": "tooth", "men": "man", "thieves": "thief", "lit": "light", "threw": "throw",
    "hid": "hide",
    "lying": "lie", "loaves": "loaf", "n": "north", "e": "east", "s": "south", "w": "west",
}  # fmt: skip
_MOST_WORDS, _MOST_BETWEEN = 80, 4
_FIRST, _LATER, _AIM, _LIGHT = 1.0, 0.8, 1.2, 0.5
_stemmer = stemmer("english")


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    bare = word.removesuffix("'s").replace("'", "")
    # A stemmer keeps its work in itself, so threads cannot share one.
    return str(type(_stemmer)().stemWord(_IRREGULAR.get(bare, bare)))


def words_of(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+(?:'[a-z]+)?", unaccented(fold(text)))


@cache
def _filler() -> frozenset[str]:
    return frozenset(lexicon().filler)


def nouns_of(*texts: str) -> frozenset[str]:
    """Return the stems of all the words that could tell one thing from another."""
    return frozenset(stem(w) for text in texts for w in words_of(text) if w not in _filler())


@cache
def sort_of(*sorts: str) -> frozenset[str]:
    return frozenset(stem(word) for sort in sorts for word in lexicon().nouns[sort])


@cache
def _phrases() -> dict[str, list[tuple[tuple[str, ...], str]]]:
    """By their first stem, with the longest first, and an unbroken one before one with a gap."""
    found: dict[str, list[tuple[tuple[str, ...], str]]] = {}
    for deed, phrases in lexicon().deeds.items():
        for phrase in phrases:
            parts = tuple(word if word == "*" else stem(word) for word in phrase.split())
            found.setdefault(parts[0], []).append((parts, deed))
    for listed in found.values():
        listed.sort(key=lambda each: (-len(set(each[0]) - {"*"}), "*" in each[0]))
    return found


@cache
def _spellings() -> frozenset[str]:
    tables = lexicon()
    phrases = (
        phrase for each in (*tables.deeds.values(), *tables.nouns.values()) for phrase in each
    )
    return frozenset(word for phrase in phrases for word in phrase.split()) | _filler()


@dataclass
class Sentence:
    deeds: dict[str, float] = field(default_factory=dict)  # each with its weight
    verbs: set[str] = field(default_factory=set)  # the stems that said them
    words: list[str] = field(default_factory=list)  # stems, in order, less those under a "not"
    barred: set[str] = field(default_factory=set)  # deeds under a "not"
    shunned: set[str] = field(default_factory=set)  # stems under a "not"
    asks: bool = False  # it is a question

    @property
    def objects(self) -> list[str]:
        filler = _filler_stems()
        return [word for word in self.words if word not in filler and word not in self.verbs]


@cache
def _filler_stems() -> frozenset[str]:
    return frozenset(map(stem, _filler()))


def deeds_in(text: str) -> set[str]:
    """Return the deeds that an author's verb or a button's label stands for."""
    return set(read(text, ()).deeds)


def read(text: str, names: Collection[str]) -> Sentence:
    """`names` are the words for what is about, against which slips of the thumb are mended."""
    typed = unaccented(fold(f"x {text} x"))[2:-2]
    tokens = [_mended(token, names) for token in _TOKEN.findall(typed)][:_MOST_WORDS]
    sentence = Sentence(
        asks=bool(tokens) and ("?" in tokens or tokens[0].replace("'", "") in _QUESTIONS[:3])
    )
    stems = [stem(token) if token[0].isalnum() else token for token in tokens]
    negated, speaking, used = False, False, set[int]()
    for at, token in enumerate(tokens):
        if token.startswith('"'):
            sentence.words += map(stem, words_of(token))
            _count(sentence, "talk", _LATER)
            continue
        negated = _is_negated(tokens, at, negated) and not speaking
        (sentence.shunned.add if negated else sentence.words.append)(stems[at])
        found = None if at in used or _is_a_noun(tokens, at) else _phrase_at(stems, at)
        if found is None:
            continue
        deed, taken = found
        used.update(taken)
        if negated:
            sentence.barred.add(deed)
        elif not speaking or deed in (*lexicon().speech, "pay"):
            aimed = (
                at > 0 and tokens[at - 1] in ("to", "so", "and", "as") and deed in lexicon().aims
            )
            first = all(each in lexicon().light for each in sentence.deeds)
            _count(
                sentence,
                deed,
                _AIM if aimed and tokens[at - 1] != "and" else _FIRST if first else _LATER,
            )
            sentence.verbs.update(stems[each] for each in taken[:1])
            speaking |= deed in lexicon().speech
    if set(sentence.deeds) - set(lexicon().light):
        for deed in set(sentence.deeds) & set(lexicon().light):
            sentence.deeds[deed] *= _LIGHT
    sentence.barred -= set(sentence.deeds)
    return sentence


def _count(sentence: Sentence, deed: str, weight: float) -> None:
    sentence.deeds[deed] = max(sentence.deeds.get(deed, 0), weight)


def _is_negated(tokens: list[str], at: int, so_far: bool) -> bool:
    token, following = tokens[at].replace("'", ""), tokens[at + 1 : at + 2]
    if token in ("rather", "instead"):
        return following in (["than"], ["of"]) or following == ["not"]
    if token == "stop":
        # "I stop and listen" is no refusal to listen.
        return bool(following) and following[0].endswith("ing")
    return token in _NEGATIONS or (so_far and tokens[at] not in _TURNS)


def _is_a_noun(tokens: list[str], at: int) -> bool:
    """“The watch” and “my shield” are things, but “a distraction” and “my holy symbol” say more."""
    says_more = tokens[at] in ("distraction", "diversion", "holy", "ear", "breather", "truce")
    return at > 0 and tokens[at - 1] in _ARTICLES and not says_more


def _phrase_at(stems: list[str], at: int) -> tuple[str, list[int]] | None:
    for parts, deed in _phrases().get(stems[at], ()):
        if taken := next(_fits(parts[1:], stems, [at]), None):
            return deed, taken
    return None


def _fits(parts: tuple[str, ...], stems: list[str], taken: list[int]) -> Iterator[list[int]]:
    if not parts:
        yield taken
        return
    gap, at = parts[0] == "*", taken[-1] + 1
    for place in range(at, min(at + 1 + gap * _MOST_BETWEEN, len(stems))):
        if stems[place] in (",", ".", ";", "and", "then"):
            return
        if stems[place] == parts[gap]:
            yield from _fits(parts[gap + 1 :], stems, [*taken, place])


def _mended(token: str, names: Iterable[str]) -> str:
    """Mend two letters swapped, or one left out or doubled. Any other slip may be a real word."""
    if len(token) < 4 or not token.isalpha() or token in _spellings() or stem(token) in _phrases():
        return token
    if stem(token) in map(stem, names):
        return token
    for word in (*names, *sorted(_spellings())):
        swapped = sorted(word) == sorted(token)
        slipped = len(word) != len(token) and len(token) > 4 and word[0] == token[0]
        if (swapped or slipped) and OSA.distance(token, word, score_cutoff=1) <= 1:
            return word
    return token
