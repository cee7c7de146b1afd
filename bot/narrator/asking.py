"""Having the model read an attempt. It can only point at a meaning that the engine has listed."""

import asyncio
import re
from textwrap import shorten
from typing import Protocol, cast

from bot.chat.call import Call
from bot.narrator import prompts
from bot.narrator.model import Model
from bot.words.attempts import option_label
from engine.base.refusals import Refusal
from engine.queries.attempts.words import words_of
from engine.queries.meanings.option import Option
from engine.queries.meanings.reading import Reading
from engine.queries.table.speech import LONGEST_REPLY, speakable
from engine.views.attempts import Understood

_NUMBER_TOKENS, _REPLY_TOKENS = 8, 80
_LINK = re.compile(r"(?i)://|www\.|\w\.(?:gg|com|net|org|io)\b")


class _Narrated(Protocol):
    narrator: Model | None


def model_of(call: Call) -> Model | None:
    return cast(_Narrated, call.interaction.client).narrator


async def consult(call: Call, understood: Understood) -> Understood:
    """Return it as it was, unless the table has agreed to this very model and the model helps."""
    model, reading = model_of(call), understood.reading
    # Words that were plain enough without it cost the host nothing.
    plain = reading.sure and reading.sure.verb not in ("talk", "parley")
    plain = plain or (reading.play_acting and not understood.speaker)
    if model is None or understood.narrator != model.where or plain:
        return understood
    server, by = call.request.guild_id, asyncio.get_running_loop().time() + model.seconds
    if not reading.play_acting:
        listed = reading.every[: prompts.MOST_CHOICES]
        question = prompts.choosing(understood, [option_label(each) for each in listed])
        answer = await model.ask(server, prompts.CHOOSING, question, _NUMBER_TOKENS, by)
        reading = _chosen(reading, listed, answer, can_reply=understood.speaker is not None)
    reply = ""
    if reading.play_acting and understood.speaker:
        rules = prompts.voicing(understood.speaker, understood.room)
        reply = _speech(await model.ask(server, rules, understood.text, _REPLY_TOKENS, by))
        # A small model often just says it back.
        reply = "" if words_of(reply) == words_of(understood.text) else reply
    return understood._replace(reading=reading, reply=reply, read_by=model.where)


def _chosen(reading: Reading, listed: list[Option], answer: str, *, can_reply: bool) -> Reading:
    number = re.match(r"\W{0,3}([0-9]{1,2})\b", answer.strip())
    place = int(number[1]) - 1 if number else -1
    before = [*([reading.sure] if reading.sure else []), *reading.others]
    if place == len(listed) and (can_reply or not before):
        return reading._replace(sure=None, others=before[:3], play_acting=True)
    if not 0 <= place < len(listed) or listed[place] == reading.sure:
        return reading
    # It is offered and not done, so the player has the last word.
    others = [listed[place], *(each for each in before if each != listed[place])]
    return reading._replace(sure=None, others=others[:4])


def _speech(answer: str) -> str:
    """Return the first paragraph, less any sentence that was cut short. A link spoils it all."""
    first = answer.strip().split("\n")[0].strip('"“” ')
    whole = re.match(r".*[.!?]", shorten(first, LONGEST_REPLY, placeholder=""))
    try:
        return "" if _LINK.search(first) or not whole else speakable(whole[0], LONGEST_REPLY)
    except Refusal:
        return ""
