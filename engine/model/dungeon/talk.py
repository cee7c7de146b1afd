"""What an author writes for a room's creatures to say, and in answer to what players try."""

from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from engine.base.models import OMIT_EMPTY, Frozen
from engine.catalog.bestiary import Stance
from engine.catalog.effects import Touch
from engine.catalog.fields import Difficulty, Prose, ShortName, ShortText, listed, words
from engine.catalog.parley import MannerName
from engine.catalog.requirements import Needs
from engine.model.dungeon.script import Consequences

# Every ruleset knows these by name.
CheckName = Literal[
    "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma", "athletics",
    "acrobatics", "stealth", "medicine", "survival", "perception", "insight", "investigation",
    "arcana", "history", "nature", "religion", "persuasion", "deception", "intimidation",
    "performance", "sleight of hand", "animal handling",
]  # fmt: skip
Words = Annotated[tuple[ShortName, ...], BeforeValidator(listed), Field(max_length=30)]


class Topic(Frozen):
    about: ShortName  # finishes "Ask about …"
    also: Words = ()  # other words that a player might ask with
    says: Annotated[Prose, Field(min_length=1)]
    free: bool = False  # it is told to anyone who asks
    needs: Needs = ()
    then: Consequences = ()


class OwnLines(Frozen):
    """Each takes the place of its manner's line. See assets/manners.yaml."""

    greets: Prose = ""
    agrees: Prose = ""
    refuses: Prose = ""
    cowed: Prose = ""
    defies: Prose = ""
    fooled: Prose = ""
    doubts: Prose = ""
    paid: Prose = ""
    enough: Prose = ""


class Talk(Frozen):
    """Whatever is left out comes from the tables."""

    name: ShortText = ""
    manner: MannerName | None = None
    about: Prose = ""
    wants: Prose = ""
    price: Needs = ()  # what meets that want
    promise: ShortText = ""  # finishes "Promise …"
    gives: ShortText = ""  # the button that meets the want
    reward: Consequences = ()
    stubborn: int = Field(default=0, ge=-10, le=20)  # added to each difficulty
    lines: OwnLines = OwnLines()
    topics: Annotated[tuple[Topic, ...], BeforeValidator(listed), Field(max_length=10)] = ()

    @model_validator(mode="after")
    def _says_its_price(self) -> Self:
        if self.price and not self.wants:
            raise ValueError("a “price” needs “wants”, which is how the creature asks for it.")
        return self


class Answer(Frozen):
    """What comes of trying something that has no button of its own."""

    to: Words = ("examine",)  # verbs
    about: Words = ()  # nouns. A feature's own name always counts
    label: ShortText = ""  # its button
    text: Annotated[Prose, Field(min_length=1)]
    when: Annotated[
        Literal["any time", "calm", "met", "fight"],
        words("a moment", ("any time", "calm", "met", "fight")),
    ] = "any time"
    offered: bool = False  # it has a button on the card, and need not be thought of
    needs: Needs = ()
    check: Annotated[CheckName, words("a check", get_args(CheckName))] | None = None
    difficulty: Difficulty = 12
    stakes: Prose = ""  # told before the check is rolled
    failure: Prose = ""
    foes: Annotated[tuple[Touch, ...], BeforeValidator(listed), Field(max_length=10)] = ()
    sways: Annotated[Stance, words("a stance", get_args(Stance))] | None = None
    then: Consequences = ()
    otherwise: Consequences = ()

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.check and not (self.stakes and self.failure):
            raise ValueError("a “check” needs its “stakes”, and the text of a “failure”.")
        if not self.check and (self.failure or self.otherwise):
            raise ValueError("“failure” and “otherwise” need a “check”.")
        if self.offered and not self.label:
            raise ValueError("an answer that is “offered” needs a “label”.")
        return self

    @property
    def is_only_words(self) -> bool:
        return not (self.check or self.foes or self.sways or self.then)


Answers = Annotated[tuple[Answer, ...], BeforeValidator(listed), Field(max_length=30), OMIT_EMPTY]
