"""The programs: how each is run, and which faults can be planted in it."""

import sys
from dataclasses import dataclass
from pathlib import Path

APPS = Path(__file__).resolve().parent / "apps"


@dataclass(frozen=True)
class Fault:
    """A fault that an argument plants. It leaves the program's results unchanged."""

    argument: str
    id: str
    # The text of the source line that the finding must show, where the compiler keeps source.
    line: str | None = None
    # The checks that it needs, if the default ones do not find it.
    checks: str | None = None
    # For a race: a text of either line. Each finding must show both, and there may be several.
    rivals: tuple[str, ...] = ()


@dataclass(frozen=True)
class Program:
    """A command that prints its results, and nothing that varies, on standard output."""

    name: str
    command: list[str]
    faults: tuple[Fault, ...] = ()
    # The ids of findings under `--checks all` whose true cause docs/programs.md gives.
    traced: tuple[str, ...] = ()
    # Arguments that leave out work which is not the program's own.
    when_timed: tuple[str, ...] = ()
    # Whether the Khronos layer checks its shaders, and whether those crash the pinned lavapipe.
    with_peer: bool = True
    needs_older_driver: bool = False


def script(name: str) -> list[str]:
    return [sys.executable, str(APPS / name)]


def ffmpeg(size: str, frames: int, filters: str, prefix: str = "programs") -> list[str]:
    """`prefix` is the folder in `target/` that has this version."""
    options = (
        "-nostdin -loglevel warning -init_hw_device vulkan=vk:0 -filter_hw_device vk "
        f"-f lavfi -i testsrc2=size={size} -frames:v {frames} "
        f"-vf format=yuv420p,hwupload,{filters},hwdownload,format=yuv420p -f framemd5 -"
    )
    return [str(Path(sys.prefix).with_name(prefix) / "bin" / "ffmpeg"), *options.split()]


OVERRUN = "VUID-vkCmdDispatch-storageBuffers-06936"
BAD_ADDRESS = "VUID-RuntimeSpirv-PhysicalStorageBuffer64-11819"
OUTSIDE_IMAGE = "VKSAN-texel-outside-image"
NOT_FINITE = "VKSAN-export-not-finite"

PROGRAMS = [
    Program("vkcube", script("vkcube_frames.py"), when_timed=("unwatched",), with_peer=False),
    Program(
        "taichi",
        script("taichi_kernels.py"),
        (Fault("store", OVERRUN), Fault("atomic", OVERRUN)),
        needs_older_driver=True,
    ),
    Program(
        "ffmpeg-blur",
        ffmpeg("320x240", 20, "gblur_vulkan,scale_vulkan=480:270"),
        traced=(OUTSIDE_IMAGE,),
        needs_older_driver=True,
    ),
    Program(
        "ffmpeg-nlmeans",
        ffmpeg("160x120", 3, "nlmeans_vulkan"),
        traced=(OUTSIDE_IMAGE,),
        needs_older_driver=True,
    ),
    Program(
        "ffmpeg8-blur",
        ffmpeg("320x240", 20, "gblur_vulkan,scale_vulkan=480:270", "ffmpeg8"),
        traced=(OUTSIDE_IMAGE,),
        with_peer=False,
    ),
    Program(
        "ffmpeg8-nlmeans",
        ffmpeg("160x120", 3, "nlmeans_vulkan", "ffmpeg8"),
        traced=(OUTSIDE_IMAGE, NOT_FINITE),
        with_peer=False,
    ),
    Program("wgpu", script("wgpu_passes.py")),
    Program(
        "slangpy",
        script("slangpy_kernels.py"),
        (Fault("pointer", BAD_ADDRESS, "sums[id.x + shift] = sum;"),),
    ),
    Program(
        "slangpy-tiles",
        script("slangpy_tiles.py"),
        (
            Fault(
                "barrier",
                "VKSAN-races",
                checks="all",
                rivals=("Tile[local.y][local.x] =", "sum +="),
            ),
        ),
    ),
    Program("llama", script("llama_model.py")),
]
