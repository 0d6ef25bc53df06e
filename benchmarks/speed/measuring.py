"""Timing functions and processes, and the rows of the report."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from statistics import median

import psutil

from benchmarks.datasets import ROOT

OURS = (sys.executable, "-m", "router")
RECIPE = (sys.executable, "-m", "benchmarks.speed.recipe")
CONVERTER = (sys.executable, "-m", "benchmarks.speed.converters")
_BLOCK = 25


@dataclass(frozen=True)
class Row:
    work: str
    ours: float
    peer: float
    unit: str
    floor: float | None = None
    goal: float | None = None
    as_share: bool = False
    """The ratio is ours over the peer's, and lower is better."""

    @property
    def ratio(self) -> float:
        return self.ours / self.peer if self.as_share or self.unit == "/s" else self.peer / self.ours

    def reaches(self, bar: float | None) -> bool:
        return bar is None or (self.ratio <= bar if self.as_share else self.ratio >= bar)

    def __str__(self) -> str:
        def shown(value: float | None) -> str:
            return "" if value is None else f"{value:.2f} of it" if self.as_share else f"{value:.1f}x"

        def amount(value: float) -> str:
            return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f} {self.unit}"

        verdict = (
            ""
            if self.floor is None
            else "BELOW FLOOR"
            if not self.reaches(self.floor)
            else "goal"
            if self.goal and self.reaches(self.goal)
            else "floor"
        )
        cells = (
            self.work,
            amount(self.ours),
            amount(self.peer),
            shown(self.ratio),
            shown(self.floor),
            shown(self.goal),
            verdict,
        )
        return f"| {' | '.join(cells)} |"


def medians_ms(functions: Sequence[Callable], inputs: Sequence, block: int = _BLOCK) -> list[float]:
    """Each function sees each input once, in alternating blocks, so that the machine's moods fall on all alike."""
    times: list[list[float]] = [[] for _ in functions]
    warm_up, inputs = inputs[:5], inputs[5:]
    for function in functions:
        for item in warm_up:
            function(item)
    for start in range(0, len(inputs), block):
        for function, taken in zip(functions, times, strict=True):
            time.sleep(0.05 if block > 1 else 0)  # the other's threads stop spinning
            for item in inputs[start : start + block]:
                began = time.perf_counter()
                function(item)
                taken.append(time.perf_counter() - began)
    return [1000 * median(taken) for taken in times]


def _start(command: Sequence) -> subprocess.Popen:
    quiet = subprocess.DEVNULL
    environment = os.environ | {"TOOL_ROUTER_AUTH_SHOPTOKEN": "demo-token"}
    return subprocess.Popen(list(map(str, command)), cwd=ROOT, env=environment, stdout=quiet, stderr=quiet)


def seconds(*command, repeats: int = 1) -> float:
    """The median wall time of a whole process."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        if status := _start(command).wait():
            raise subprocess.CalledProcessError(status, command)
        times.append(time.perf_counter() - began)
    return median(times)


def peak_megabytes(*command) -> float:
    process = _start(command)
    watched, peak = psutil.Process(process.pid), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, watched.memory_info().rss)
        time.sleep(0.002)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peak / 2**20


@contextmanager
def listening(*command) -> Iterator[int]:
    """Run a server whose last argument is its port, on loopback."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    process = _start([*command, port])
    try:
        for _ in range(1200):
            with socket.socket() as client:
                if client.connect_ex(("127.0.0.1", port)) == 0:
                    break
            if process.poll() is not None:
                raise subprocess.CalledProcessError(process.returncode, command)
            time.sleep(0.1)
        yield port
    finally:
        process.terminate()
        process.wait()
