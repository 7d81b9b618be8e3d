"""How a program prints a result, so that two runs can be compared to the bit."""

import hashlib

import numpy as np
from numpy.typing import ArrayLike


def show(name: str, result: ArrayLike) -> None:
    print(name, hashlib.sha256(np.asarray(result).tobytes()).hexdigest())


def show_checked(name: str, result: ArrayLike, expected: ArrayLike) -> None:
    """Also compares with the CPU's answer: two runs that computed nothing would be equal too."""
    np.testing.assert_allclose(np.asarray(result), np.asarray(expected), rtol=1e-4, err_msg=name)
    show(name, result)
