"""Running heavy work in a process of its own, where it can neither stall nor crash a game."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from tempfile import TemporaryDirectory

from mapnight.library.errors import BusyError, UnusableError

PATIENCE_SECONDS = 90
_REFUSED = 3


@dataclass(frozen=True)
class Trade:
    """One kind of heavy work, and what to say when it can't be done."""

    module: str
    """Run as a script, it calls `serve_one`."""
    at_once: int
    most_in_hand: int
    when_busy: str
    when_slow: str
    when_failed: str


class Worker:
    def __init__(self, trade: Trade, patience: float = PATIENCE_SECONDS) -> None:
        self._trade = trade
        self._patience = patience
        self._threads = ThreadPoolExecutor(trade.at_once, trade.module)
        self._in_hand = 0

    async def do(self, job: str, fetch: Callable[[], Awaitable[bytes]]) -> bytes:
        """The input is fetched only once there is room for it, since it may be large."""
        if self._in_hand >= self._trade.most_in_hand:
            raise BusyError(self._trade.when_busy)
        self._in_hand += 1
        try:
            given = await asyncio.wait_for(fetch(), self._patience)
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._threads, self._run, job, given)
        except (TimeoutError, subprocess.TimeoutExpired) as error:
            raise UnusableError(self._trade.when_slow) from error
        finally:
            self._in_hand -= 1

    def _run(self, job: str, given: bytes) -> bytes:
        # A process that is stopped for taking too long can't clear up after itself. On Windows
        # its files may stay locked a moment longer.
        with TemporaryDirectory(prefix="mapnight-", ignore_cleanup_errors=True) as scratch:
            done = subprocess.run(
                [sys.executable, "-P", "-m", self._trade.module, job],
                input=given,
                stdout=subprocess.PIPE,
                timeout=self._patience,
                # Otherwise numpy reserves memory for a thread on every core.
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "TMPDIR": scratch},
                check=False,
            )
        if done.returncode == _REFUSED:
            raise UnusableError(done.stdout.decode())
        if done.returncode:
            raise UnusableError(self._trade.when_failed)
        return done.stdout


def serve_one(work: Callable[[bytes], bytes]) -> None:
    """The process's own side: bytes in, and either bytes or a refusal in plain words out."""
    if sys.platform != "win32":
        os.nice(10)
    try:
        sys.stdout.buffer.write(work(sys.stdin.buffer.read()))
    except UnusableError as error:
        sys.stdout.buffer.write(str(error).encode())
        sys.exit(_REFUSED)
