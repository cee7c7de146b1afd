"""A second process for reading uploads, so that no file can stall or exhaust the bot's own."""

import atexit
import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from bot.threads import in_executor
from engine.content.problems import BadFile

P = ParamSpec("P")
T = TypeVar("T")
MOST_SECONDS, MOST_MEMORY = 60.0, 2 * 2**30
# After a job that has needed this many kilobytes, the worker is replaced, to give them back.
_BLOATED = 250_000
# The limit is on address space, which libraries reserve by the number of cores. OpenBLAS takes
# 40 MB for each core's thread as numpy is imported, and glibc 64 MB for each thread's heap. These
# override the host's own values, and cover each BLAS that numpy may have been built with.
_AS_IF_ONE_CORE = {
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "BLIS_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
}


class Worker:
    """It is started when first needed, and does one job at a time."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        atexit.register(self.stop)

    def run(self, job: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
        """`job` must be a module's own function. It may raise `BadFile`."""
        with self._lock:
            process = self._started()
            assert process.stdin and process.stdout
            alarm = threading.Timer(MOST_SECONDS, process.kill)
            alarm.start()
            try:
                pickle.dump((job, args, options), process.stdin)
                process.stdin.flush()
                kind, answer, bloated = pickle.load(process.stdout)
            except (EOFError, OSError, pickle.UnpicklingError) as error:
                self.stop()
                raise BadFile(
                    f"Reading it took over {MOST_SECONDS:g} seconds, or too much memory."
                ) from error
            finally:
                alarm.cancel()
            if bloated:
                self.stop()
        if kind == "done":
            result: T = answer
            return result
        raise BadFile(*answer) if kind == "refused" else RuntimeError(answer)

    def _started(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            # It has no use for the token.
            kept = {key: value for key, value in os.environ.items() if key != "DISCORD_TOKEN"}
            self._process = subprocess.Popen(
                [sys.executable, "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=kept | _AS_IF_ONE_CORE | {"PYTHONPATH": os.pathsep.join(sys.path)},
                start_new_session=True,
            )
        return self._process

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            with suppress(OSError):
                process.__exit__(None, None, None)


_WORKER = Worker()
# Jobs queue here. Waiting in the threads that play commands, a few uploads would stop every game.
_QUEUE = ThreadPoolExecutor(1)
_IN_HAND: list[object] = []


async def apart(job: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
    _IN_HAND.append(job)
    try:
        return await in_executor(_QUEUE, lambda: _WORKER.run(job, *args, **options))
    finally:
        _IN_HAND.remove(job)


def jobs_in_hand() -> int:
    """Count the job that is being done, and those that wait."""
    return len(_IN_HAND)


def _serve() -> None:
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    peak = _limit_memory()
    with suppress(EOFError):
        while True:
            answer = _attempt(*pickle.load(sys.stdin.buffer))
            pickle.dump((*answer, peak() > _BLOATED), answers)
            answers.flush()


def _limit_memory() -> Callable[[], int]:
    """Gives a way to ask for the most that has been used. Only Linux keeps to such a limit."""
    if sys.platform != "linux":
        return lambda: 0
    import resource

    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    # Not getrusage, whose figure starts from the parent's.
    return lambda: int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])


def _attempt(job: Callable[..., Any], args: Any, options: Any) -> tuple[str, Any]:
    try:
        return "done", job(*args, **options)
    except BadFile as error:
        return "refused", error.reasons
    except MemoryError:
        return "refused", (f"Reading it would take over {MOST_MEMORY >> 30} GB of memory.",)
    except Exception:
        return "failed", traceback.format_exc()


if __name__ == "__main__":
    _serve()
