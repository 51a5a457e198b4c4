"""Module flags with the merge rules that the C API's own call cannot express."""

import ctypes
from enum import IntEnum

from lowering.llvm.capi import api, encode
from lowering.llvm.module import Module


class Merge(IntEnum):
    """What linking does with two values of a flag."""

    MUST_AGREE = 1
    MAX = 7
    MIN = 8


def add_merged_flag(module: Module, merge: Merge, name: str, value: int, bits: int = 32) -> None:
    key, context = encode(name), module.context
    if api.GetModuleFlag(module.handle, key, len(key)):
        return

    def number(value: int, bits: int) -> int:
        return int(api.ValueAsMetadata(api.ConstInt(api.IntTypeInContext(context, bits), value, 0)))

    parts = (number(merge, 32), api.MDStringInContext2(context, key, len(key)), number(value, bits))
    node = api.MDNodeInContext2(context, (ctypes.c_void_p * len(parts))(*parts), len(parts))
    api.AddNamedMetadataOperand(module.handle, b"llvm.module.flags", api.MetadataAsValue(context, node))
