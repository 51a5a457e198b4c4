"""LLVM 22's host ABI for offloading, which libomptarget defines."""

from enum import IntEnum, IntFlag
from typing import NamedTuple

from lowering.abi.signature import signature

DEFAULT_DEVICE = -1
"""As a device number: the one that `omp_get_default_device` gives."""
QUOTED_SEPARATOR = "%3B"
"""Stands for a semicolon in a field of a `source_text`."""


class MapFlag(IntFlag):
    """An element of a call's array of map types. Its top bits hold `member_of`."""

    NONE = 0
    TO = 0x1
    FROM = 0x2
    ALWAYS = 0x4
    DELETE = 0x8
    POINTER_AND_OBJECT = 0x10
    """The base is the address of a pointer, whose device copy is made to point at the device's object."""
    TARGET_PARAMETER = 0x20
    RETURN_PARAMETER = 0x40
    """The runtime overwrites the base with its device address."""
    PRIVATE = 0x80
    LITERAL = 0x100
    IMPLICIT = 0x200
    CLOSE = 0x400
    PRESENT = 0x1000
    HOLD = 0x2000
    ATTACH = 0x4000
    """Maps nothing. The base is a pointer or a descriptor of `size` bytes, and begin lies in its target."""
    SECTION = 1 << 40
    """Ours. Begin is the address of a record of words: the first address, the size of an element, the rank,
    and a count and a stride for each dimension. The entry always has a mapper."""
    EXACT_RUNTIME = 1 << 41
    """Ours. Our runtime tells a mapper that it takes a `SECTION`, and entries that overlap, as they are."""
    OWN_COPY = 1 << 42
    """Ours. Like `PRIVATE`, for entries that belong together: they are mapped as if nothing were present."""
    NON_CONTIGUOUS = 1 << 44


MEMBER_OF_SHIFT = 48
"""Above this bit, a map type holds one more than the index of the entry that it is a member of."""
MAX_MEMBER_OF = 0xFFFE


def member_of(index: int) -> int:
    return (index + 1) << MEMBER_OF_SHIFT


def source_text(*fields: object) -> str:
    """An ident's or a map's description, as in `;file;function;line;column;;`."""
    return "".join(f";{str(field).replace(';', QUOTED_SEPARATOR)}" for field in fields) + ";;"


class KernelArguments(NamedTuple):
    """The record that `__tgt_target_kernel` takes, as the type of each field. The six pointers are arrays."""

    version: str = "i32"
    entries: str = "i32"
    bases: str = "ptr"
    begins: str = "ptr"
    sizes: str = "ptr"
    types: str = "ptr"
    names: str = "ptr"
    mappers: str = "ptr"
    trip_count: str = "i64"
    flags: str = "i64"
    teams: tuple[str, ...] = ("i32", "i32", "i32")
    threads: tuple[str, ...] = ("i32", "i32", "i32")
    dynamic_shared_bytes: str = "i32"


KERNEL_ARGUMENTS_FIELDS = KernelArguments()
KERNEL_ARGUMENTS_VERSION = 3


class Entry(NamedTuple):
    """An offload entry, as the type of each field. A kernel's has size 0, and its region id as address."""

    reserved: str = "i64"
    version: str = "i16"
    kind: str = "i16"
    flags: str = "i32"
    address: str = "ptr"
    name: str = "ptr"
    size: str = "i64"
    data: str = "i64"
    auxiliary: str = "ptr"


ENTRY_FIELDS = Entry()
ENTRY_VERSION = 1
ENTRY_KIND_OPENMP = 1
ENTRY_SECTION = "llvm_offload_entries"
ENTRY_PREFIX = ".offloading.entry."
"""Followed by the entry's name, this is the symbol of an entry."""
REGION_ID_SUFFIX = ".region_id"
LINK_POINTER_SUFFIX = "_decl_tgt_ref_ptr"
"""A `link` variable exists on the device only as a pointer of this name, which a map sets."""


class EntryFlag(IntFlag):
    NONE = 0
    LINK = 0x1
    INDIRECT = 0x8
    REQUIRES = 0x10
    """The entry names nothing, and its data holds `Requirement` bits."""
    VIRTUAL_TABLE = 0x20
    """As with `INDIRECT`, the name is that of a device variable which holds the device's address."""


class Requirement(IntFlag):
    NONE = 0x1
    REVERSE_OFFLOAD = 0x2
    UNIFIED_ADDRESS = 0x4
    UNIFIED_SHARED_MEMORY = 0x8
    DYNAMIC_ALLOCATORS = 0x10


class LaunchStatus(IntEnum):
    """Anything but `RAN` asks the caller to run the region's host version."""

    RAN = 0
    FAILED = -1


NO_TEAMS = -1
"""As the number of teams of a launch: the region has no `teams`. 0 leaves teams or threads to the runtime."""

TARGET_KERNEL = signature("__tgt_target_kernel", "i32", "ptr i64 i32 i32 ptr ptr")
"""Ident, device, teams, threads, region id, `KernelArguments`."""

_DATA_PARAMETERS = "ptr i64 i32 ptr ptr ptr ptr ptr ptr"
"""Ident, device, count, and the arrays: bases, begins, sizes, types, names, mappers."""
DATA_BEGIN = signature("__tgt_target_data_begin_mapper", "void", _DATA_PARAMETERS)
DATA_END = signature("__tgt_target_data_end_mapper", "void", _DATA_PARAMETERS)
DATA_UPDATE = signature("__tgt_target_data_update_mapper", "void", _DATA_PARAMETERS)

MAPPER_PARAMETERS = ("ptr", "ptr", "ptr", "i64", "i64", "ptr")
"""What the runtime passes to a mapper: a handle, base, begin, size, type and name."""
MAPPER_COMPONENT_COUNT = signature("__tgt_mapper_num_components", "i64", "ptr")
PUSH_MAPPER_COMPONENT = signature("__tgt_push_mapper_component", "void", " ".join(MAPPER_PARAMETERS))

TARGET_ALLOC = signature("omp_target_alloc", "ptr", "i64 i32")
TARGET_FREE = signature("omp_target_free", "void", "ptr i32")
GET_DEFAULT_DEVICE = signature("omp_get_default_device", "i32")
IS_INITIAL_DEVICE = signature("omp_is_initial_device", "i32")
