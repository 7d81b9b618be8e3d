"""One run of a program, natively or under vksan, and what it left behind."""

import json
import os
import re
import shutil
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

KHRONOS = "VK_LAYER_KHRONOS_validation"
VKSAN = "VK_LAYER_VKSAN_sanitizer"

CORE_VALIDATION = {
    "VK_LAYER_DEBUG_ACTION": "VK_DBG_LAYER_ACTION_LOG_MSG",
    "VK_LAYER_LOG_FILENAME": "/dev/stderr",
    "VK_LAYER_REPORT_FLAGS": "error,warn",
    # A layer that fails to load does so in silence, so the loader lists those that did.
    "VK_LOADER_DEBUG": "layer",
}


@dataclass(frozen=True)
class Run:
    status: int
    results: str
    log: str
    seconds: float
    # What `vksan run --report` wrote. Empty for a native run.
    report: dict[str, Any]

    def validation_ids(self) -> set[str]:
        """A fault in a specialised shader goes by its own id, not by the one that wraps it."""
        log = re.sub(r"\S+-pSpecializationInfo-06849 \].*\n.*\n\[(\S+)\]", r"\1 ]", self.log)
        return set(re.findall(r"Validation (?:Error|Warning): \[ (\S+) \]", log))

    def device_layers(self) -> list[str]:
        """The layers of the first device, from the application down to the driver."""
        stack = self.log.partition("vkCreateDevice layer callstack")[2].partition("<Device>")[0]
        return re.findall(rf"\b(?:{VKSAN}|{KHRONOS})\b", stack)


@dataclass(frozen=True)
class Runner:
    vksan: Path
    output: Path
    validate: bool
    checks: str

    def layers(self, sanitized: bool) -> list[str]:
        return [VKSAN] * sanitized + [KHRONOS] * self.validate

    def run(self, name: str, command: list[str], sanitized: bool, checks: str | None = None) -> Run:
        """Runs `command` in a fresh folder, which keeps its log, report and shaders."""
        folder = self.output / name
        if folder.exists():
            shutil.rmtree(folder)
        (folder / "shaders").mkdir(parents=True)
        report = folder / "report.json"
        environment = os.environ | {"VKSAN_DUMP_SHADERS": str(folder / "shaders")}
        if self.validate:
            environment |= CORE_VALIDATION
            # Set after `vksan run` has added to the list, since the order matters here.
            command = ["env", f"VK_INSTANCE_LAYERS={':'.join(self.layers(sanitized))}", *command]
        if sanitized:
            options = ["--checks", checks or self.checks, "--report", str(report)]
            command = [str(self.vksan), "run", *options, "--", *command]

        start = time.monotonic()
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, text=True, errors="replace"
        )
        seconds = time.monotonic() - start
        (folder / "results.txt").write_text(done.stdout)
        (folder / "log.txt").write_text(done.stderr)
        reported = json.loads(report.read_bytes()) if report.exists() else {}
        return Run(done.returncode, done.stdout, done.stderr, seconds, reported)
