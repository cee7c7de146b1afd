"""Dice expressions, such as `4d6kh3` or `1d20+5 adv Stealth`. docs/dice.md has the syntax."""

from engine.dice.limits import BadDice
from engine.dice.parsing import parse
from engine.dice.results import Roll
from engine.dice.rolling import roll, total
from engine.dice.syntax import Expression

__all__ = ["BadDice", "Expression", "Roll", "parse", "roll", "total"]
