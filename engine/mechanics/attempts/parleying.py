"""A parley, from its opening words to what comes of each move."""

from collections import Counter

from engine.catalog.bestiary import Stance
from engine.catalog.parley import Approach
from engine.catalog.tables import rule
from engine.mechanics.clock import cancel, schedule
from engine.mechanics.creatures.bands import drop_loot, earn, kinds_of
from engine.mechanics.creatures.experience import award
from engine.mechanics.cues import cue_monsters
from engine.mechanics.monsters.reactions import STANCES, roll_reaction, take_stance
from engine.mechanics.monsters.speech import WORD_FALLS_DUE, say
from engine.mechanics.story.consequences import carry_out
from engine.mechanics.story.tolls import pay
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.dungeon.level import Level
from engine.model.game_time import HOUR
from engine.model.state.bands import Band, Dealings
from engine.model.state.world import Group
from engine.queries.contents.monsters import stock
from engine.queries.monsters.bands import kind_name
from engine.queries.monsters.lore import Lore, lore_on
from engine.queries.monsters.parley import CHECKS, difficulty, is_won, topics
from engine.queries.monsters.voices import voice_of
from engine.queries.senses.visibility import monsters_in_view


class Parley:
    def __init__(self, turn: Turn, group: Group, band: Band) -> None:
        self.turn, self.game, self.group, self.band = turn, turn.game, group, band
        self.voice, self.speaker = voice_of(turn.game, band), turn.hand(group)
        in_view = monsters_in_view(turn.game, turn.world.members(group))
        self.seen = [monster for monster in in_view if monster.band == band.id]
        self.dealings = band.dealings or Dealings()

    def open(self) -> bool:
        """Begin, or take it up again. Return whether they will listen."""
        band, first = self.band, self.band.dealings is None
        if not (band.noticed or band.beaten):
            stance = band.stance or roll_reaction(self.turn, band)
            take_stance(self.turn, self.group, band, self.seen, stance)
        band.dealings, band.busy_until = self.dealings, 0
        if band.stance == "attacks" and not band.beaten:
            if "hail" in band.tried or not self._passes("ask", "hail"):
                return False
            self._settle_on("hostile")
        self.dealings.at = self.turn.world.leader(self.group).cell
        if first:
            about = self.voice.talk.about or self.voice.manner.about
            told = events.Introduced(name=self.voice.name, who=kinds_of(self.seen), about=about)
            self.turn.show(told, self.group)
        if band.beaten or "pay" in band.tried:
            self._says("again" if not first or not band.beaten else "cowed")
        elif self.dealings.owed and not self.voice.peaceable:
            self._says("owed")
        else:
            heard = self.voice.line("oathbreaker") if self.turn.world.words_broken else ""
            say(self.turn, self.group, band, f"{heard} {self.voice.talk.wants}".strip())
        if first and band.stance in ("indifferent", "friendly"):
            # They need no winning over, so this is their answer as far as a script is concerned.
            self._settle_on(band.stance)
        return True

    def ask(self, about: str) -> None:
        topic = topics(self.game, self.group, self.band, self.voice)[about]
        if not (is_won(self.band) or (topic and topic.free)):
            if not self._passes("ask"):
                self._fail("refuses")
                return
            self._says("agrees")
            self._win("indifferent")
        self.band.tried.append(f"told {about}")
        say(self.turn, self.group, self.band, topic.says if topic else self._lore(about))
        if topic:
            carry_out(self.turn, self.group, topic.then)

    def promise(self) -> None:
        if not self._passes("promise"):
            self._fail("refuses")
            return
        self._says("agrees")
        self.dealings.owed = True
        if not self.voice.peaceable:
            wait = rule("reaction", "promise") * HOUR
            schedule(self.turn.world, wait, WORD_FALLS_DUE, self.band.id, "let down")
        self._win("friendly")

    def threaten(self) -> None:
        if not self._passes("threaten"):
            self._says("defies")
            self._settle_on("attacks")
            return
        self._says("cowed")
        for monster in self.seen:
            drop_loot(self.turn, monster)
        # They will not now object to their hoard being taken.
        self.band.beaten = "surrendered"
        self._win("indifferent")

    def lie(self) -> None:
        if not self._passes("lie"):
            self._fail("doubts")
            self._settle_on(STANCES[max(STANCES.index(self.band.stance or "uncertain") - 1, 0)])
            return
        self._says("fooled")
        wait = rule("reaction", "lie") * HOUR
        schedule(self.turn.world, wait, WORD_FALLS_DUE, self.band.id, "found out")
        self._win("friendly")

    def pay(self) -> None:
        turn, band, talk = self.turn, self.band, self.voice.talk
        band.tried.append("pay")
        if self.voice.peaceable and self.voice.manner.deaf_to == "pay":
            self._says("no bribe")
            return
        pay(turn, self.group, [need for need in talk.price if need.spends and not need.negate])
        self._says("paid")
        for why in ("let down", "found out"):
            cancel(turn.world, WORD_FALLS_DUE, band.id, why)
        kept, self.dealings.owed, self.dealings.grudge = self.dealings.owed, False, ""
        if kept:
            self._says("thanks")
            turn.world.words_broken = max(turn.world.words_broken - 1, 0)
        # Gold takes no wit, so it earns less than words or a favour do.
        bought = any(need.gold for need in talk.price)
        if kept:
            award(turn, self.group, rule("levels", "promise") * max(self.seen[0].sheet.rank, 1))
        # The reward comes first, so that a script hears of the payment before the change of heart.
        carry_out(turn, self.group, talk.reward)
        if band.id in turn.world.bands:
            self._win("friendly", 0.5 if bought else 1)

    def _says(self, key: str) -> None:
        say(self.turn, self.group, self.band, self.voice.line(key))

    def _passes(self, kind: Approach, task: str = "") -> bool:
        needed = difficulty(self.game, self.group, self.band, kind)
        self.band.tried.append(task or kind)
        dice = self.game.dice("parley", self.speaker.id)
        rolled = self.turn.rules.named_roll(dice, self.speaker, CHECKS[kind], needed)
        self.turn.show(events.Tried.of(self.speaker.name, task or kind, "", rolled), self.group)
        return rolled.passed

    def _fail(self, key: str) -> None:
        self.dealings.failures += 1
        weary = self.dealings.failures >= rule("reaction", "patience")
        lines = [self.voice.line(key), *([self.voice.line("enough")] if weary else [])]
        say(self.turn, self.group, self.band, " ".join(lines))
        if key == "refuses":
            self._settle_on(self.band.stance or "uncertain")

    def _win(self, least: Stance, share: float = 1) -> None:
        self.dealings.won = True
        self._settle_on(max(self.band.stance or least, least, key=STANCES.index))
        earn(self.turn, self.seen, share)

    def _settle_on(self, stance: Stance) -> None:
        if stance != self.band.stance:
            take_stance(self.turn, self.group, self.band, self.seen, stance)
        cue_monsters(self.turn, "parley", self.turn.world.monsters(self.band), stance)

    def _lore(self, subject: str) -> str:
        level, here = self.game.level(self.speaker.level), self.speaker.cell
        lore = lore_on(self.game, level, here, subject)
        if lore.secret:
            level.overlay.found.append(f"told {lore.secret}")
        return (self._named(level, lore) if lore.lair else lore).text(level, here)

    def _named(self, level: Level, lore: Lore) -> Lore:
        """Place a lair's creatures, so as to name those that will really be met."""
        assert lore.lair
        if lore.lair.id not in level.overlay.stocked:
            stock(self.game, level.ref, lore.lair)
        band = self.turn.world.bands.get(f"{level.ref}:{lore.lair.id}")
        if band is None:
            return Lore("no danger")
        # Whoever has been told of them cannot be surprised by them.
        band.heard = band.fixed = True
        monsters, rules = self.turn.world.monsters(band), self.turn.rules
        counts = Counter(kind_name(rules, one) for one in monsters)
        many = {kind_name(rules, one): rules.species(one).many for one in monsters}
        what = " and ".join(f"{n} {many[it] if n > 1 else it}" for it, n in counts.items())
        asleep = all("asleep" in one.conditions for one in monsters)
        return lore._replace(kind="sleepers" if asleep else "neighbours", what=what)
