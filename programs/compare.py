"""Runs real programs natively and under vksan, and fails unless vksan checked them and changed
nothing. `cargo xtask programs` installs them and starts this."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from catalogue import PROGRAMS, Fault, Program
from runs import Run, Runner
from timing import HEADER, Timer


def problems(
    runner: Runner, program: Program, native: Run, run: Run, fault: Fault | None
) -> Iterator[str]:
    """What is wrong with a run under vksan, in which `fault` was planted."""
    traced = [found for found in run.report.get("findings", []) if found["id"] in program.traced]
    has_error = fault or any(found["severity"] == "error" for found in traced)
    if run.status != (1 if has_error else 0):
        yield f"exit status {run.status}"
    if run.results != native.results:
        yield "the results differ from native"
    if not run.report:
        yield "vksan wrote no report"
        return
    for what in ("shaders", "sites", "commands"):
        if not run.report["checked"][what]:
            yield f"no {what} were checked"

    planted = [found for found in run.report["findings"] if fault and found["id"] == fault.id]
    for found in run.report["findings"]:
        if found not in planted + traced:
            yield f"{found['severity']}: {found['title']} [{found['id']}]"
    if fault and fault.rivals and planted:
        for found in planted:
            lines = [(found.get("source") or {}).get("line_text") or "", *found["notes"]]
            if not all(any(rival in line for line in lines) for rival in fault.rivals):
                yield f"a race does not show both of its lines: {lines}"
    elif fault and len(planted) != 1:
        yield f"{len(planted)} findings of {fault.id}, where one was planted"
    elif fault and fault.line:
        shown = (planted[0].get("source") or {}).get("line_text") or ""
        if shown.strip() != fault.line:
            yield f"the finding shows the line {shown!r}, not {fault.line!r}"

    if runner.validate:
        if (layers := run.device_layers()) != runner.layers(sanitized=True):
            yield f"core validation was not below vksan: the layers were {layers}"
        for message in sorted(run.validation_ids() - native.validation_ids()):
            yield f"core validation, under vksan only: {message}"


def compare(runner: Runner, program: Program) -> bool:
    """Prints a line for each run under vksan, and says whether all were right."""
    native = runner.run(f"{program.name}/native", program.command, sanitized=False)
    if native.status != 0 or not native.results:
        print(f"FAILED  {program.name}, without vksan (exit status {native.status})")
        return False
    passed = True
    for fault in (None, *program.faults):
        planted = [fault.argument] if fault else []
        name = "-".join([f"{program.name}/vksan", *planted])
        checks = fault.checks if fault else None
        run = runner.run(name, [*program.command, *planted], sanitized=True, checks=checks)
        wrong = list(problems(runner, program, native, run, fault))
        facts = [f"{count} {what}" for what, count in run.report.get("checked", {}).items()]
        facts.append(f"{run.seconds:.1f} s (native {native.seconds:.1f} s)")
        print(f"{'FAILED' if wrong else 'ok':8}{name:30}{', '.join(facts)}")
        print(*(f"{'':10}{problem}\n" for problem in wrong), sep="", end="", flush=True)
        passed &= not wrong
    return passed


def main() -> None:
    names = ", ".join(program.name for program in PROGRAMS)
    parser = argparse.ArgumentParser(prog="cargo xtask programs")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"the start of any of {names}")
    modes = parser.add_mutually_exclusive_group()
    modes.add_argument(
        "--validate",
        action="store_true",
        help="put Khronos core validation below vksan, and fail on messages that native lacks",
    )
    modes.add_argument(
        "--time",
        action="store_true",
        help="time them instead, cold and warm, beside the Khronos layer",
    )
    parser.add_argument(
        "--rounds", type=int, choices=range(1, 100), default=3, metavar="N", help="for --time"
    )
    parser.add_argument("--checks", default="default", metavar="LIST", help="such as `all`")
    parser.add_argument("--vksan", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--output", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    for name in arguments.names:
        if not any(program.name.startswith(name) for program in PROGRAMS):
            parser.error(f"there is no program {name!r}; there are {names}")

    chosen = [p for p in PROGRAMS if p.name.startswith(tuple(arguments.names or [""]))]
    if arguments.time:
        timer = Timer(arguments.vksan, arguments.output, arguments.checks)
        print(HEADER)
        passed = [timer.compare(program, arguments.rounds) for program in chosen]
    else:
        runner = Runner(arguments.vksan, arguments.output, arguments.validate, arguments.checks)
        passed = [compare(runner, program) for program in chosen]
    print(f"\nResults, logs, reports and shaders are in {arguments.output}")
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
