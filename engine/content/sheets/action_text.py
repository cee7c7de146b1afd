"""Reading the text of one action, in the wording of 2014 or of 2024.

A sentence counts only as far as it fits a pattern from its first word on. Whatever is left over
marks the action as `partly` read, so that nothing is played that the text did not plainly say.
"""

import re
from dataclasses import dataclass, field
from typing import Any, get_args

from engine.catalog.own.sheets import (
    ABILITIES,
    DAMAGE_KINDS,
    FARTHEST,
    ConditionWord,
    CreatureType,
    SizeWord,
)

Fields = dict[str, Any]
_KIND, _ABILITY = "|".join(DAMAGE_KINDS), "|".join(ABILITIES)
_SIZE, _TYPE = "|".join(get_args(SizeWord)), "|".join(get_args(CreatureType))
_CONDITION = f"(?:{'|'.join(get_args(ConditionWord))})"
_FEET = r" ?-?(?:ft\b\.?|feet|foot)"
_DICE = r"[0-9]*d[0-9]+(?: ?[-+] ?(?:[0-9]*d)?[0-9]+)*"
_HARM = re.compile(
    rf"(?:an extra )?(?:[0-9]+ ?\(({_DICE})\)|\(?({_DICE}|[0-9]+)\)?) (?:({_KIND})( or "
    rf"(?:{_KIND}))? )?damage"
)
_ATTACK = re.compile(
    r"(melee or ranged|melee|ranged)(?: (weapon|spell))? attack(?: roll)? ?:? ?([-+] ?[0-9]{1,2})"
    r"(?: to hit)?( \([^()]*\))?"
)
_TO_THE_HIT = re.compile(r"(.*?)\bhit ?: ?|(.*?(?:ft|feet)\.) (?=[0-9]|the |if )")
_SAVE_2014 = re.compile(
    rf"(.*?)\bmust (?:then )?(?:succeed on|make(?: on)?) an? dc ?([0-9]{{1,2}}) ({_ABILITY}) "
    r"sav(?:ing throw|e)(?: against [a-z ]+?(?=,| or |$))?(.*)"
)
_SAVE_2024 = re.compile(rf"({_ABILITY}) saving throw ?:? dc ?([0-9]{{1,2}}),? ?(.*)")
_GUARD = re.compile(
    rf"if the target is (?:an? )?(?:({_SIZE}) or smaller ?)?(?:creature|({_TYPE}))?"
    rf"(?: (?:other than|that isn't) ((?:(?:an? |or |, ?| )|{_TYPE}|elf)+))?,? "
)
_LEAD = re.compile(
    r"(?:[,;] ?|(?:and|plus|also|the target|the creature|a creature|it|be|is|becomes?|takes?|has|"
    r"have|the|knocked|falls?|magically) )*"
)
_CONDITIONS = re.compile(
    rf"({_CONDITION}(?:(?:,| and|, and) {_CONDITION})*)(?: conditions?)?"
    r"(?: \(escape dc ?([0-9]{1,2})\))?"
    r"(?: for ([1-9][0-9]?) (round|minute|hour|day)s?"
    r"| until the (start|end) of (its|the target's|[a-z' -]+?'s?) next turn"
    r"| (until (?:the|this) grapple ends))?"
    r"(?: if the [a-z ]+ isn't already [a-z]+ a creature| from (?:one|both) of [a-z ]+?(?=,|$))?"
)
_MOVED = re.compile(
    rf"(pushed|pulled) (?:up to )?([0-9]{{1,3}}){_FEET}(?: straight)?"
    r"(?: away(?: from [a-z' -]+?)?| towards? [a-z' -]+?)?(?=,| and |$)"
)
_ENDED = re.compile(r"$|,| and | plus |;")
_TWO_HANDS = re.compile(
    rf",? (?:or )?{_HARM.pattern} if (?:used|wielded) with two hands(?: to make a melee attack)?"
)
_AT_RANGE = re.compile(rf" in melee,? or {_HARM.pattern} at range")
_HALF = r"half (?:as much |the )?damage(?: only)?"
_ON_A_FAILURE = re.compile(
    rf"(?:,? taking|,? takes?) (.*?) on a failed save(,? (?:or|and) {_HALF} on a success(?:ful one"
    rf"|ful save)?)?"
)
_REPEATS = re.compile(
    r"(?:(?:an?|the) [a-z ]+|it) (?:can repeat|repeats) the sav(?:ing throw"
    r"|e) at the end of each of its "
    r"turns, ending the [a-z ]+ on a success"
    r"|at the end of each of its turns, the target repeats the save, "
    r"ending the [a-z ]+ on a success"
)
_HELD = re.compile(
    rf"until (?:this|the) grapple ends, (?:the (?:target|creature)|it) (?:is|has the) "
    rf"({_CONDITION})"
    r"(?: condition)?(,? and the [a-z' -]+ can't [a-z' ]+ (?:target|creature))?"
)
_DRAINS = re.compile(
    r"(?:the target's|its) hit point maximum (?:is reduced|decreases) by an amount equal to the "
    r"(?:[a-z]+ )?damage taken"
)
_ONCE = re.compile(
    r"(?:failure or success:? )?the [a-z' -]+ can't take this action again "
    r"until the start of its next turn"
)
# These say nothing that would be played differently, or only what is simplified for all creatures.
_PASSED_OVER = re.compile(
    r"if an? [a-z']+ saving throw is successful.* immune to .*"
    r"|success:? the target is immune to .*"
    r"|the [a-z' -]+ (?:exhales|spits|breathes) [a-z' -]+ in an? [0-9a-z, -]+"
    r"|the [a-z' -]+ (?:exhales|spits|breathes) an? [0-9a-z -]+ (?:cone|line) of [a-z ]+"
    r"|(?:the|this) reduction lasts until .*|the target dies if this effect reduces .*"
    r"|until (?:this|the) grapple ends, the [a-z' -]+ can't [a-z' ]+ (?:target|creature)"
    r"|the [a-z' -]+ has [a-z]+ [a-z]+, each of which can grapple .*"
    r"|if the target is a flammable object.*"
    r"|the [a-z' -]+ (?:targets|fixes its gaze on) one creature "
    r"(?:that )?it can see within [0-9a-z ]+"
    r"|on a success(?:ful save)?, (?:it|the target|the creature) takes no damage"
)
_SO_FAR = rf"([0-9]{{1,4}}){_FEET}"
_WIDE, _EACH_WITHIN = rf"[0-9]+{_FEET}.wide", rf"\beach [a-z' -]*within {_SO_FAR} of"
_AREAS = (
    ("line", rf"{_SO_FAR}(?:-long|(?: long)?,? {_WIDE})*,? line|line that is {_SO_FAR}"),
    ("cone", rf"{_SO_FAR} cone"),
    ("cube", rf"{_SO_FAR} cube"),
    ("sphere", rf"{_SO_FAR}.radius(?:, [0-9a-z-]+)? (?:sphere|cylinder)"),
    ("sphere", rf"{_EACH_WITHIN} (?:that point|the (?:point|flash|impact|blast))"),
    ("emanation", rf"{_SO_FAR} emanation|{_EACH_WITHIN} (?!th(?:at|e) target)"),
)
_WITHIN = re.compile(rf"within ([0-9]+){_FEET}")
_BESIDE = 5


def sentences(text: str) -> list[str]:
    """“ft.” ends a sentence only before a capital, or before the damage of an attack."""
    marked = re.sub(r"\bft\.(?! [A-Z])", "ft", text)
    return [
        each.strip(" .") for each in re.split(r"(?<=[.!])\s", marked.lower()) if each.strip(" .")
    ]


@dataclass
class _Outcome:
    harms: list[Fields] = field(default_factory=list)
    conditions: list[Fields] = field(default_factory=list)
    moves: Fields = field(default_factory=dict)
    drains: bool = False

    def fields(self) -> Fields:
        kept = [each for each in self.conditions if _has_an_end(each)]
        return {"harms": self.harms, "conditions": kept, "drains": self.drains, **self.moves}


def _has_an_end(given: Fields) -> bool:
    ends = any(given.get(key) for key in ("lasts", "until", "repeats", "escape"))
    return ends or given["condition"] == "prone"


def _roll(*written: str | None) -> str:
    return re.sub(r"(?<![0-9])d", "1d", next(filter(None, written)).replace(" ", ""))


class _Reader:
    def __init__(self) -> None:
        self.fields: Fields = {}
        self.hit, self.failure = _Outcome(), _Outcome()
        self.save: Fields = {}
        self.at_range: Fields | None = None  # the first harm, where that differs when it is thrown
        self.partly = False
        self.failure_is_told = False  # so a later failure is of some later save
        self.guard: Fields = {}  # of a sentence that has put a save off until the next

    @property
    def latest(self) -> _Outcome:
        return self.failure if self.save else self.hit

    def read(self, text: str) -> None:
        lower = re.sub(r"\s+", " ", text).lower()
        if attack := _ATTACK.match(lower):
            rest = self._attack(attack, lower)
            first, *others = sentences(text[len(text) - len(rest) :]) or [""]
            if not self._save(first) or self.save.get("before"):
                self._hit(first)
        else:
            others = sentences(text)
            self._place(lower)
        for sentence in others:
            self._require(self._sentence(sentence))
        every = (*self.hit.conditions, *self.failure.conditions)
        self.partly |= not all(map(_has_an_end, every))

    def _require(self, understood: bool) -> None:
        if not understood:
            self.partly = True

    def _attack(self, attack: re.Match[str], lower: str) -> str:
        self.fields |= {"bonus": int(attack[3].replace(" ", "")), "magic": attack[2] == "spell"}
        opening = _TO_THE_HIT.match(lower, attack.end())
        head = (opening[1] or opening[2] or "") if opening else lower[attack.end() :]
        reach = re.search(r"reach ([0-9]+)", head)
        far = re.search(r"ranged? ([0-9]+)(?: ?ft\.?)?(?: ?/ ?([0-9]+))?", head)
        if "melee" in attack[1]:
            self.fields["reach"] = max(int(reach[1]), _BESIDE) if reach else _BESIDE
        if far:
            self.fields |= {"range": _feet(far[1]), "long": _feet(far[2] or "0")}
        # One that is only for a prone or a grappled target would otherwise be used on anyone.
        self.partly |= bool(
            attack[4] or re.search(r"grappled|prone|willing|incapacitated|swallowed", head)
        )
        if size := re.search(rf"one ({_SIZE}) or smaller", head):
            self.guard = {"up_to": size[1]}
        return lower[opening.end() :] if opening else ""

    def _hit(self, sentence: str) -> None:
        before = self.save.pop("before", None)
        text = _TWO_HANDS.sub("", sentence if before is None else before)
        if thrown := _AT_RANGE.search(text):
            self.at_range = {"damage": _roll(thrown[1], thrown[2]), "kind": thrown[3]}
            text = text.replace(thrown[0], "")
        # The first damage stands whatever other the text goes on to offer in its place.
        if first := _HARM.match(text):
            self.hit.harms.append({"damage": _roll(first[1], first[2]), "kind": first[3]})
            text, self.partly = text[first.end() :], self.partly or bool(first[4])
        if text.strip(" ,"):
            self._require(self._guarded(text, self.hit))

    def _place(self, lower: str) -> None:
        for area, pattern in _AREAS:
            if found := re.search(pattern, lower):
                self.fields |= {"area": area, "size": _feet(next(filter(None, found.groups())))}
                break
        within = _WITHIN.search(lower)
        if within and self.fields.get("area") in (None, "sphere", "cube"):
            feet = _feet(within[1])
            self.fields["range" if feet > _BESIDE else "reach"] = max(feet, _BESIDE)
        self.fields["foes_only"] = bool(
            re.search(r"each enemy|of (?:its|the [a-z' -]+) choice", lower)
        )

    def _sentence(self, sentence: str) -> bool:
        """Read a sentence, and return whether all of it was understood."""
        conditions = self.latest.conditions
        if _PASSED_OVER.fullmatch(sentence):
            return True
        if _ONCE.fullmatch(sentence):
            self.fields["once_a_round"] = True
        elif _REPEATS.fullmatch(sentence) and self.failure.conditions:
            for given in self.failure.conditions:
                given["repeats"] = given["condition"] != "prone"
        elif sentence == "after 1 minute, it succeeds automatically" and conditions:
            conditions[0]["lasts"] = "1 minute"
        elif (held := _HELD.match(sentence)) and self._holds(held[1], self.latest):
            return held.end() == len(sentence)
        elif drains := _DRAINS.match(sentence):
            self.latest.drains = bool(self.latest.harms)
            return self.latest.drains and drains.end() == len(sentence)
        elif self.save:
            return self._after_a_save(sentence)
        elif (put_off := _GUARD.match(sentence)) and "following effect" in sentence:
            self.guard = _limits(put_off)
        else:
            return self._save(sentence) or (
                "bonus" in self.fields and self._guarded(sentence, self.hit)
            )
        return True

    def _after_a_save(self, sentence: str) -> bool:
        failure = re.match(r"failure:? (?!or success)|on a fail(?:ed save|ure), ", sentence)
        if failure and not self.failure_is_told:
            self.failure_is_told = True
            return self._guarded(sentence[failure.end() :], self.failure)
        success = (
            r"success:?|on a success(?:ful save)?, (?:it|the target|the creature|a creature) takes"
        )
        if half := re.match(rf"(?:{success}) {_HALF}", sentence):
            self.save["halves"] = True
            return bool(
                re.fullmatch(r"(?:,? (?:and|but) (?:isn't|is not) .*)?", sentence[half.end() :])
            )
        return bool(_GUARD.match(sentence) and self.failure.harms) and self._guarded(
            sentence, self.failure
        )

    def _save(self, sentence: str) -> bool:
        """Return whether the sentence calls for a save. What comes `before` it is left unread."""
        if new := _SAVE_2024.match(sentence):
            self.save = {"ability": new[1], "dc": int(new[2]), **self.guard}
            self._limit_to(new[3])
            return True
        if not (old := _SAVE_2014.fullmatch(sentence)):
            return False
        before, who = old[1], ""
        if "bonus" in self.fields:
            subject = re.search(
                r"(?:,? and )?(?:if [^,]*, )?(?:the target|the creature|it) $", before
            )
            guard = subject and _GUARD.search(subject[0])
            if not subject or ("if " in subject[0] and not guard):
                return False
            self.guard = _limits(guard) if guard else self.guard
            before = before[: subject.start()]
        else:
            before, who = "", before
            if re.match("if |when", who):
                return False
        self.save = {"ability": old[3], "dc": int(old[2]), **self.guard}
        self._limit_to(who)
        if before and (self.hit.harms or self.hit.conditions):
            self.partly = True
        elif before:
            self.save["before"] = before
        self.failure_is_told = bool(old[4])
        if taking := _ON_A_FAILURE.match(old[4]):
            self.save["halves"] = bool(taking[2])
            self._require(self._effects(taking[1], self.failure) and taking.end() == len(old[4]))
        elif old[4]:
            self._require(old[4].startswith(" or ") and self._effects(old[4][4:], self.failure))
        return True

    def _limit_to(self, who: str) -> None:
        if spared := re.search(rf"\bnon-?({_TYPE})", who):
            self.save["spares"] = [spared[1]]
        elif only := re.search(rf"\b(?:one|each) ({_TYPE})\b", who):
            self.save["only"] = only[1]
        if size := re.search(rf"({_SIZE}) or smaller", who):
            self.save["up_to"] = size[1]
        if re.search(rf"{_CONDITION}|willing|swallowed|whose space|in the [a-z' -]+ space", who):
            # Nothing here can limit it to such a target, so it is not played on any.
            self.fields |= (
                {"area": None, "range": 0, "reach": 0} if "bonus" not in self.fields else {}
            )
            self.partly = True

    def _guarded(self, text: str, into: _Outcome) -> bool:
        text = re.sub(r"^,? ?and (?=if )", "", text)
        guard = _GUARD.match(text)
        limits = _limits(guard) if guard else {}
        if limits.keys() - {"up_to"}:
            return False
        rest = text[guard.end() :] if guard else text
        return self._effects(
            rest, into, limits.get("up_to") or self.guard.get("up_to"), sized=bool(limits)
        )

    def _effects(
        self, text: str, into: _Outcome, up_to: str | None = None, *, sized: bool = False
    ) -> bool:
        """Read a list of results. One counts only if nothing after it could be a proviso."""
        while text.strip(" ,"):
            text = text.strip()
            lead = _LEAD.match(text)
            text = text[lead.end() if lead else 0 :]
            found = _HARM.match(text) or _CONDITIONS.match(text) or _MOVED.match(text)
            if not (found and _ENDED.match(text, found.end())):
                return False
            if found.re is _CONDITIONS:
                self._conditions(found, into, up_to)
            elif sized:
                # Only a condition can be limited by size.
                return False
            elif found.re is _HARM:
                into.harms.append({"damage": _roll(found[1], found[2]), "kind": found[3]})
                self.partly |= bool(found[4])
            else:
                into.moves[found[1].removesuffix("ed")] = _feet(found[2])
            text = text[found.end() :]
        return True

    def _conditions(self, found: re.Match[str], into: _Outcome, up_to: str | None) -> None:
        whose = "its" if found[6] in ("its", "the target's") else "my"
        for name in re.findall(_CONDITION, found[1]):
            if found[7] and self._holds(name, into):
                continue
            given = {
                "condition": name,
                "up_to": up_to,
                "escape": int(found[2] or 0) if name in ("grappled", "restrained") else 0,
                "lasts": f"{found[3]} {found[4]}" if found[3] and name != "prone" else "",
                "until": f"{found[5]} of {whose} turn" if found[5] and name != "prone" else None,
            }
            into.conditions.append(given)

    def _holds(self, condition: str, outcome: _Outcome) -> bool:
        grapple = next(
            (each for each in outcome.conditions if each["condition"] == "grappled"), None
        )
        if grapple:
            grapple["along"] = [*grapple.get("along", ()), condition]
        return grapple is not None


def _limits(guard: re.Match[str]) -> Fields:
    spares = re.findall(rf"{_TYPE}|elf", guard[3] or "")
    limits = {"up_to": guard[1], "only": guard[2], "spares": spares}
    return {key: value for key, value in limits.items() if value}


def _feet(written: str) -> int:
    return min(int(written[:6]), FARTHEST)


def read_action(text: str) -> list[Fields]:
    """Return the fields of an `OwnAction`, or of two if its damage differs when it is thrown."""
    reader = _Reader()
    reader.read(re.sub(r"\s+", " ", text.replace("İ", "I")).strip())
    fields: Fields = reader.fields | {"hit": reader.hit.fields(), "partly": reader.partly}
    if reader.save:
        reader.save.pop("before", None)
        fields["save"] = reader.save | {"failure": reader.failure.fields()}
    if reader.at_range is None:
        return [fields]
    thrown = fields["hit"] | {"harms": [reader.at_range, *reader.hit.harms[1:]]}
    return [fields | {"range": 0, "long": 0}, fields | {"reach": 0, "hit": thrown}]
