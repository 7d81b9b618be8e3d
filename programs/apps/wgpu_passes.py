"""A wgpu frame: compute passes, one of them indirect, feed direct and indirect draws."""

import os
from pathlib import Path

import numpy as np

from digest import show, show_checked

os.environ["WGPU_BACKEND_TYPE"] = "Vulkan"
import wgpu

TRIANGLES = 256
SIDE = 256


def main() -> None:
    device = wgpu.gpu.request_adapter_sync().request_device_sync()
    module = device.create_shader_module(code=Path(__file__).with_suffix(".wgsl").read_text())
    random = np.random.default_rng(1)

    def buffer(data: object, usage: str) -> "wgpu.GPUBuffer":
        return device.create_buffer_with_data(data=data, usage=f"{usage}|COPY_SRC")

    def group(pipeline: "wgpu.GPUPipelineBase", resources: dict[int, object]) -> object:
        entries = [{"binding": slot, "resource": what} for slot, what in resources.items()]
        return device.create_bind_group(layout=pipeline.get_bind_group_layout(0), entries=entries)

    def texture(side: int, usage: str) -> "wgpu.GPUTexture":
        return device.create_texture(size=(side, side, 1), format="rgba8unorm", usage=usage)

    # Each triangle is a position and a velocity.
    start = random.uniform(-0.9, 0.9, (TRIANGLES, 4)).astype(np.float32)
    triangles = buffer(start, "STORAGE")
    step = buffer(np.array([0.125, 0, 0, 0], np.float32), "UNIFORM")
    commands = buffer(np.zeros(12, np.uint32), "STORAGE|INDIRECT")
    indices = buffer(np.array([0, 2, 1], np.uint32), "INDEX")
    pattern = texture(16, "TEXTURE_BINDING|COPY_DST")
    texels = random.integers(0, 256, (16, 16, 4), np.uint8)
    device.queue.write_texture({"texture": pattern}, texels, {"bytes_per_row": 64}, pattern.size)
    target = texture(SIDE, "RENDER_ATTACHMENT|COPY_SRC")

    plan, advance = (
        device.create_compute_pipeline(layout="auto", compute={"module": module, "entry_point": e})
        for e in ("plan", "advance")
    )
    draw = device.create_render_pipeline(
        layout="auto",
        vertex={"module": module, "entry_point": "place"},
        fragment={"module": module, "entry_point": "paint", "targets": [{"format": "rgba8unorm"}]},
    )

    encoder = device.create_command_encoder()
    compute = encoder.begin_compute_pass()
    compute.set_pipeline(plan)
    compute.set_bind_group(0, group(plan, {1: triangles, 2: commands}))
    compute.dispatch_workgroups(TRIANGLES // 64)
    compute.set_pipeline(advance)
    compute.set_bind_group(0, group(advance, {0: step, 1: triangles}))
    compute.dispatch_workgroups_indirect(commands, 0)
    compute.end()

    attachment = {"view": target.create_view(), "load_op": "clear", "store_op": "store"}
    render = encoder.begin_render_pass(color_attachments=[attachment])
    render.set_pipeline(draw)
    sampler = device.create_sampler(mag_filter="linear")
    render.set_bind_group(0, group(draw, {3: triangles, 4: pattern.create_view(), 5: sampler}))
    render.set_index_buffer(indices, "uint32")
    render.draw(3, 1, 0, TRIANGLES - 1)
    render.draw_indirect(commands, 12)
    render.draw_indexed_indirect(commands, 28)
    render.end()
    device.queue.submit([encoder.finish()])

    expected = start.copy()
    expected[:, :2] += start[:, 2:] / 8
    moved = np.frombuffer(device.queue.read_buffer(triangles), np.float32)
    show_checked("triangles", moved, expected.ravel())
    planned = np.frombuffer(device.queue.read_buffer(commands), np.uint32)
    rising = int((start[:, 3] > 0).sum())
    show_checked("commands", planned, [TRIANGLES // 64, 1, 1, 3, rising, 0, 0, 3, 8, 0, 0, 0])
    read = device.queue.read_texture({"texture": target}, {"bytes_per_row": 4 * SIDE}, target.size)
    picture = np.frombuffer(read, np.uint32)
    assert len(np.unique(picture)) > 2000, "the indirect draws drew nothing"
    show("picture", picture)


if __name__ == "__main__":
    main()
