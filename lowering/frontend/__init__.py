"""A typed builder of `omp` dialect operations, for languages written in Python."""

from lowering.frontend.arrays import Array, Array2D, Array3D, FixedArray, Strided
from lowering.frontend.blocks import Span
from lowering.frontend.builder import Builder
from lowering.frontend.code import Function
from lowering.frontend.complexes import Complex, c64, c128
from lowering.frontend.errors import FrontendError
from lowering.frontend.floats import Float, f16, f32, f64
from lowering.frontend.integers import Integer, i8, i16, i32, i64, u8, u16, u32, u64
from lowering.frontend.memory import Global
from lowering.frontend.module import Module
from lowering.frontend.numeric import scalar_type
from lowering.frontend.places import Place, Struct, Variable, numpy_dtype
from lowering.frontend.pointers import Pointer
from lowering.frontend.recipes import Privatizer, Reduction
from lowering.frontend.scalars import Scalar, boolean

__all__ = [
    "Array",
    "Array2D",
    "Array3D",
    "Builder",
    "Complex",
    "FixedArray",
    "Float",
    "FrontendError",
    "Function",
    "Global",
    "Integer",
    "Module",
    "Place",
    "Pointer",
    "Privatizer",
    "Reduction",
    "Scalar",
    "Span",
    "Strided",
    "Struct",
    "Variable",
    "boolean",
    "c64",
    "c128",
    "f16",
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
