"""Runs vkcube on an X server of its own, and prints digests of the frames that it sends there.

The cube turns by a fixed angle each frame. The driver drops the frames that are still queued when
vkcube ends, so the last ones are left out. With the argument `unwatched` it only runs vkcube.
"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any

import numpy as np
from Xlib.display import Display
from Xlib.ext import record

from digest import show

# Small enough for a frame to be one request.
SIDE = 240
FRAMES = 60
SPARE_FRAMES = 20
PUT_IMAGE = 72
PUT_IMAGE_HEADER = 24


def watch(connection: Display) -> int:
    """A context that records every PutImage."""
    kinds = ["core_replies", "delivered_events", "device_events", "errors"]
    wanted = dict.fromkeys(kinds, (0, 0)) | {
        "core_requests": (PUT_IMAGE, PUT_IMAGE),
        "ext_requests": (0, 0, 0, 0),
        "ext_replies": (0, 0, 0, 0),
        "client_started": False,
        "client_died": False,
    }
    context = connection.record_create_context(0, [record.FutureClients], [wanted])
    connection.sync()
    return int(context)


def vkcube(display: str, options: str, **variables: str) -> None:
    environment = os.environ | {"DISPLAY": display} | variables
    command = ["vkcube", "--wsi", "xcb", *options.split()]
    subprocess.run(command, env=environment, stdout=sys.stderr, check=True)


def frames_of_vkcube(display: str) -> list[bytes]:
    options = f"--width {SIDE} --height {SIDE} --c {FRAMES + SPARE_FRAMES}"
    requests = bytearray()
    with closing(Display(display)) as control, closing(Display(display)) as listener:
        context = watch(control)

        def run() -> None:
            try:
                # With shared memory, the pixels would not pass through the connection.
                vkcube(display, options, MESA_VK_WSI_DEBUG="noshm")
            finally:
                control.record_disable_context(context)
                control.sync()

        with ThreadPoolExecutor() as threads:
            runs = []

            def receive(reply: Any) -> None:  # noqa: ANN401
                if reply.category == record.StartOfData:
                    runs.append(threads.submit(run))
                elif reply.category == record.FromClient:
                    requests.extend(reply.data)

            listener.record_enable_context(context, receive)
            runs[0].result()

    size = PUT_IMAGE_HEADER + 4 * SIDE * SIDE
    assert len(requests) % size == 0, "a request was not one whole frame"
    starts = range(0, len(requests), size)
    return [bytes(requests[at + PUT_IMAGE_HEADER : at + size]) for at in starts]


def main() -> None:
    if not shutil.which("Xvfb"):
        sys.exit("vkcube needs Xvfb. On Debian and Ubuntu: apt install xvfb")
    options = "-screen 0 640x640x24 -noreset -nolisten tcp -extension GLX -displayfd 1"
    with subprocess.Popen(["Xvfb", *options.split()], stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout and server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            if sys.argv[1:] == ["unwatched"]:
                return vkcube(f":{number}", "--c 300")
            frames = frames_of_vkcube(f":{number}")[:FRAMES]
        finally:
            server.terminate()
    assert len(frames) == FRAMES, f"only {len(frames)} frames were shown"
    assert len(np.unique(np.frombuffer(frames[0], "u4"))) > 1000, "there is no textured cube"
    assert frames[0] != frames[1], "the cube did not turn"
    show(f"{FRAMES} frames", np.frombuffer(b"".join(frames), "u4"))


if __name__ == "__main__":
    main()
