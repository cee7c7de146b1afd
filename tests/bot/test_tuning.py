"""Tuning changes the whole interpreter, so it is tried in one of its own."""

import subprocess
import sys
from pathlib import Path

SCRIPT = """
from pydantic import BaseModel
from bot.service.tuning import tune

def define():
    class Plain(BaseModel):
        a: int = 1
    class Loose(Plain, extra="allow"):
        pass
    class Private(Plain):
        _b: int = 2
    return Plain, Loose, Private

earlier = define()
tune()
tune()
for Plain, Loose, Private in (earlier, define()):
    print(hasattr(Plain(), "__getattr__"), hasattr(Plain(), "z"), Loose(c=3).c, Private()._b)
"""


def test_only_models_that_need_the_slow_way_to_attributes_keep_it():
    root = Path(__file__).parents[2]
    said = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=root, text=True)
    assert said.splitlines() == ["False False 3 2"] * 2
