"""Reading the text of a Multiattack."""

import re
from collections.abc import Collection, Mapping

from engine.content.sheets.action_text import sentences

Routine = list[list[str]]
_NUMBERS = {
    "a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7,
    "eight": 8, **{str(number): number for number in range(1, 9)},
}  # fmt: skip
_NUMBER = rf"\b({'|'.join(_NUMBERS)})"
_ITS = r"(?:(?:its|his|her|their|a|an|the) )?"
_MOST_ROUTINES, _MOST_STEPS = 4, 8


class _Names:
    """The ways in which the text may name each action: “claws” for Claw, and the reverse."""

    def __init__(self, names: Collection[str]) -> None:
        stems = {
            re.sub(r" \(.*", "", name.lower()).removesuffix("s"): name
            for name in reversed([*names])
        }
        # A Tail Stinger is also “its stinger”.
        last_words = {stem.rpartition(" ")[2]: name for stem, name in stems.items()}
        self._by_stem = {stem: name for stem, name in (last_words | stems).items() if stem}
        longest_first = sorted(self._by_stem, key=len, reverse=True)
        self.one = rf"\b(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?:e?s)?\b"
        self.several = rf"{self.one}(?:(?:,| or|, or) {_ITS}{self.one})*"

    def within(self, text: str) -> list[str]:
        stems = (
            next(s for s in (n, n[:-1], n[:-2]) if s in self._by_stem)
            for n in re.findall(self.one, text)
        )
        return list(dict.fromkeys(self._by_stem[stem] for stem in stems))[:_MOST_STEPS]


def read_multiattack(
    text: str, attacks: Mapping[str, str], others: Collection[str]
) -> tuple[list[Routine], bool]:
    """Return the routines, and whether they are all that the text says.

    `attacks` gives "melee" or "ranged" for each attack. `others` are other actions, and spells.
    """
    names, whole = _Names([*attacks, *others]), True
    routines: list[Routine] = []
    opening: Routine = []  # what is used before the attacks, whichever those are
    for sentence in sentences(text):
        sentence = re.sub(r",? if (?:it can|available),?|\([^()]*\) ?", "", sentence)
        swap = re.search(r"replace (.*?) with (.*)", sentence) or re.search(
            r"(?=.* in place of (.*))can use (.*) in place of", sentence
        )
        if swap and routines:
            whole &= _replace(routines, names.within(swap[1]), names.within(swap[2]), swap[1])
        elif re.search(r"\b(?:if|while|only|as many)\b", sentence) and routines:
            whole = False
        elif "make" not in sentence and not routines:
            opening += [[name] for name in names.within(sentence)]
        else:
            found = _routines(sentence, names, attacks)
            whole &= bool(found) and not re.search(r"\b(?:if|only|casts)\b", sentence)
            routines += found
    made = [[*opening, *routine][:_MOST_STEPS] for routine in routines]
    made = [routine for routine in made if len(routine) > 1]
    return made[:_MOST_ROUTINES], whole and bool(made)


def _replace(routines: list[Routine], old: list[str], new: list[str], said: str) -> bool:
    for routine in routines:
        steps = [step for step in routine if not old or set(old) & set(step)]
        for step in steps if re.search(r"\b(?:any|each|both)\b", said) else steps[-1:]:
            step[:] = list(dict.fromkeys([*step, *new]))[:_MOST_STEPS]
    return bool(new)


def _routines(sentence: str, names: _Names, attacks: Mapping[str, str]) -> list[Routine]:
    plain = r"(?:(melee|ranged) )?(?:weapon )?attacks?"
    item = re.compile(
        rf"{_NUMBER} {plain}(?P<total> ?:)"
        rf"|{_NUMBER} attacks,? using (?P<mix>.*) in any combination"
        rf"|{_NUMBER} (?:{plain},? )?(?:either )?(?:with |to )?{_ITS}(?P<named>{names.several})"
        rf"|{_NUMBER} {plain}"
        rf"|uses? {_ITS}(?P<used>{names.several})(?P<twice> twice)?"
    )
    routines: list[Routine] = [[]]
    last = 0
    for found in item.finditer(sentence):
        if routines[-1] and re.search(r"\bor\b", sentence[last : found.start()]):
            routines.append([])
        last = found.end()
        if found["total"]:
            continue
        said = [each for each in found.groups() if each]
        count = 2 if found["twice"] else _NUMBERS.get(said[0], 1)
        step = names.within(found["mix"] or found["named"] or found["used"] or "")
        if not (step or found["mix"]):
            step = [name for name, kind in attacks.items() if kind in said or len(said) == 1]
        routines[-1] += [step[:_MOST_STEPS] for _ in range(count) if step]
    return [routine for routine in routines if routine]
