"""Taking a player's sentence apart: what they do, what with, and what they will not do."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import pairwise

from rapidfuzz.distance import OSA
from snowballstemmer import stemmer

from engine.base.text import fold, unaccented
from engine.catalog.attempts import lexicon

_TOKEN = re.compile(r"\"[^\"]*(?:\"|$)|[a-z0-9]+(?:'[a-z]+)?|[,.;:!?]| - ")
_NEGATIONS = (
    "not", "dont", "doesnt", "wont", "never", "without", "avoid", "avoiding", "refuse", "neither",
    "nor", "shouldnt", "wouldnt", "cant", "cannot", "nobody", "rather", "instead", "stop", "no",
    "ignore", "ignoring", "didnt", "isnt", "arent", "mustnt", "noone",
)  # fmt: skip
_STOPS = (",", ".", ";", ":", "!", "?", " - ")
# A "not" reaches no further than one of these.
_TURNS = (*_STOPS, "but", "just", "only", "then", "while", "so", "i", "we")
_ARTICLES = (
    "the", "a", "an", "my", "our", "his", "their", "its", "some", "that", "this", "those", "these",
    "of", "your",
)  # fmt: skip
_QUESTIONS = (
    "is",
    "are",
    "what",
    "whats",
    "how",
    "where",
    "who",
    "whos",
    "which",
    "why",
    "any",
    "does",
)
_ADDRESSING = ("you", "your", "youre", "were", "us", "please", "sir", "friend", "friends")
_SECRET_DOOR = re.compile(r"(?:secret|hidden|concealed) (?:door|passage|panel)s?")
_A_STORY = re.compile(
    r"\b(?:we'?re|we are|i'?m|i am) (?:the|from|with|here to|an?)\b|\bsent (?:us|me|by)\b"
)
_HAIL = re.compile(r"\b(?:h[aeu]llo|any(?:one|body) (?:there|here|home|in|about)|call out)\b")
_MONEY = re.compile(r"\b[0-9]+ ?(?:g|gp|gold|coins?|silver|sp)\b")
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
    verbs: dict[str, float] = field(default_factory=dict)  # the stems that said them, likewise
    words: list[str] = field(default_factory=list)  # stems, in order, less those under a "not"
    describing: set[str] = field(default_factory=set)  # like “wedding” in “wedding coat”
    also_things: set[str] = field(default_factory=set)  # verbs that the room's text has too
    barred: set[str] = field(default_factory=set)  # deeds under a "not"
    shunned: set[str] = field(default_factory=set)  # stems under a "not"
    asks: bool = False  # it is a question
    is_strange: bool = False  # its first verb is none that we know
    overheard: bool = False  # there are creatures in view

    @property
    def objects(self) -> list[str]:
        unwanted = {*_filler_stems(), *self.verbs, *_STOPS} - self.also_things
        return [word for word in self.words if word not in unwanted]

    @property
    def is_wary(self) -> bool:
        """Whether it looks for a trap, and so must not spring one."""
        looks = self.deeds.keys() & {"search", "examine", "handle"} or self.asks
        return bool(looks and {"trap", "danger", "safe"}.intersection(self.words))


@cache
def _filler_stems() -> frozenset[str]:
    return frozenset(map(stem, _filler()))


def deeds_in(text: str) -> set[str]:
    """Return the deeds that an author's verb or a button's label stands for."""
    return set(read(text, ()).deeds)


def read(text: str, names: Collection[str], *, overheard: bool = False) -> Sentence:
    """`names` are the words for what is about, against which slips of the thumb are mended."""
    typed = unaccented(fold(f"x {text} x"))[2:-2]
    typed = re.sub(r"([a-z])\1{2,}", r"\1", typed)
    typed = _SECRET_DOOR.sub("secret", typed)
    tokens = [_mended(token, names) for token in _TOKEN.findall(typed)[:_MOST_WORDS]]
    asks = "?" in tokens or any(token.replace("'", "") in _QUESTIONS for token in tokens[:1])
    sentence = Sentence(asks=asks, overheard=overheard)
    said = _take_apart(sentence, tokens)
    if set(sentence.deeds) - set(lexicon().light):
        for deed in set(sentence.deeds) & set(lexicon().light):
            sentence.deeds[deed] *= _LIGHT
    if "secret" in sentence.words and (sentence.asks or not overheard):
        _count(sentence, "search", _AIM)
    if _HAIL.search(typed) and not overheard:
        # Whoever hails an empty room is listening for a voice.
        _count(sentence, "listen", _AIM)
        sentence.words.insert(0, stem("voice"))
    if {"wedge", "force"} <= sentence.deeds.keys():
        # What is wedged in and then levered is a tool for opening.
        _count(sentence, "force", sentence.deeds.pop("wedge"))
        said = {word: deed for word, deed in said.items() if deed != "wedge"}
    for word, deed in said.items():
        slight = deed in lexicon().light and sentence.deeds[deed] < _LATER
        sentence.verbs[word] = 0.85 if slight else 1
    if "talk" in sentence.deeds and (how := sentence.deeds.keys() & {"threaten", "lie", "promise"}):
        # “I tell them to go, or else” is a threat first, and talk only second.
        sentence.deeds |= dict.fromkeys(how, sentence.deeds["talk"]) | {"talk": _LATER}
    sentence.barred -= set(sentence.deeds)
    known = set(map(stem, names))
    if tokens[:1] == ["i"] and not asks:
        verb = next((t for t in tokens[1:] if t not in _filler() and not t.endswith("ly")), "i")
        sentence.is_strange = stem(verb) not in _phrases() and verb not in _NEGATIONS
        sentence.is_strange &= verb.isalpha() and stem(verb) not in sentence.shunned
    # In “what are they chanting?”, the chanting is what is asked about.
    sentence.also_things = set(list(said)[1:]) & known
    sentence.describing = {a for a, b in pairwise(sentence.words) if a in known and b in known}
    if overheard:
        _read_between_the_lines(sentence, typed, tokens)
    return sentence


def _take_apart(sentence: Sentence, tokens: list[str]) -> dict[str, str]:
    """Fill in its words and deeds, and return the deed that each verb stood for."""
    stems = [stem(token) if token[0].isalnum() else token for token in tokens]
    setting = _setting(tokens)
    negated, speaking, used, said = False, False, set[int](), dict[str, str]()
    for at, token in enumerate(tokens):
        first = all(each in lexicon().light for each in sentence.deeds)
        if token.startswith('"'):
            sentence.words += map(stem, words_of(token))
            for deed in ("talk", "ask") if "?" in token else ("talk",):
                _count(sentence, deed, _FIRST if first else _LATER)
            continue
        negated = _is_negated(tokens, at, negated) and not speaking
        (sentence.shunned.add if negated else sentence.words.append)(stems[at])
        found = (
            None if at in used or at in setting or _is_a_noun(tokens, at) else _phrase_at(stems, at)
        )
        if found is None:
            continue
        deed, taken = found
        used.update(taken)
        if negated:
            sentence.barred.add(deed)
        elif not speaking or deed in (*lexicon().speech, "pay"):
            aimed = at > 0 and tokens[at - 1] in ("to", "so", "as") and deed in lexicon().aims
            _count(sentence, deed, _AIM if aimed else _FIRST if first else _LATER)
            said[stems[at]] = deed
            speaking |= deed in lexicon().speech
    return said


def _setting(tokens: list[str]) -> set[int]:
    """Return the places of what somebody else does, as in “while the cleric keeps them talking”."""
    found, inside = set(), False
    for at, token in enumerate(tokens):
        others = token in ("while", "whilst") and tokens[at + 1 : at + 2] not in (["i"], ["we"])
        inside = others or (inside and token not in (*_STOPS, "i", "we"))
        found |= {at} if inside else set()
    return found


def _read_between_the_lines(sentence: Sentence, typed: str, tokens: list[str]) -> None:
    """With creatures in view, some things are meant that no verb says."""
    deeds = sentence.deeds.keys()
    food = sort_of("food").intersection(sentence.words) and "eat" not in sentence.words
    if (food and deeds & {"throw", "act", "talk", "use"} and "steal" not in deeds) or _MONEY.search(
        typed
    ):
        _count(sentence, "pay", _AIM)
    if food and "throw" in deeds:
        _count(sentence, "distract", _FIRST)
    if {"gold", "coin", "money"} & set(sentence.words) and {"drop", "put", "slip"} & set(tokens):
        _count(sentence, "pay", _AIM)
    if _A_STORY.search(typed):
        _count(sentence, "lie", _LATER)
    slight = not deeds - set(lexicon().light)
    if slight and any(token.replace("'", "") in _ADDRESSING for token in tokens):
        _count(sentence, "talk", _FIRST)
        if sentence.asks or tokens[0] in ("did", "have", "do", "can", "could"):
            _count(sentence, "ask", _FIRST)
    if slight and tokens[0].removesuffix("'s") in ("who", "whos", "why"):
        # No close look could tell that, so it is put to whoever is there.
        _count(sentence, "ask", _AIM)
    if slight and "attack" in sentence.barred:
        for deed in {"talk", "hide", "retreat", "guard"} - sentence.barred:
            _count(sentence, deed, _LATER if deed == "talk" else 0.7)


def _count(sentence: Sentence, deed: str, weight: float) -> None:
    sentence.deeds[deed] = max(sentence.deeds.get(deed, 0), weight)


def _is_negated(tokens: list[str], at: int, so_far: bool) -> bool:
    token, following = tokens[at].replace("'", ""), tokens[at + 1 : at + 2]
    if token in ("rather", "instead"):
        return following in (["than"], ["of"]) or following == ["not"]
    if following == ["we"] or tokens[max(at - 1, 0) : at] == ["why"]:
        # "Why not" and "can't we" are suggestions.
        return False
    if (token, *following) in (("away", "from"), ("clear", "of"), ("well", "off")):
        return True
    if token == "and" and any(each.startswith("ignor") for each in tokens[:at]):
        return False
    if token == "stop":
        # "I stop and listen" is no refusal to listen.
        return bool(following) and following[0].endswith("ing")
    return token in _NEGATIONS or (so_far and tokens[at] not in _TURNS)


def _is_a_noun(tokens: list[str], at: int) -> bool:
    """“The watch” and “my shield” are things, but “a distraction” and “my holy symbol” say more."""
    says_more = tokens[at] in ("distraction", "diversion", "holy", "ear", "breather", "truce")
    # In “the ice blocks” the plural is a thing, though in “the thief blocks” it is a deed.
    described = at > 1 and tokens[at - 2] in _ARTICLES and tokens[at].endswith("s")
    if described and tokens[at - 1].isalpha() and stem(tokens[at - 1]) not in sort_of("friends"):
        return not tokens[at].endswith("ss")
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
