"""Settings of the interpreter that suit a process with hundreds of games in memory."""

import gc

# Objects made between collections. At the usual 700, a command's own short-lived objects are
# taken for old ones, and so bring on a collection of everything every few seconds.
_YOUNG = 20_000


def tune() -> None:
    """Call it once the modules are loaded. They stay for good, so no collection need visit them."""
    gc.freeze()
    gc.set_threshold(_YOUNG)
