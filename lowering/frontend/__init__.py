"""A typed builder of `omp` dialect operations, for languages written in Python."""

from lowering.frontend.builder import Builder
from lowering.frontend.code import Function, Span
from lowering.frontend.errors import FrontendError
from lowering.frontend.module import Module
from lowering.frontend.places import Array, Array2D, Array3D, Place, Pointer, Struct, Variable, numpy_dtype
from lowering.frontend.recipes import Privatizer, Reduction
from lowering.frontend.scalars import (
    Float,
    Integer,
    Scalar,
    boolean,
    f32,
    f64,
    i8,
    i16,
    i32,
    i64,
    scalar_type,
    u8,
    u16,
    u32,
    u64,
)

__all__ = [
    "Array",
    "Array2D",
    "Array3D",
    "Builder",
    "Float",
    "FrontendError",
    "Function",
    "Integer",
    "Module",
    "Place",
    "Pointer",
    "Privatizer",
    "Reduction",
    "Scalar",
    "Span",
    "Struct",
    "Variable",
    "boolean",
    "f32",
    "f64",
    "i8",
    "i16",
    "i32",
    "i64",
    "numpy_dtype",
    "scalar_type",
    "u8",
    "u16",
    "u32",
    "u64",
]
