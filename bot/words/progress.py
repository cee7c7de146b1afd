"""Hints for beginners, and the party's tally."""

from bot.words.text import counted, duration, strong
from bot.words.units import journey_text
from engine.views.lessons import Lesson
from engine.views.progress import Feats, Reckoning

_LESSONS: dict[Lesson, str] = {
    "exits": "Tap a numbered button to lead the party. Blue is new ground, and green is advice.",
    "meeting": "Not everything wants a fight. Talk or a trick may get you by, and earns XP too.",
    "fight": "Act in any order. **Best move** plays your turn well. Or tap a foe to strike it.",
    "magic": "This is a fight for spells. **Best move** uses them, and **Cast…** lets you choose.",
    "flee": "This is going badly. **Flee…** gets you all away, and carries the fallen.",
    "dying": "The dying slip away within minutes, so tend them before anything else.",
    "trap": "The party steps round a trap that it knows of. Disarming it earns XP.",
    "sleep": "**Sleep** brings back ♥ health and ✦ spells. Things wander, so choose a safe room.",
    "level": "A level brings more health and new tricks, and there is nothing to choose.",
}
_DEEDS = {
    "foes_felled": "felled {}",
    "damage_dealt": "dealt {} damage",
    "healing_done": "healed {}",
    "foes_disabled": "hampered {}",
    "damage_taken": "took {}",
}
_DAY = 24 * 3600


def lesson_text(lesson: Lesson) -> str:
    return f"-# 💡 {_LESSONS[lesson]}"


def tally_lines(reckoning: Reckoning, clock: int) -> list[str]:
    tally = reckoning.tally
    facts = {
        counted(-(-clock // _DAY), "day") if clock > _DAY else duration(clock): clock >= 60,
        f"{journey_text(tally.km)} of road": tally.km,
        counted(tally.fights, "fight"): tally.fights,
        f"{counted(tally.felled, 'foe')} felled": tally.felled,
        counted(tally.parleys, "parley"): tally.parleys,
        f"{counted(tally.secrets, 'secret')} found": tally.secrets,
        f"{counted(tally.traps_beaten, 'trap')} disarmed": tally.traps_beaten,
        f"{counted(tally.traps_sprung, 'trap')} sprung": tally.traps_sprung,
        f"{tally.gold} gold in treasure": tally.gold,
        f"{counted(tally.deaths, 'companion')} lost": tally.deaths,
    }
    whole = " · ".join(fact for fact, applies in facts.items() if applies)
    each = (f"- {strong(one.name)} {told}" for one in reckoning.feats if (told := _deeds(one)))
    return [f"**The tally:** {whole}", *each] if whole else list(each)


def _deeds(feats: Feats) -> str:
    deeds = {str(deed): amount for deed, amount in feats.deeds.items()}
    return ", ".join(text.format(deeds[key]) for key, text in _DEEDS.items() if deeds.get(key))
