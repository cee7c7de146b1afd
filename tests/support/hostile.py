"""Text that tries to be more than text, and a judge of whether it has managed.

Every trick follows the letters MARK, which the bot's own words never have. So wherever MARK is
followed by a live piece of markup, it is a user's.
"""

import re
import unicodedata
from html.parser import HTMLParser

from engine.base.text import tidy
from engine.model.dungeon.talk import OwnLines
from tests.support.limits import walk

MARK = "zq"
# Short enough for any name.
NAME = "zq*zq<@1>zq`\u202e\nzq[{0}/../"
TRICKS = (
    "zq**bold** zq__under__ zq~~cut~~ zq||spoiler|| zq```fence zq`code` zq\\ "
    "zq<@1> zq<@&2> zq<#3> zq@everyone zq@here zq<t:1:R> zq</game end:4> zq<:face:5> "
    "zq[link](zqhttps://example.com) zqdiscord.gg/x zq<script>alert(1)</script> zq\"onload='x' "
    "zq{0} {zq.__class__} zq%s%n zq${x} zq/../..\\x zq\u202eleft zq\u2066 "
    "zq\x1b[31m zq\x00\x7f\x85 "
    "zq\u2028 👩‍👩‍👧 عربى\n# zq\n-# zq\n> zq\n>>> zq\n- zq\n  - zq\n1. zq\n100. zq\r\nend"
)
LONG = (("zq*" + "😀" * 97) * 60)[:6000]

# What follows MARK once each escaped character has been taken out.
_LIVE = re.compile(
    r"zq(?:[*_~|`<\[]|@\w|https://|discord\.gg)|^ *(?:>>>|-|[0-9]+\.) zq$", re.I | re.M
)
_ESCAPED_OR_CODE = re.compile(r"\\([^\w\s]|_)|```.*?```|`[^`]+`", re.DOTALL)
_LABEL_OF_A_POST = re.compile(r"💬 .*?(?:says|\*\*):|📜 |🖼️ \*\*Handout\*\*")
_RETOLD_POST = re.compile(r"(💬 .*?: “|📜 |🖼️ )(.*)")
_SPOILER = re.compile(r"\|\|(.+?)\|\|")
_BLOCKS = re.compile(r"^(?:> )?(?:- |[0-9]+\. )?", re.M)
_EMPHASIS = re.compile(r"(\*\*|__|~~|\|\||\*|_)(.+?)\1")
_UNSEEN = set("\u200b\u200c\u200d\n")


def controls_in(text):
    kinds = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return [c for c in set(text) - _UNSEEN if unicodedata.category(c) in kinds]


def faults_of_markdown(text):
    def inert(match):
        # In code a backslash escapes nothing, so a user's backtick there would have ended it.
        if match[0].lower().endswith(("zq\\`", "zq\\```")):
            return "zq`"
        return "¤" if match[1] else "`"

    # A post that is retold keeps its author's spoilers, each of which must end within its line.
    rest = _ESCAPED_OR_CODE.sub(inert, text)
    found = _LIVE.findall(_RETOLD_POST.sub(lambda it: it[1] + _SPOILER.sub(r"\1", it[2]), rest))
    twice = re.findall(r"zq\\\\\\[*<`]", text, re.I)
    return [*found, *twice, *controls_in(text)]


def faults_of_a_label(text):
    """It takes no markup, so an escape would show."""
    return [*re.findall(r"zq\\[*<`]|\n", text, re.I), *controls_in(text)]


def faults_of_a_post(text):
    """Its author may use emphasis that ends in its line, lists and quotations, and nothing else."""
    rest = _ESCAPED_OR_CODE.sub(lambda match: "¤" if match[1] else "", _BLOCKS.sub("", text))
    while (simpler := _EMPHASIS.sub(r"\2", rest)) != rest:
        rest = simpler
    live = re.findall(r"[*_~|`<\[#]|@\w|://|discord\.\w|^>>>", rest, re.M)
    return [*live, *re.findall(r"```|zq\\\\\\[*<`]", text), *controls_in(text)]


def _faults_of_content(body, content):
    if "username" in body:
        return faults_of_a_post(content)
    controls = [p for p in walk(body) if "custom_id" in p and p.get("label") != "Read on"]
    if not controls and (label := _LABEL_OF_A_POST.match(content)):
        # The label has names in it, which stay literal.
        return [*faults_of_markdown(label[0]), *faults_of_a_post(content[label.end() :])]
    return faults_of_markdown(content)


def faults_of_a_request(body):
    for part in walk(body):
        if isinstance(content := part.get("content"), str):
            yield from ((fault, content) for fault in _faults_of_content(body, content))
        for key in ("label", "description", "placeholder", "title", "name", "username"):
            if isinstance(part.get(key), str):
                yield from ((fault, part[key]) for fault in faults_of_a_label(part[key]))
        for key in ("filename", "url"):
            if MARK in str(part.get(key)).lower():
                yield "a file's name", part[key]


class _Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.faults, self.in_a_post = [], False

    def handle_endtag(self, tag):
        self.in_a_post &= tag != "article"

    def handle_starttag(self, tag, attributes):
        tags = "html meta title style h1 h2 p small blockquote b i img"
        names = "lang charset name content alt src"
        self.in_a_post |= tag == "article"
        if self.in_a_post:
            tags = "article p small blockquote b em strong s code br ul ol li details summary"
            names = "start"
        self.faults += {tag} - set(tags.split())
        self.faults += {name for name, _ in attributes} - set(names.split())


def faults_of_a_page(html):
    page = _Page()
    page.feed(html)
    return [*page.faults, *re.findall(r"zq<[bi]>|zq<@", html, re.I), *controls_in(html)]


def named(what):
    return f"{NAME}{what}"


def known(what):
    """As the bot keeps it, for one part of a file to refer to another."""
    return tidy(named(what))


def talk():
    topic = {"about": NAME[:9], "also": NAME[:9], "says": TRICKS, "free": True}
    words = {"name": NAME, "about": TRICKS, "wants": TRICKS, "promise": NAME, "gives": NAME}
    return words | {"topics": topic, "lines": dict.fromkeys(OwnLines.model_fields, TRICKS)}


def answers():
    words = {"to": ["ring", NAME[:9]], "about": ["gong", NAME[:9]], "label": NAME, "text": TRICKS}
    return words | {"offered": True, "check": "strength", "stakes": TRICKS, "failure": TRICKS}


def adventure():
    """With hostile text in every field that takes any. A test holds it to the schema."""
    place = {"dungeon": known("d"), "level": 1}
    effects = [
        {"prose": TRICKS},
        {"damage": "1", "kind": NAME[:9]},
        {"linger": named("gas"), "lasts": "1 turn"},
    ]
    trap = {"name": named("trap"), "text": TRICKS, "effects": effects, "springs": "6-in-6"}
    trap["found_text"] = trap["sign"] = TRICKS
    short = NAME[:9]
    trap["written"] = {"words": TRICKS, "save": short, "difficulty": 99, "damage": "1"}
    trap["written"] |= {"kind": short, "condition": short}
    bite = {"name": short, "bonus": 30, "damage": "1", "kind": short}
    theirs = {"name": named("imp"), "role": NAME, "about": TRICKS, "attacks": bite}
    theirs |= {"bonuses": {short: 1}, "health": "50"}
    hoard = {"valuables": {named("gem"): 5}, "keys": [named("key")]}
    guard = {
        "needs": {"carrying": named("pass"), "negate": True},
        "refusal": TRICKS,
        "success": TRICKS,
    }
    unmet = {
        "carrying": named("pass"),
        "flag": named("flag"),
        "equals": NAME,
        "quest": named("quest"),
    }
    needs = unmet | {"any_of": unmet, "negate": True}
    cue = {
        "event": "flag",
        "flag": named("flag"),
        "what": NAME,
        "dungeon": known("d"),
        "needs": needs,
    }
    told = {"name": named("quest"), "text": TRICKS, "ending": TRICKS}
    step = {"text": TRICKS, "give": {"keepsakes": named("prize")}}
    band = {"monsters": {"creature": "orc", "role": NAME}, "needs": unmet}
    first = {
        "dungeon": known("d"),
        "name": named("level"),
        "light": "normal",
        "wandering": {"chance": 0, "table": [band]},
        "map": "###########\n#<..#...#>#\n#...+...K.#\n#...#...#.#\n###########\n",
        "legend": {"K": {"key": named("key"), **guard}},
        "doors": [{"at": "J2 south", "key": named("key"), "unlocked": True, **guard}],
        "rooms": {
            "*`<": {"at": "C3", "name": named("hall"), "text": TRICKS, "gm_note": TRICKS}
            | {"answers": answers()},
            "2": {"at": "G3", "name": named("den"), "text": TRICKS, "sound": TRICKS[:190]}
            | {"encounter": {"monsters": [], "written": theirs}, "sign": TRICKS, "talk": talk()},
        },
        "traps": [
            trap | {"room": known("den"), "id": NAME},
            trap | {"name": named("dart"), "room": known("hall"), "trigger": "open"},
        ],
        "features": [
            {"name": named("box"), "at": "D2", "text": TRICKS, "treasure": hoard, "trap": trap},
            {"name": named("urn"), "at": "B4", "treasure": hoard, "sets_off": known("dart")},
            {"name": named("bell"), "at": "D4", "label": named("ring"), **guard}
            | {
                "variants": {"needs": needs, "text": TRICKS},
                "effects": {"flag": named("flag"), "to": NAME},
            },
            {
                "name": named("rod"),
                "room": known("hall"),
                "verb": NAME[:9],
                "text": TRICKS,
                "effects": [{"unlock": place | {"at": "I3"}}, {"prose": TRICKS}],
            },
        ],
        "triggers": [{"name": named("plate"), "room": known("den"), "text": TRICKS}],
        "stairs": [{"at": "J2", "to": place | {"level": 2, "at": "B2"}, **guard}],
    }
    second = {
        "dungeon": known("d"),
        # With no name of its own, it goes by its dungeon's.
        "wandering": "none",
        "map": "#####\n#<..#\n#...#\n#####\n",
        "rooms": {"1": {"at": "C2", "name": named("end"), "text": TRICKS}},
        "stairs": [{"at": "B2", "to": place | {"at": "J2"}}],
    }
    return {
        "rushlight": 1,
        "title": named("title"),
        "intro": TRICKS,
        "goal": place | {"level": 2, "text": TRICKS[:190], "reach": known("end"), "ending": TRICKS},
        "start": place | {"at": "C3"},
        "dungeons": {known("d"): {"name": named("keep")}},
        "overland": {
            "map": "...",
            "start": known("mouth"),
            "places": {
                named("mouth"): {"at": "A1", "dungeon": known("d"), "text": TRICKS},
                named("town"): {"at": "C1", "town": True, "text": TRICKS},
            },
        },
        "triggers": {"name": NAME, "when": cue, "gm_note": TRICKS, "then": step},
        "quests": told
        | {"giver": NAME, "failure": TRICKS, "gm_note": TRICKS, "objectives": told | {"when": cue}},
        "levels": [first, second],
    }
