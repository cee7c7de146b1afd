"""Saying no. A handler refuses before it changes or rolls anything."""

from collections.abc import Sequence
from typing import Literal

Code = Literal[
    "all_helpless", "all_tried", "already_joined", "already_there", "ambiguous", "bad_name",
    "cannot_equip", "cannot_swim", "cannot_use", "deep_water", "doorway_blocked", "ended", "jump",
    "game_running", "goal_not_reached", "helpless", "host_only", "in_town", "in_water",
    "name_taken", "needs_aim", "needs_item", "no_door", "no_feature", "no_fuel", "no_game",
    "no_lockpicker", "no_power", "no_route", "no_stairs", "no_such_adventure", "no_such_ancestry",
    "no_such_class", "no_such_companion", "no_such_exit", "no_such_item", "no_such_level",
    "no_such_place", "no_such_thing", "no_trap", "no_way_out", "no_way_out_on_foot",
    "nobody_dying", "nobody_here",
    "not_enough_xp", "not_in_town", "not_joined", "not_so_many", "not_sold", "nothing_to_dig",
    "nothing_to_sell", "nothing_to_take", "out_of_reach", "party_full", "someone_dying",
    "no_effect", "someone_ailing", "stale",
    "too_dear", "too_hard", "too_heavy", "too_laden_to_swim", "unhurt", "unseen_cell",
    "way_blocked", "would_sink", "back_up",
    "bad_design", "no_trap_hand", "no_trap_to", "trap_in_the_way",
    # Monsters and fights.
    "cannot_afford", "cannot_jump", "cell_taken", "cornered", "immune", "in_fight", "needs_cell",
    "next_lull", "no_actions", "no_bait", "no_better_place", "no_companions", "no_fight", "no_foe",
    "no_gift", "no_more_companions", "no_movement", "no_such_spell", "no_such_target",
    "no_stunt", "grid_is_set",
    "no_narrator", "no_saved_attack", "cannot_now", "no_preparing",
    "out_of_turn",
    "no_such_weapon", "no_swap", "no_talk", "not_alone", "out_of_range", "wrong_target",
    "fight_elsewhere", "wrong_side",
    # Areas, and naming several creatures.
    "bad_draft", "bad_size", "circle_has_no_aim", "covers_nothing", "gm_deals_it",
    "needs_direction", "needs_one", "no_map_here", "no_such_area", "solid_cell",
    # Time, and deciding together.
    "bad_hours", "bad_span", "bad_speech", "bad_zone", "cannot_undo", "no_pace", "no_proposal",
    "no_such_player", "not_due", "not_won", "not_yours", "paused", "running", "vote_first", "voted",
    "already_minded", "cannot_queue",
    # Posts, and who speaks them.
    "bad_inline_roll", "no_such_npc", "not_a_post", "not_your_post", "rolls_stand",
    "too_many_lines", "too_many_npcs", "too_many_rolls",
    # The world outside.
    "no_magic", "not_ethereal", "nothing_to_break", "nothing_to_climb", "no_country",
    "in_sight", "too_harsh",
    "cannot_throw", "no_flame", "no_fire", "needs_room",
    "on_the_road", "party_split", "no_way_there", "not_for_hire", "not_outside",
    "someone_stuck", "outside_now",
    # Characters that players bring.
    "levels_by_file", "no_own_characters", "no_own_sheet", "not_kept", "other_system",
    "totals_missing", "kept_already",
    # Adventures.
    "no_survivors", "not_over", "not_in_library", "no_such_game", "for_play_alone", "loot_left",
    "unused_option", "stale_panel",
    # The limits of whoever hosts it.
    "no_space", "one_at_a_time", "overdrawn", "too_fast", "too_many_games",
    # Where the table cannot be shown the game.
    "needs_permissions", "not_in_server", "private_thread",
    # The GM.
    "needs_option", "no_change",
    "bad_amount", "bad_place", "barred", "gm_only", "last_gm", "needs_gm", "needs_side",
    "no_health", "no_room", "no_ruling", "no_such_checkpoint", "no_such_creature", "no_such_name",
    "not_open", "not_own_rules", "nothing_waits", "nothing_to_undo", "occupied", "own_rules",
    "stale_preview",
    "out_of_bounds", "bad_answer", "bad_effect", "not_afflicted", "not_barred", "not_there",
    "nothing_held", "which_trap",
    "no_roll", "not_concentrating", "cannot_concentrate", "not_your_condition", "use_own_health",
    "no_one_to_fight", "not_your_turn", "use_health",
    "too_late", "too_many", "waits_for_gm", "wrong_creature",
]  # fmt: skip
Fact = str | int | Sequence[str] | None


class Refusal(Exception):
    """A code, and the facts needed to tell the player what would work.

    The facts reach the player, so they come from the chart or from what the player typed.
    """

    def __init__(self, code: Code, **facts: Fact) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
