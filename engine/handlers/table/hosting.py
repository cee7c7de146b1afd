"""Opening a game, changing its settings, ending it and reopening it."""

from engine.base.refusals import Refusal
from engine.mechanics.endings import close_game
from engine.mechanics.monsters.recasting import recast
from engine.mechanics.table.mending import fit_to_the_rules
from engine.mechanics.turn import Turn
from engine.model import commands, events
from engine.model.state.table import LOBBY
from engine.model.state.world import Hold
from engine.rules import RULESETS


def open_game(turn: Turn, command: commands.Open) -> None:
    table = turn.game.table
    chosen = command.model_dump(include={"pace", "rules", "units", "level"}, exclude_none=True)
    changed = command.rules not in (None, table.settings.rules)
    usual = RULESETS[command.rules or ""].usual_settings if changed else {}
    settings = table.settings.model_copy(update={**usual, **chosen})
    if (command.prepare or RULESETS[settings.rules].needs_gm) and not command.gm:
        raise Refusal("needs_gm")
    table.settings = settings
    # A saved setup may have had its monsters placed under other rules.
    fit_to_the_rules(turn)
    recast(turn.game)
    table.gms, table.preparing = [command.user] if command.gm else [], command.prepare
    turn.announce(events.Opened())
    if table.gms:
        turn.announce(events.Seated(gms=tuple(table.gms)))
    turn.new_scene(LOBBY)


def change_settings(turn: Turn, command: commands.ChangeSettings) -> None:
    table, changes = turn.game.table, command.model_dump(exclude={"user", "at"}, exclude_none=True)
    rules = RULESETS[command.rules or table.settings.rules]
    if rules.needs_gm and not table.gms:
        raise Refusal("needs_gm")
    if (command.rules or command.initiative) and (turn.world.fight or turn.world.holds):
        raise Refusal(
            "too_late", what="The rules and initiative can be changed", when="between fights"
        )
    before, settings = table.settings, table.settings.model_copy(update=changes)
    if command.initiative == "individual" and not rules.offers_initiative:
        when = "under fifth edition or the GM's own rules"
        raise Refusal("unused_option", option="initiative", when=when)
    if command.confirm_hits and rules.runs("attacks"):
        raise Refusal("unused_option", option="confirm_hits", when="under the GM's own rules")
    table.settings = settings
    turn.announce(events.SettingsChanged(settings=settings))
    fit_to_the_rules(turn)
    if before.rules != settings.rules:
        recast(turn.game)
    # The world depends on these two, so changing one is a step that an undo takes back.
    turn.moved_on |= (before.rules, before.initiative) != (settings.rules, settings.initiative)
    if command.pace is not None:
        if table.proposal:
            turn.announce(events.Decided(verdict="lapsed"))
        table.wait = table.proposal = None
    if command.pace == 0:
        table.paused, table.paused_by_fault, table.resting = None, False, False
    turn.redraw_all()


def end_game(turn: Turn, command: commands.End) -> None:
    close_game(turn)


def reopen(turn: Turn, command: commands.Reopen) -> None:
    """Reopen an ended game. A defeat needs a GM, for whom the fallen party then waits."""
    table = turn.game.table
    if not table.ended:
        raise Refusal("game_running", title=turn.game.adventure.title)
    if table.defeated and not table.gms:
        raise Refusal("no_survivors")
    if table.defeated:
        turn.world.holds.append(Hold(kind="defeat"))
    table.ended = table.defeated = table.resting = False
    turn.announce(events.Reopened())
    for group_id in table.scenes:
        turn.new_round(group_id)
