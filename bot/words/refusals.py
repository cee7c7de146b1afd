"""Refusals as sentences. Each says what would work."""

from collections.abc import Callable

from bot.words import access, limits
from bot.words.facts import Facts
from bot.words.goods import money
from bot.words.places import crossing_risk
from bot.words.text import capital
from engine.base.refusals import Code, Refusal
from engine.catalog.tables import terrains

_WHERE = "an exit number, a direction, a cell like `C4`, or a room you have been in"


def _guess(facts: Facts) -> str:
    return f" Did you mean **{facts['guess']}**?" if facts["guess"] else ""


def _no_door(facts: Facts) -> str:
    verb = facts["action"].replace("listen", "listen at")
    if facts.raw["options"]:
        return f"I can't tell which door you want to {verb}. Try {facts['options']}."
    return f"There is no door near you to {verb}. Walk to one first."


def _who_swims(facts: Facts) -> str:
    return f" {facts['swimmers']} could go." if facts.raw["swimmers"] else " Look for a way round."


def _deep_water(facts: Facts) -> str:
    if facts.raw.get("dry"):
        return "You can walk over the deep water, but not everyone could follow. Go alone?"
    alone = " You would go alone." if facts.raw["alone"] else ""
    return f"That means swimming in deep, cold water, which puts out any flame.{alone} Go in?"


def _jump(facts: Facts) -> str:
    over = terrains()[str(facts.raw["terrain"])]
    risk = crossing_risk(over, roped=bool(facts.raw["roped"]))
    return f"That means jumping the {over.name} ({risk}). Go on?"


def _not_enough_xp(facts: Facts) -> str:
    if not facts.raw["needed"]:
        return "You have reached the highest level."
    have = f"You have {facts['xp']} XP of {facts['needed']}"
    return f"Nobody has earned a level. {have}: treasure, monsters and traps all earn it."


def _try(facts: Facts) -> str:
    return f" Try {facts['options']}." if facts.raw["options"] else ""


def _no_such_exit(facts: Facts) -> str:
    count = facts.number("count")
    have = {0: "There are none here.", 1: "The only one is 1."}.get(count)
    return f"There is no exit {facts['number']}. {have or f'They run from 1 to {count}.'}"


def _not_afflicted(facts: Facts) -> str:
    who = f"**{facts['name']}** is not" if facts["name"] else "None of them is"
    others = f" You could lift {facts['options']}." if facts.raw["options"] else ""
    return f"{who} {facts['condition']}, so nothing has changed.{others}"


def _stale(facts: Facts) -> str:
    if facts.raw["other_group"]:
        return "That card belongs to another group. This one is yours."
    return "The party has moved on since that card. This is where things stand."


def _cannot_undo(facts: Facts) -> str:
    if facts.raw["other"]:
        return "Someone else took the last step, so it is not yours to take back."
    return "There is nothing to take back: a step stands once it has shown a roll or something new."


def _no_actions(facts: Facts) -> str:
    if facts.number("left") == 0:
        return "You have had your turn. The next comes after the monsters have moved."
    return "You have only 1 action left this round: enough for a dash, a door or an item."


def _no_more_companions(facts: Facts) -> str:
    if facts.raw["mourning"]:
        return "Nobody will follow you down here after what happened to the last. Ask in town."
    return f"Companions are for a party of fewer than {facts['size']}."


def _wrong_target(facts: Facts) -> str:
    if facts.raw["needs"] == "armed":
        return "You can disarm only an armed foe that is no larger than you."
    if facts.raw["needs"]:
        return f"**{facts['what']}** works only on the {facts['needs']}."
    return f"**{facts['name']}** is too big to {facts['what']}."


_SPANS = {
    "pace": "A pace is `live`, or from 5 minutes to 14 days, like `12h` or `3d`.",
    "absence": "Give a time of up to a year, like `3d` or `2 weeks`, or a date like `2027-01-15`.",
    "condition": (
        "Give up to 30 days, like `3 rounds`; a turn, like `end of turn` or `start of G1`; "
        "a save, like `Wisdom save 13`; or `concentration of` someone."
    ),
    "game time": "Give up to 30 days of game time, like `3 rounds`, `1d4 turns` or `2h`.",
}
_ZONES = "Give a large city near you, like `Paris`, or an offset, like `UTC-5`."
_NOWHERE = {
    "away": "You can get no farther from them than you are. Attack, **Flee…** or tap **Done**.",
    "cover": "There is no better cover within reach. **Move…** lists where you can go.",
    "high": "There is nothing within reach to climb. **Move…** lists where you can go.",
}
_NO_TALK = {
    "nobody": "There is nothing here that would listen. `/say` speaks to the party.",
    "mute": "It has no words. A beast may take food, before a fight.",
    "tried": "There is nothing more to be said to them. You can **Attack**, or leave.",
    "talking": "They are listening. The card has what you can say.",
    "not now": "That is not open to you now. **Talk** shows what is.",
    "cannot pay": "You have not got what they want, or have offered it already. **Talk** is free.",
}


_FOR_THE_GM: dict[Code, str | Callable[[Facts], str]] = {
    "bad_amount": "I can't use “{typed}” as an amount. Write it like `7`, `2d6`, `+1d8` or `=12`.",
    "bad_answer": "I can't use “{typed}” for **{option}**. Write it like `{example}`.",
    "bad_effect": (
        "“{typed}” looks like an effect, but I would only have told it. Write it like "
        "`2d6 fire damage`, `lose 3 hp`, `heal 1d8` or `poisoned for 1 hour`, after a `;` if there "
        "are words before it. To have it told as it is, put it in quotes. `/gm give` gives things."
    ),
    "not_afflicted": _not_afflicted,
    "not_barred": "They have not been removed from this game, so they can already join.",
    "not_there": "There is no {what} at {where}, so nothing has changed.",
    "nothing_held": "“{who}” has no {what} to take, so nothing has changed.",
    "which_trap": "There is more than one trap there: {options}. Give its cell, or its `name`.",
    "bad_place": "“{typed}” is off the map, which ends at {corner}, or is over {limit} cells.",
    "barred": "The GM has removed you from this game, and only they can let you back.",
    "gm_only": lambda f: (
        "That is for a GM, and I run this game. Its host can `/table claim` the seat, in the open."
        if f.raw["bot"]
        else "Only the GM can do that."
    ),
    "no_one_to_fight": "The party sees no creature. `/gm spawn` or `/gm move` one into sight.",
    "not_your_turn": "It is not your turn. The order is on the card.",
    "no_roll": "No roll is asked of you now. `/roll` rolls any dice that you like.",
    "not_concentrating": "**{name}** is not concentrating on anything, so nothing has changed.",
    "cannot_concentrate": "**{name}** is helpless, and cannot concentrate.",
    "not_your_condition": "**{name}** is {condition}, but not by your concentration. Ask the GM.",
    "use_own_health": "Dying follows from your health, which `/hp` sets.",
    "use_health": "To fell someone, set their health: `/gm hp change:=0`.",
    "last_gm": "This game needs a GM. `/table transfer` it, or open it under Rushlight's rules.",
    "needs_gm": "That needs a human GM: `gm: me` when the game starts, or `/table claim`.",
    "needs_side": "Say which side of “{typed}”, like `C4 north`.",
    "no_health": "**{name}** has no health to count yet. Give a `maximum` first.",
    "no_room": "There is no free floor for that at {cell}. Choose another cell.",
    "no_ruling": "That question has been answered. `/gm panel` shows any that wait.",
    "no_such_checkpoint": lambda f: (
        f"There is no checkpoint “{f['typed']}”.{_try(f) or ' `/gm checkpoint` makes one.'}"
    ),
    "no_such_creature": lambda f: f"I find no “{f['typed']}” on that level.{_try(f)}",
    "no_such_name": lambda f: f"I find no {f['what']} for “{f['typed']}”.{_guess(f) or _try(f)}",
    "not_open": "The GM is still preparing this game. `/build open` opens it to the table.",
    "not_own_rules": "That is for a game under the GM's own rules. See `/game settings`.",
    "no_saved_attack": "You have no attack saved. `/numbers` takes one like “Axe +5, 1d12+3”.",
    "nothing_to_undo": "There is nothing to {verb}.",
    "nothing_waits": "Nothing is waiting for that. `/gm panel` shows what is.",
    "occupied": "Someone is standing at {cell}. Move them first.",
    "own_rules": "This game is under the GM's own rules. Roll as your table does, or use `/do`.",
    "out_of_bounds": "**{option}** must be from {least} to {most}.",
    "stale_preview": "The game has moved on since that preview, so nothing is undone. Ask again.",
    "too_late": "{what} only {when}.",
    "too_many": "The limit is {limit} {what}.",
    "waits_for_gm": "The party has stopped for the GM. You can still `/say` and `/do`.",
    "out_of_turn": (
        "“{name}” has no turn just now. For a reaction, add `keep_turn:True` to `/gm strike`."
    ),
    "wrong_creature": "That needs a {wanted}, and “{name}” is not one.",
}
_SENTENCES: dict[Code, str | Callable[[Facts], str]] = {
    **_FOR_THE_GM,
    **access.SENTENCES,
    **limits.SENTENCES,
    "already_joined": "You already play **{name}**. To change character, `/leave` first.",
    "already_there": "You are already at **{place}**. The numbered buttons lead elsewhere.",
    "ambiguous": "“{typed}” could mean {options}. Which one?",
    "needs_one": "That takes just one, and “{typed}” names several. Choose {options}.",
    "bad_draft": "I can't read that area. **Area…** or `/area` starts another.",
    "bad_size": "I can't use “{typed}” as a size. Write it like `20 ft`, `6 m` or `4 cells`.",
    "circle_has_no_aim": "A circle points nowhere. Leave out `toward`, or choose a cone or a line.",
    "covers_nothing": "A wall is in the way of all of that area. Aim it another way.",
    "gm_deals_it": "Under these rules only a GM deals damage by area. Use **Cast…** for a spell.",
    "needs_direction": (
        "Say which way the {shape} points: `toward` takes another cell, a creature or a direction."
    ),
    "no_map_here": "The party is outside, and an area needs a map with cells.",
    "no_such_area": "That area is gone, or is not yours to remove.",
    "solid_cell": "An area can't start at {cell}, which is solid. Choose an open cell.",
    "bad_name": "A name needs 1 to {limit} characters.",
    "doorway_blocked": "**{name}** is in the way. Clear the doorway, with all on one side.",
    "ended": "That game has ended. `/game start` opens a new one.",
    "game_running": (
        "**{title}** is already running here. `/join` it, start yours in a thread, "
        "or have its host use `/game end`."
    ),
    "goal_not_reached": "The goal has not been reached. The host can stop with `/game end`.",
    "host_only": "Only the game's host or GM, or someone who can manage this channel, can do that.",
    "name_taken": "Someone here is already called **{name}**. Choose another name.",
    "no_door": _no_door,
    "no_game": "No game is running here. `/game start` opens one.",
    "no_route": "You know of no way to **{place}**. Try an unexplored exit.",
    "no_stairs": lambda f: f"You know of no {('stairs ' + f['way']).strip()} that you can reach.",
    "no_such_adventure": "I have no adventure “{typed}”. Choose {options}, or add a `file`.",
    "no_such_class": "There is no class called “{typed}”. Choose {options}.",
    "no_such_exit": _no_such_exit,
    "no_such_level": "You have not been to a level called “{typed}”. Choose {options}.",
    "no_such_place": lambda f: f"I don't know where “{f['typed']}” is.{_guess(f)} Give {_WHERE}.",
    "no_such_thing": lambda f: (
        f"You see nothing called “{f['typed']}”.{_guess(f)} `/look` on its own lists what is here."
    ),
    "nobody_here": "Nobody is in the dungeon yet. Tap **Join** to go in.",
    "not_joined": "You have no character in this game. Tap **Join** to play.",
    "party_full": "The party is full, at {limit} players. `/game start` in a thread opens another.",
    "stale": _stale,
    "unseen_cell": "You have seen nothing at {cell}. Choose a cell on the map, or an exit.",
    "all_helpless": "Nobody here can act. Tap **Wait**, or use `/rest`, to let time pass.",
    "all_tried": "Everyone here has already tried {what}. Try another way, or another exit.",
    "cannot_equip": "The {item} is not something to wear or wield. Try `/item use`.",
    "cannot_swim": lambda f: f"That is deep water, and you have not learnt to swim.{_who_swims(f)}",
    "cannot_use": "You can't use the {item} just like that. {about}",
    "deep_water": _deep_water,
    "jump": _jump,
    "helpless": lambda f: (
        f"**{f['name']}** can't act just now"
        + (
            ". Roll whatever your rules ask for, and tap **Done**."
            if f.raw.get("awaited")
            else ", and is not waited for. Between fights you can still lead the party."
        )
    ),
    "on_the_road": "You are outside. Tap a numbered button, or use `/travel`.",
    "no_magic": "There is too little magic here for **{spell}**. Try a weapon, or go elsewhere.",
    "cannot_throw": "Nothing can be thrown in water this deep, so you keep the {what}.",
    "no_flame": "Nothing will burn there ({why}), so you keep the {item}.",
    "no_fire": "There is no fire here that needs fuel. **More…** lists any that do.",
    "needs_room": "That is set for a whole room. Name one, or make one with `/build room`.",
    "not_ethereal": "Only the ethereal drift through walls, and only north, east, south or west.",
    "nothing_to_break": "There is nothing to break there. **More…** lists what is near.",
    "nothing_to_climb": "There is nothing here to climb. **Move** has any high ground.",
    "no_country": "This adventure has no overland map. `/town go` takes you to town and back.",
    "too_harsh": "**{name}** might not wake, in this {what}. Get out of it before you sleep.",
    "in_sight": "There are others in sight. **Approach** them or **Go round** first.",
    "party_split": "The party crosses the country together, and {options} is still inside.",
    "no_way_there": "You know of no way to **{place}**. Open water needs a boat.",
    "not_for_hire": "You cannot get {what} here. Try a town; for a boat, one beside water.",
    "not_outside": "Travel starts from outside. **Go outside** is under **More…**.",
    "in_town": "You are in town. Tap a numbered button, or use `/town leave`, to go back in.",
    "in_water": "You can't do that while swimming. Make for the shore first.",
    "needs_aim": "Aim the {item} which way? `/item use` also takes a cell.",
    "needs_item": "That takes {item}, and nobody here has one. They are sold in town.",
    "no_feature": lambda f: f"There is nothing like that here to use.{_try(f)}",
    "no_fuel": "There is nothing left to burn in it. Oil and torches are sold in town.",
    "no_lockpicker": (
        "That takes thieves' tools, and someone trained who has not already failed at this lock. "
        "You could kick the door, or find its key."
    ),
    "no_power": "The {item} needs {cost} power. Sleep restores it.",
    "no_such_ancestry": "There is no ancestry called “{typed}”. Choose {options}.",
    "no_such_companion": lambda f: f"Nobody called “{f['typed']}” is here.{_try(f)}",
    "no_such_item": lambda f: f"You have no “{f['typed']}”.{_guess(f)} `/sheet` lists your pack.",
    "bad_design": "I can't build that: {problem}",
    "no_trap_hand": lambda f: (
        "That takes thieves' tools, and someone trained who has not already failed at this lock."
        if f.raw["action"] == "bypass"
        else "Mending a trap takes someone who is trained in thievery."
    ),
    "no_trap_to": lambda f: f"You know of no trap near you that you can {f['action']}.{_try(f)}",
    "trap_in_the_way": "There is a trap at {cell} already. Take a step, and set it there.",
    "no_trap": lambda f: f"You know of no such trap near you.{_try(f) or ' `/search` finds them.'}",
    "no_way_out": "You know of no way out from here. Keep exploring.",
    "no_way_out_on_foot": "You know of no way to walk out from here. Try a jump or climb first.",
    "nobody_dying": "Nobody here is dying. For wounds, use a bandage or `/rest`.",
    "back_up": lambda f: f"**{f['name']}** is no longer dying, so you keep your turn.",
    "not_enough_xp": _not_enough_xp,
    "not_in_town": "That is done in town. `/town go` takes you there, or at least outside.",
    "not_so_many": "Give a number from 1 to {held}.",
    "not_sold": lambda f: f"The town sells no “{f['typed']}”.{_guess(f)}",
    "nothing_to_dig": "You know of no wall there to dig. Give north, east, south, west or a cell.",
    "nothing_to_sell": "Nobody has any valuables. To sell gear, name it, or use **Shop…**.",
    "nothing_to_take": "You see nothing like that here to take. `/search` may turn something up.",
    "out_of_reach": "Aim at a cell within {cells} that you have a clear line to.",
    "someone_ailing": (
        "**{name}** is {condition}, and might not wake. Use an antidote, rest until it passes, "
        "or go to town."
    ),
    "no_effect": "The {item} would do nothing there, so you keep it. {about}",
    "someone_stuck": "**{name}** is caught fast. Go to them with `/move party`, and get them out.",
    "needs_option": "Say which `{option}`.",
    "no_change": "That would change nothing: it is so already, or no option says what to change.",
    "outside_now": "The party is outside. Say which `level` you mean.",
    "someone_dying": "**{name}** is dying. **Tend** them first.",
    "too_dear": lambda f: (
        f"That costs {money(f.number('copper'))}, and you have {money(f.number('purse'))}. "
        "Sell something, or have a friend give you coins."
    ),
    "too_hard": "No pick will get through the {what}. Dig elsewhere, or `/search` for a door.",
    "too_heavy": "**{name}** can't carry that much more. Drop or give away something first.",
    "too_laden_to_swim": lambda f: f"You would sink. Drop something heavy first.{_who_swims(f)}",
    "unhurt": "**{name}** is not hurt. Choose someone who is.",
    "would_sink": "It would sink. Make for the shore first.",
    "cannot_afford": "**{spell}** costs {cost} {pool}, and you have {have}. **Attack** is free.",
    "cannot_jump": (
        "You can't jump to {cell}. A jump goes in a clear line of up to {cells} cells to a "
        "free one, and takes an action."
    ),
    "cell_taken": "**{name}** is at {cell}. You can pass a friend, or swap with one beside you.",
    "cornered": "You know of nowhere to run to. Fight, call for a parley, or tumble past them.",
    "immune": "You can tell that **{name}** is proof against {what}, so you keep your turn.",
    "in_fight": "Not during a fight. Tap **Attack**, **Cast**, **Move**, **More** or **Done**.",
    "fight_elsewhere": "The others are in a fight. Until it is over, you can only trade.",
    "wrong_side": lambda f: (
        f"**{f['name']}** is {'no' if f.raw['foe'] else 'a'} friend, "
        f"so {f['what']} is not for them."
    ),
    "needs_cell": "Say where to: a cell like `C4`, or a direction like `north 2`.",
    "next_lull": "You will have a new character at the next lull. `/join` chooses who.",
    "cannot_now": "You can't use **{what}**: {why}.",
    "no_preparing": "That needs a character who prepares spells, under fifth edition.",
    "no_actions": _no_actions,
    "no_bait": "Nobody here has any {bait} to drop. You can flee without.",
    "no_better_place": lambda f: _NOWHERE.get(f["purpose"], "You can get no nearer than you are."),
    "no_companions": "There is no companion to send away. `/companion hire` brings one.",
    "no_fight": "There is no fight just now. **Attack** starts one, when something is in sight.",
    "no_foe": "You see nothing to attack. In a fight, **Move** to look for it, or tap **Done**.",
    "no_gift": "That would take food, and you have none between you.",
    "no_stunt": "That has been tried, or cannot be done from here. `/do` takes another idea.",
    "grid_is_set": (
        "It is too late to correct the grid here. Use `/game end`, and start again with another."
    ),
    "no_narrator": "Whoever hosts me has set up no language model, so there is no narrator.",
    "no_more_companions": _no_more_companions,
    "no_movement": "You have no movement left for that. Attack if you can, or tap **Done**.",
    "no_such_spell": lambda f: f"You know no “{f['typed']}”.{_guess(f) or _try(f)}",
    "no_such_target": lambda f: f"You see no “{f['typed']}” now, so nothing is spent.{_try(f)}",
    "no_such_weapon": lambda f: f"You have no “{f['typed']}” ready.{_guess(f) or _try(f)}",
    "no_swap": lambda f: f"You can swap only with a friend beside you, on dry ground.{_try(f)}",
    "no_talk": lambda f: _NO_TALK[f["why"]],
    "not_alone": "Not with **{name}** in sight. Deal with it, or go elsewhere first.",
    "out_of_range": lambda f: (
        f"You can't get at **{f['name']}** this round, so you keep your turn."
        + (
            f" You could reach {f['options']}."
            if f.raw.get("options")
            else " Try something else, **Move** or **Done**."
            if f.raw.get("own_rules")
            else " **Cast**, **Move**, or **Done** to stand guard."
        )
    ),
    "wrong_target": _wrong_target,
    "kept_already": (
        "I already keep your **{name}**. `/join` with `character` brings them, and "
        "`/character edit` changes them."
    ),
    "levels_by_file": (
        "Your own character gains levels on its own sheet. Give the newer file to `/join`, or "
        "change it with `/character edit`. It keeps its wounds and loot."
    ),
    "no_own_characters": (
        "This game uses my own rules, which have only their own characters. The host can change "
        "to fifth edition or to a GM's own rules with `/game settings rules`."
    ),
    "no_own_sheet": (
        "**{name}** came with no sheet. `/numbers` saves armour, attacks and bonuses, and "
        "`/join file` takes a whole sheet."
    ),
    "not_kept": lambda f: (
        f"I keep no character of yours by that name.{_try(f)} `/character upload` takes a file."
    ),
    "other_system": lambda f: (
        f"That is a {capital(f['system'])} character, and this game is fifth edition. It can be "
        "played under a GM's own rules, with `/game start rules:own`."
    ),
    "totals_missing": lambda f: (
        "Fifth edition needs a level, an armour class and hit points, and I have no "
        f"{f['options']} for this character. Give that under **Basics…**."
    ),
    "no_survivors": "Nobody is left to go on. `/game start` opens a new game.",
    "not_over": "This adventure is not over. Finish it, or add levels to it with `/game extend`.",
    "no_such_game": lambda f: f"This channel has no game “{f['typed']}”.{_try(f)}",
    "for_play_alone": (
        "That would show the secrets of an adventure that its owner has shared for play alone. "
        "It can be played with me as the GM, or its owner can open it to GMs with `/library share`."
    ),
    "loot_left": "Finishing ends the game for everyone, and there is still loot at {options}.",
    "unused_option": "**{option}** works only {when}, so nothing has changed.",
    "stale_panel": "⚠️ The game had moved on since that was offered, so I have done nothing.",
    "not_in_library": lambda f: f"You have no “{f['typed']}” in the library.{_try(f)}",
    "already_minded": "You are playing **{name}** for them, so they cannot play you.",
    "cannot_queue": "You can queue a move, and an attack, a spell, **Done** or words for the GM.",
    "bad_hours": lambda f: (
        (f"I can't read “{f['typed']}” as hours." if f["typed"] else "Give `quiet` hours too.")
        + " Write them like `23-7` or `10:30pm to 6am`."
    ),
    "bad_span": lambda f: f"I can't use “{f['typed']}”. {_SPANS[f['what']]}",
    "bad_speech": "Say something, in up to {limit} characters.",
    "bad_inline_roll": "I can't roll “{typed}”. {problem}",
    "too_many_rolls": "A post can have at most {limit} rolls.",
    "too_many_lines": "A post can have at most {limit} lines.",
    "rolls_stand": lambda f: (
        f"An edit must keep the post's rolls as they are: {f['rolls']}."
        if f.raw["rolls"]
        else "An edit cannot add a roll. Make it in a new post."
    ),
    "not_a_post": "That is not a speech, narration or handout that I can still change.",
    "not_your_post": "Only its author can edit a post, and only they or a GM can delete it.",
    "no_such_npc": "You have kept nobody called “{typed}”. `/npc list` shows who there is.",
    "too_many_npcs": "A game keeps at most {limit} NPCs. `/npc remove` makes room.",
    "bad_zone": lambda f: f"I don't know the time zone “{f['typed']}”.{_guess(f)} {_ZONES}",
    "cannot_undo": _cannot_undo,
    "no_pace": "This game is live, and has no deadlines. The host can set `/game settings pace`.",
    "no_proposal": "That has been settled. **Catch up** shows what is asked now.",
    "no_such_player": lambda f: (
        f"There is no other player called “{f['typed']}” for that.{_try(f)}"
    ),
    "not_due": "Nothing is due.",
    "not_won": "This fight does not look won yet. Fight on, or **Flee…**.",
    "not_yours": "That whisper is not for you.",
    "paused": "Deadlines are already paused. `/game resume` starts them.",
    "running": "Deadlines are not paused. `/game pause` stops them.",
    "vote_first": "**{name}** has proposed something. Tap **Agree** or **Object** first.",
    "voted": lambda f: (
        "It is your own proposal, so it needs someone else. **Object** withdraws it."
        if f.raw["own"]
        else "You have already said so."
    ),
    "way_blocked": "You can't go {bearing} from here. Try an exit number, or a cell like `C4`.",
}


def explain(refusal: Refusal) -> str:
    facts, sentence = Facts(refusal.facts), _SENTENCES[refusal.code]
    return sentence.format_map(facts) if isinstance(sentence, str) else sentence(facts)
