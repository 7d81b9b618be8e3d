"""Times whole runs of real programs: natively, under the Khronos layer, and under vksan."""

import math
import os
import shutil
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from catalogue import Program
from runs import KHRONOS

SUBJECTS = ("native", "khronos", "vksan")
# A cold run starts with empty caches, and the warm one that follows has what that left there.
STATES = ("cold", "warm")
# The goal: this share of what the Khronos layer adds, or this share of the native time.
SHARE_GOAL = 0.25
NATIVE_GOAL = 0.1

GPU_ASSISTED = {
    "VK_INSTANCE_LAYERS": KHRONOS,
    "VK_LAYER_GPUAV_ENABLE": "1",
    "VK_LAYER_VALIDATE_CORE": "0",
    "VK_LAYER_THREAD_SAFETY": "0",
    "VK_LAYER_STATELESS_PARAM": "0",
    "VK_LAYER_OBJECT_LIFETIME": "0",
    "VK_LAYER_UNIQUE_HANDLES": "0",
    "VK_LAYER_LOG_FILENAME": "/dev/stderr",
}

HEADER = """\
| program         | run  | native, s | Khronos, s | vksan, s | added time |   goal |
|-----------------|------|----------:|-----------:|---------:|-----------:|-------:|"""


@dataclass(frozen=True)
class Timer:
    vksan: Path
    output: Path
    checks: str

    def run(self, program: Program, subject: str, state: str) -> float:
        """The seconds of one run, or NaN if it failed. Its folder keeps its log."""
        folder = self.output / program.name / f"timed-{subject}"
        if state == "cold" and folder.exists():
            shutil.rmtree(folder)
        folder.mkdir(parents=True, exist_ok=True)
        # A layer that fails to load does so in silence, so the loader lists those that did.
        environment = os.environ | {"XDG_CACHE_HOME": str(folder), "VK_LOADER_DEBUG": "layer"}
        if program.needs_older_driver and "OLDER_DRIVER_FILES" in environment:
            environment["VK_DRIVER_FILES"] = environment["OLDER_DRIVER_FILES"]
        command = [*program.command, *program.when_timed]
        if subject == "khronos":
            environment |= GPU_ASSISTED
        if subject == "vksan":
            command = [str(self.vksan), "run", "--checks", self.checks, "--", *command]

        start = time.monotonic()
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
        seconds = time.monotonic() - start
        (folder / "log.txt").write_bytes(done.stderr)
        is_loaded = subject != "khronos" or f'device layer "{KHRONOS}"'.encode() in done.stderr
        return seconds if done.returncode == 0 and is_loaded else math.nan

    def compare(self, program: Program, rounds: int) -> bool:
        """Prints a row for each state, and says whether every run succeeded."""
        subjects = [name for name in SUBJECTS if name != "khronos" or program.with_peer]
        seconds: dict[tuple[str, str], list[float]] = {}
        for turn in range(rounds):
            # Each round starts with another subject, so that none always follows the same one.
            first = turn % len(subjects)
            for subject in subjects[first:] + subjects[:first]:
                for state in STATES:
                    taken = self.run(program, subject, state)
                    seconds.setdefault((subject, state), []).append(taken)
        for state in STATES:
            native, peer, ours = (seconds.get((subject, state), []) for subject in SUBJECTS)
            print(f"| {program.name:15} | {state} | {cells(native, peer, ours)} |", flush=True)
        return not any(math.isnan(sum(times)) for times in seconds.values())


def middle(times: list[float]) -> float:
    return math.nan if not times or math.isnan(sum(times)) else statistics.median(times)


def cells(native: list[float], peer: list[float], ours: list[float]) -> str:
    """Differences are taken within a round, so that a slow spell of the machine cancels out."""
    by_peer, by_us = (
        middle([own - plain for own, plain in zip(times, native, strict=False)])
        for times in (peer, ours)
    )
    shown = [
        f"{middle(times):.2f}".replace("nan", "failed") if times else ""
        for times in (native, peer, ours)
    ]
    share = f"{by_us / by_peer:.0%}" if by_peer > 0 and not math.isnan(by_us) else ""
    if by_us <= SHARE_GOAL * by_peer or by_us <= NATIVE_GOAL * middle(native):
        goal = "met"
    else:
        goal = "" if math.isnan(by_peer + by_us) else "missed"
    return f"{shown[0]:>9} | {shown[1]:>10} | {shown[2]:>8} | {share:>10} | {goal:>6}"
