"""Taichi kernels over fields and arrays. `store` or `atomic` as the argument plants an overrun."""

# ruff: noqa: ANN201
# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-decorators

import os
import sys
from typing import TYPE_CHECKING, Any

import numpy as np

from digest import show_checked

# Taichi reads this when it is imported. Without it, Taichi calls home.
os.environ["TI_SKIP_VERSION_CHECK"] = "ON"
import taichi as ti

# Taichi reads a kernel's annotations. Its types are values, which mypy cannot take for types,
# and it refuses `-> None`.
if TYPE_CHECKING:
    Field = Any
    Floats = Any
    Integers = Any
else:
    Field = ti.template()
    Floats = ti.types.ndarray(ti.f32, ndim=2)
    Integers = ti.types.ndarray(ti.i32, ndim=1)

BINS = 256
SIDE = 128


@ti.kernel
def diffuse(old: Field, new: Field):
    for x, y in ti.ndrange((1, SIDE - 1), (1, SIDE - 1)):
        new[x, y] = 0.25 * (old[x - 1, y] + old[x + 1, y] + old[x, y - 1] + old[x, y + 1])


@ti.kernel
def multiply(left: Floats, right: Floats, product: Floats):
    for row, column in product:
        total = 0.0
        for k in range(left.shape[1]):
            total += left[row, k] * right[k, column]
        product[row, column] = total


@ti.kernel
def count(values: Integers, histogram: Integers):
    for i in values:
        histogram[values[i]] += 1


@ti.kernel
def store(histogram: Integers, index: int):
    histogram[index] = 7


def on_device(values: Any, element: Any) -> Any:  # noqa: ANN401
    array = ti.ndarray(element, values.shape)
    array.from_numpy(values)
    return array


def main() -> None:
    ti.init(arch=ti.vulkan, enable_fallback=False, offline_cache=False)
    random = np.random.default_rng(1)
    square = random.random((SIDE, SIDE), np.float32)

    old, new = ti.field(ti.f32, square.shape), ti.field(ti.f32, square.shape)
    old.from_numpy(square)
    new.from_numpy(square)
    heat = square.copy()
    for _ in range(20):
        diffuse(old, new)
        old, new = new, old
        heat[1:-1, 1:-1] = (heat[:-2, 1:-1] + heat[2:, 1:-1] + heat[1:-1, :-2] + heat[1:-1, 2:]) / 4
    show_checked("diffusion", old.to_numpy(), heat)

    matrix, product = on_device(square, ti.f32), ti.ndarray(ti.f32, square.shape)
    multiply(matrix, matrix, product)
    show_checked("product", product.to_numpy(), square @ square)

    values = random.integers(0, BINS, 100_000, np.int32)
    histogram = ti.ndarray(ti.i32, BINS)
    store(histogram, BINS - 1)
    count(on_device(values, ti.i32), histogram)
    if sys.argv[1:] == ["store"]:
        store(histogram, BINS)
    if sys.argv[1:] == ["atomic"]:
        count(on_device(np.array([BINS], np.int32), ti.i32), histogram)
    expected = np.bincount(values)
    expected[-1] += 7
    show_checked("histogram", histogram.to_numpy(), expected)


if __name__ == "__main__":
    main()
