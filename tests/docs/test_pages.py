"""Whatever the manual names exists: commands, options, files, links and anchors."""

import re
import shlex
from importlib.util import find_spec
from pathlib import Path

import pytest

from bot.chat.registry import GROUPS
from bot.words.guide.topics import TOPICS
from engine.catalog.catalog import STANDARD
from engine.rules.fifth.tables import stat_blocks
from scripts import automatic
from scripts.commands import PAGE, reference, shell_commands, slash_commands
from tests.support.rule_pages import look_up

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SLASH = slash_commands()
FLAGS = {
    name: {flag for argument in arguments for flag in argument.option_strings}
    for name, _, arguments in shell_commands()
}
_FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return _FENCED.sub("", page.read_text("utf-8"))


def spans(text):
    return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", text)]


def shell_lines(page):
    blocks = _FENCED.findall(page.read_text("utf-8"))
    lines = [line for kind, block in blocks if kind in ("sh", "") for line in block.splitlines()]
    return [*spans(prose(page)), *(line.partition(" #")[0] for line in lines)]


def slash_fault(span):
    """`/gm map [level]`, `/move to` and `/game start gm:me` are all ways to name options."""
    first, *rest = span[1:].removesuffix(" …").split()
    if first in GROUPS and not rest:
        return None
    name = f"{first} {rest.pop(0)}" if first in GROUPS else first
    if name not in SLASH:
        return f"{span}: no such command"
    options, in_a_value = SLASH[name].options, False
    for word in rest:
        option, colon, _ = word.strip("[]").partition(":")
        if option not in options and (colon or not in_a_value):
            return f"{span}: no option {option}"
        in_a_value |= bool(colon)
    for option, value in re.findall(r"(\w+):(.+?)(?= \w+:|$)", span):
        choices = [choice["name"] for choice in options[option].get("choices", ())]
        if choices and value not in choices:
            return f"{span}: {option} is never {value}"
    return None


def shell_fault(line):
    if made := re.match(r'make (\w+)(?: ARGS="(.*)")?', line):
        if not re.search(rf"^{made[1]}:", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE):
            return f"{line}: no such target"
        return shell_fault(f"rushlight demo {made[2] or ''}") if made[1] == "demo" else None
    if script := re.match(r"python -m (scripts\.\w+)", line):
        return None if find_spec(script[1]) else line
    if found := re.search(r"(?:^| )rushlight (?!rushlight)([a-z].*)", line):
        name, *words = shlex.split(re.sub(r"[\[\]]", "", found[1]))
        if name not in FLAGS or {w for w in words if w.startswith("-")} - FLAGS[name]:
            return f"{line}: no such command or flag"
    return None


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    found = re.findall(r'\]\(([^)]+)\)|src="([^"]+)"', prose(page))
    return [link for pair in found if "://" not in (link := "".join(pair))]


def test_the_command_reference_is_current():
    assert PAGE.read_text("utf-8") == reference(), "run: make reference"


def test_so_is_the_list_of_what_is_automatic():
    assert automatic.PAGE.read_text("utf-8") == automatic.page(), "run: make reference"


def test_nine_in_ten_of_the_creatures_actions_need_no_gm():
    standings = [s for block in stat_blocks().values() for s in automatic.action_standings(block)]
    assert standings.count(automatic.UNAIDED) >= 0.9 * len(standings)


@each_page
def test_each_slash_command_exists_with_its_options(page):
    # `/data` is Docker's volume.
    named = [s for s in spans(prose(page)) if re.match("/[a-z]", s) and s != "/data"]
    assert list(filter(None, map(slash_fault, named))) == []


def test_so_does_each_that_help_names():
    named = [s for topic in TOPICS.values() for s in spans(topic.text) if s.startswith("/")]
    assert named and list(filter(None, map(slash_fault, named))) == []


@each_page
def test_each_rule_that_it_says_to_look_up_is_there(page):
    topics = re.findall(r"`/rules topic:([^`]+)`", prose(page))
    for suggested in re.findall(r"`/rules` has every number.*?[Tt]ry (.*?)\.", prose(page), re.S):
        topics += spans(suggested)
    assert [topic for topic in topics if not look_up(STANDARD, topic)[0]] == []


@each_page
def test_each_shell_command_exists_with_its_flags(page):
    assert list(filter(None, map(shell_fault, shell_lines(page)))) == []


@pytest.mark.parametrize(
    "wrong",
    ["/fly", "/gm fly", "/move where", "/game start gm:you", "/notify quiet:23-7 city:Paris"],
)
def test_a_wrong_slash_command_is_noticed(wrong):
    assert slash_fault(wrong)


@pytest.mark.parametrize(
    "wrong", ["rushlight fly", "A=1 rushlight run --fast", "make fly", 'make demo ARGS="--map a"']
)
def test_a_wrong_shell_command_is_noticed(wrong):
    assert shell_fault(wrong)


@each_page
def test_each_link_and_anchor_leads_somewhere(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), link


@each_page
def test_each_file_of_ours_that_it_names_exists(page):
    ours = re.compile(r"(assets|bot|engine|scripts|tests)/[\w./-]+")
    assert [s for s in spans(prose(page)) if ours.fullmatch(s) and not (ROOT / s).exists()] == []


def test_the_readme_leads_to_every_page():
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(links(PAGES[0]))


def test_the_architecture_names_every_package():
    packages = [*ROOT.glob("engine/*/__init__.py"), *ROOT.glob("bot/*/__init__.py")]
    names = {path.parent.relative_to(ROOT).as_posix() for path in packages}
    assert names - set(spans(prose(ROOT / "docs/architecture.md"))) == set()
