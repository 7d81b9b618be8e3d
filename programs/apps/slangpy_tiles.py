"""A tiled matrix product in Slang. `barrier` runs it once more, with a barrier missing."""

import sys
from pathlib import Path

import numpy as np
import slangpy as spy

from digest import show_checked

SIDE = 64


def main() -> None:
    options = {"debug_info": spy.SlangDebugInfoLevel.standard}
    device = spy.Device(spy.DeviceType.vulkan, compiler_options=options, enable_hot_reload=False)
    source = Path(__file__).with_suffix(".slang").read_text()
    left, right = np.random.default_rng(1).random((2, SIDE, SIDE), np.float32)

    def multiply(name: str, text: str) -> "spy.Buffer":
        usage = spy.BufferUsage.shader_resource | spy.BufferUsage.unordered_access
        arrays = {"left": left, "right": right, "product": np.zeros_like(left)}
        buffers = {key: device.create_buffer(usage=usage, data=arrays[key]) for key in arrays}
        module = device.load_module_from_source(name, text)
        program = device.link_program([module], [module.entry_point("multiply")])
        device.create_compute_kernel(program).dispatch([SIDE, SIDE, 1], **buffers)
        return buffers["product"]

    product = multiply("tiles", source).to_numpy().view(np.float32)
    if sys.argv[1:] == ["barrier"]:
        multiply("racing_tiles", "#define FORGET_BARRIER\n" + source).to_numpy()
    show_checked("product", product, (left @ right).ravel())
    device.close()


if __name__ == "__main__":
    main()
