"""Settings of the interpreter that suit a process with hundreds of games in memory."""

import gc
import sys

# Objects made between collections. At the usual 700, a command's own short-lived objects are
# taken for old ones, and so bring on a collection of everything every few seconds.
_YOUNG = 20_000
# Seconds that a thread may keep the interpreter from another. A command waits for it some fifty
# times, on its way to the database and back.
_SWITCH = 0.001


def tune() -> None:
    """Call it once the modules are loaded. They stay for good, so no collection need visit them."""
    gc.freeze()
    gc.set_threshold(_YOUNG)
    sys.setswitchinterval(_SWITCH)
