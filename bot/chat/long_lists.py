"""The way to what a form's list leaves out: the rest of a long one, or typing.

A form cannot open another, so a page comes between, whose buttons open it again. The other answers
wait here meanwhile. After a restart they are gone, and the form opens without them.
"""

from cachetools import LRUCache
from discord import ui

from bot.chat.call import Call
from bot.chat.forms import OTHER, PAGE, Answers, Resumed, choices_for, post_form, read_lists
from bot.chat.gm_panels import back_button
from bot.chat.ids import ComponentId, number_in
from bot.chat.message import Item, Message, button, rows
from bot.chat.registry import Action, Form
from bot.words.text import clip, one_line, plain
from engine.queries.actions.verbs import SEPARATOR

REST = "relist"
_MOST_WAITING = 500
# Each takes three of a message's 40 components.
_MOST_PARTS = 11


def unfinished(form: Form, given: Answers) -> str:
    """Return the first option for which something other than its list was asked for."""
    return next((option for option in form.picks if OTHER in given.get(option, ())), "")


class Drafts:
    def __init__(self) -> None:
        self._waiting: LRUCache[tuple[int, int, str], Answers] = LRUCache(_MOST_WAITING)

    async def ask(self, action: Action, form: Form, given: Answers, call: Call) -> Message:
        assert call.source
        source, option = call.source, unfinished(form, given)
        kept = [value for value in given[option] if value != OTHER]
        self._waiting[call.user, source.game, source.verb] = {**given, option: kept}

        def target(start: object) -> ComponentId:
            argument = SEPARATOR.join([source.verb, option, str(start), source.argument])
            return source._replace(verb=REST, argument=argument)

        choices = choices_for(action, form, option, await read_lists(action, form, call))
        items: list[Item] = [ui.TextDisplay(f"### {form.title}\nYour other answers are kept.")]
        # What has been chosen already stays at the top of the list, and takes some of its room.
        size = max(PAGE - len(kept), 1)
        for start in range(PAGE, len(choices), size)[:_MOST_PARTS]:
            names = ", ".join(one_line(each.label, 30) for each in choices[start : start + size])
            choose = button("Choose…", target(start))
            items.append(ui.Section(f"-# {clip(plain(names), 340)}", accessory=choose))
        back = [back_button(source.game)] if action.who == "gm" else []
        return Message([*items, *rows([button("Type it…", target("")), *back])], in_place=True)

    def give_back(self, action: Action, call: Call) -> Item | None:
        """Keep the words of a form that was refused, and return a button that opens them again."""
        found, source = post_form(action, call.options), call.source
        form = action.forms.get(source.verb) if source else None
        if source and form and form.long:
            game, verb = source.game, source.verb
            given: Answers = {k: [v] for k, v in call.options.items() if k in form.fields and v}
        elif found and call.options.get(action.forms[found[0]].words) and call.game_id:
            game, verb, given = call.game_id, source.verb if source else found[0], found[1]
        else:
            return None
        self._waiting[call.user, game, verb] = given
        argument = SEPARATOR.join([verb, "", "0", call.source.argument if call.source else ""])
        return button("Back to my words…", ComponentId(game, 0, REST, argument))

    def resume(self, user: int, source: ComponentId) -> tuple[ComponentId, Resumed]:
        """Read one of `ask`'s buttons as its form's own id, and how to open that form."""
        verb, option, start, argument = (*source.argument.split(SEPARATOR, 3), "", "", "")[:4]
        given = self._waiting.get((user, source.game, verb), {})
        resumed = Resumed(option, number_in(start) if start else None, given)
        return source._replace(verb=verb, argument=argument), resumed
