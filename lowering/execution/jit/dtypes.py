"""NumPy's view of the types in a signature."""

from typing import Any, TypeAlias

import numpy

from lowering.abi.python_calls import Element

DType: TypeAlias = numpy.dtype[Any]


def dtype_of(element: Element) -> DType:
    if isinstance(element, str):
        return numpy.dtype(element)
    if isinstance(element, dict):
        return numpy.dtype((dtype_of(element["of"]), tuple(element["shape"])))
    return numpy.dtype([(name, dtype_of(field)) for name, field in element], align=True)
