"""Print what `/do` makes of each attempt in a file, for a reader to judge.

python -m tests.attempts tuning [rushlight|5e]
"""

import sys

from bot.actions.attempting import command_of
from bot.words.attempts import option_label
from bot.words.narration import narrate
from bot.words.offers import offer_label
from engine.base.refusals import Refusal
from engine.model import commands
from engine.views.attempts import attempt
from tests.support.attempts import staged, written


def buttons(party):
    return [offer_label(offer) for offer in party.view().offers if offer.prominent]


def outcome(entry, rules):
    party = staged(**entry, rules=rules)
    sure, others, play_acting, _ = attempt(party.game, 1, entry["text"]).reading
    offered = " | ".join(option_label(each) for each in (sure, *others) if each)
    if not (play_acting or (sure and sure.harmless)):
        return f"{'OFFERS' if sure else 'ASKS'} {offered}" if offered else "NOTHING"
    before = buttons(party)
    act = commands.Act(user=1, text=entry["text"])
    try:
        party.do(act if play_acting else command_of(1, sure, entry["text"]))
    except Refusal as refusal:
        return f"REFUSES {offered}: {refusal}"
    told = " ".join(narrate(party.events))[:600].replace("\n", " ")
    new = [label for label in buttons(party) if label not in before]
    return f"DOES [{offered}] {told}" + (f" NEW ON THE CARD: {' | '.join(new)}" if new else "")


if __name__ == "__main__":
    for number, entry in enumerate(written(sys.argv[1]), 1):
        print(f"{number}. {entry['room']} ({entry['scene']}): {entry['text']}")
        print("   ", outcome(entry, sys.argv[2] if sys.argv[2:] else "rushlight"))
