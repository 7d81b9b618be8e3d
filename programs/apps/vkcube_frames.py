"""Runs vkcube on an X server of its own, and prints a digest of what it left on the screen.

The cube turns by a fixed angle each frame, so the count of frames decides the last picture.
"""

import os
import shutil
import subprocess
import sys
from contextlib import closing

import numpy as np
from numpy.typing import NDArray
from Xlib import X
from Xlib.display import Display

from digest import show

SIDE = 640


def last_frame(display: str, frames: int) -> NDArray[np.uint32]:
    with closing(Display(display)) as connection:
        # This window has no background, so it keeps the pixels of one that closes over it.
        backdrop = connection.screen().root.create_window(0, 0, SIDE, SIDE, 0, X.CopyFromParent)
        backdrop.map()
        connection.sync()
        vkcube = ["vkcube", "--wsi", "xcb", "--c", str(frames)]
        subprocess.run(vkcube, env=os.environ | {"DISPLAY": display}, stdout=sys.stderr, check=True)
        return np.frombuffer(backdrop.get_image(0, 0, SIDE, SIDE, X.ZPixmap, 0xFFFFFF).data, "u4")


def main() -> None:
    if not shutil.which("Xvfb"):
        sys.exit("vkcube needs Xvfb. On Debian and Ubuntu: apt install xvfb")
    options = f"-screen 0 {SIDE}x{SIDE}x24 -noreset -nolisten tcp -extension GLX -displayfd 1"
    with subprocess.Popen(["Xvfb", *options.split()], stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout and server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            pictures = {frames: last_frame(f":{number}", frames) for frames in (25, 300)}
        finally:
            server.terminate()
    for frames, picture in pictures.items():
        assert len(np.unique(picture)) > 1000, f"frame {frames} shows no textured cube"
        show(f"frame {frames}", picture)
    assert not np.array_equal(pictures[25], pictures[300]), "the cube did not turn"


if __name__ == "__main__":
    main()
