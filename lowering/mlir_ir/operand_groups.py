"""The operand groups of `omp` operations, read from the bindings' own classes."""

from collections.abc import Mapping
from functools import cache, lru_cache

from mlir.dialects import openmp

SEGMENT_SIZES = "operandSegmentSizes"

BLOCK_ARGUMENT_GROUPS = (
    *("has_device_addr_vars", "host_eval_vars", "in_reduction_vars", "map_vars", "private_vars"),
    *("reduction_vars", "task_reduction_vars", "use_device_addr_vars", "use_device_ptr_vars"),
)
"""The groups whose operands each have an argument in the region, in the order of those arguments."""

_CLASSES = {each.OPERATION_NAME: each for each in vars(openmp).values() if hasattr(each, "OPERATION_NAME")}
_OF_FLANG = {  # The bindings lack Flang's dialects.
    "hlfir.declare": ("memref", "shape", "typeparams", "dummy_scope", "storage"),
    "hlfir.designate": ("memref", "component_shape", "indices", "substring", "shape", "typeparams"),
    "fir.alloca": ("typeparams", "shape"),
    "fir.embox": ("memref", "shape", "slice", "typeparams", "source_box"),
}


@cache
def group_names(op_name: str) -> tuple[str, ...]:
    """In the order of the operands. A class has a property for each, which reads `operands`."""
    if op_name not in _CLASSES:
        return _OF_FLANG.get(op_name, ())
    getters = {
        name: each.fget for name, each in vars(_CLASSES[op_name]).items() if isinstance(each, property)
    }
    return tuple(name for name, get in getters.items() if get and "operands" in get.__code__.co_names)


def has_segment_sizes(op_name: str) -> bool:
    return bool(getattr(_CLASSES.get(op_name), "_ODS_OPERAND_SEGMENTS", None))


@lru_cache(maxsize=1024)
def spans(op_name: str, total: int, sizes: tuple[int, ...]) -> Mapping[str, range]:
    """Where each group lies among `total` operands, given the operation's segment sizes if it has any."""
    if not (names := group_names(op_name)):
        return {}
    if op_name == "omp.loop_nest":
        sizes = (total // len(names),) * len(names)
    elif not sizes:  # One operand each; the last group takes what is left.
        sizes = (*[1] * (len(names) - 1), total - len(names) + 1)
    groups, start = {}, 0
    for name, size in zip(names, sizes, strict=True):
        groups[name] = range(start, start + size)
        start += size
    return groups


def arguments_before(op_name: str, group: str) -> tuple[str, ...]:
    """The groups whose arguments come before this one's in the region."""
    earlier = BLOCK_ARGUMENT_GROUPS[: BLOCK_ARGUMENT_GROUPS.index(group)]
    return tuple(name for name in earlier if (op_name, name) != ("omp.target_data", "map_vars"))
