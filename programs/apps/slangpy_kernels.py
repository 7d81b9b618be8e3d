"""SlangPy kernels over buffers, a texture and pointers. `pointer` plants an overrun."""

import sys
from pathlib import Path

import numpy as np
import slangpy as spy

from digest import show_checked

COUNT = 1024


def main() -> None:
    options = {
        "include_paths": [spy.SHADER_PATH, Path(__file__).parent],
        "debug_info": spy.SlangDebugInfoLevel.standard,
    }
    device = spy.Device(spy.DeviceType.vulkan, compiler_options=options, enable_hot_reload=False)
    source = "slangpy_kernels.slang"
    values = np.random.default_rng(1).random(COUNT, np.float32)

    def buffer(data: object) -> "spy.Buffer":
        usage = spy.BufferUsage.shader_resource | spy.BufferUsage.unordered_access
        return device.create_buffer(usage=usage, data=data)

    def dispatch(name: str, threads: int, **arguments: object) -> None:
        kernel = device.create_compute_kernel(device.load_program(source, [name]))
        kernel.dispatch([threads, 1, 1], **arguments)

    # The functional interface, for which SlangPy writes the kernel.
    blended = spy.Module.load_from_file(device, source).blend(values, 0.25, _result="numpy")
    show_checked("blend", blended, values * 0.75 + 0.25)

    inputs, outputs = buffer(values), buffer(np.zeros_like(values))
    weights = device.create_texture(
        format=spy.Format.r32_float,
        width=32,
        height=32,
        usage=spy.TextureUsage.shader_resource,
        data=values.reshape(32, 32),
    )
    dispatch("weigh", COUNT, inputs=inputs, weights=weights, outputs=outputs)
    show_checked("weigh", outputs.to_numpy().view(np.float32), values * values)

    # A node is the address of the next and a value. Each list has 16 nodes.
    nodes = np.zeros(COUNT, np.dtype([("next", "u8"), ("value", "f4")], align=True))
    lists = buffer(nodes.view(np.uint8))
    nodes["next"] = lists.device_address + nodes.itemsize * np.arange(1, COUNT + 1)
    nodes["next"][15::16] = 0
    nodes["value"] = values
    lists.copy_from_numpy(nodes.view(np.uint8))
    sums = buffer(np.zeros(COUNT // 16, np.float32))
    pointers = {"nodes": lists.device_address, "sums": sums.device_address}
    dispatch("sumLists", COUNT // 16, shift=0, **pointers)
    if sys.argv[1:] == ["pointer"]:
        dispatch("sumLists", COUNT // 16, shift=COUNT // 16, **pointers)
    show_checked("sums", sums.to_numpy().view(np.float32), values.reshape(-1, 16).sum(axis=1))
    device.close()


if __name__ == "__main__":
    main()
