"""OpenMP's allocators, and those of C that `malloc` alone cannot serve. All draw on the device's heap."""

from lowering.abi import common
from lowering.abi.device_runtime import ALIGNMENT_TRAIT, SIZED_HEAP_PREFIX
from lowering.abi.signature import signature
from lowering.runtime import settings
from lowering.runtime.code import Code, Record, Routine, Value, routine

_ALIGNMENT = 16
_DEFAULT_ALLOCATOR = 1
_ALIGNING = 128
"""The handle of an allocator with traits is this plus the logarithm of its alignment."""
_LARGEST_LOGARITHM = 31
_OUT_OF_MEMORY = 12

_HEADER = Record(start="ptr", size="i64")
"""Lies just below what an allocator gives out."""
_TRAIT = Record(key="i32", value="i64")


@routine("void", "i64", name="omp_set_default_allocator")
def set_default_allocator(f: Code, allocator: Value) -> None:
    settings.ALLOCATOR_AFTER_DEFAULT.set(f, allocator - _DEFAULT_ALLOCATOR)


@routine("i64", name="omp_get_default_allocator")
def get_default_allocator(f: Code) -> Value:
    return settings.ALLOCATOR_AFTER_DEFAULT.get(f).to("i64") + _DEFAULT_ALLOCATOR


@routine("i64", "i64 i32 ptr", name="omp_init_allocator")
def init_allocator(f: Code, space: Value, count: Value, traits: Value) -> Value:
    logarithm = f.variable(0, "i64")
    with f.for_range(0, count) as index, f.if_((trait := _TRAIT.at(traits, index)).key == ALIGNMENT_TRAIT):
        logarithm.set(f.call_named("llvm.cttz.i64", "i64", trait.value, f.constant(False, "i1")))
    return logarithm.get().min(_LARGEST_LOGARITHM) + _ALIGNING


@routine("ptr", "i32 ptr i32 ptr", name="__kmpc_init_allocator")
def clause_init_allocator(f: Code, thread: Value, space: Value, count: Value, traits: Value) -> Value:
    return init_allocator(f, 0, count, traits).to("ptr")


DESTROYERS = (
    Routine(signature("omp_destroy_allocator", "void", "i64"), lambda *_: None),
    Routine(signature("__kmpc_destroy_allocator", "void", "i32 ptr"), lambda *_: None),
)


@routine("ptr", "i64 i64 i64", name="omp_aligned_alloc")
def aligned_alloc(f: Code, alignment: Value, size: Value, allocator: Value) -> Value:
    f.return_if(size <= 0, None)
    logarithm = (allocator == 0).select(get_default_allocator(f), allocator) - _ALIGNING
    of_allocator = 1 << logarithm.ule(_LARGEST_LOGARITHM).select(logarithm, 0)
    alignment = alignment.max(of_allocator).max(_ALIGNMENT)
    start = f.call(common.MALLOC, size + alignment)
    f.return_if(start == 0, None)
    memory = start + (alignment - (start.to("i64") & alignment - 1))
    _HEADER.at(memory, -1).assign(start=start, size=size)
    return memory


@routine("ptr", "i64 i64", name="omp_alloc")
def alloc(f: Code, size: Value, allocator: Value) -> Value:
    return aligned_alloc(f, 1, size, allocator)


@routine("ptr", "i64 i64 i64 i64", name="omp_aligned_calloc")
def aligned_calloc(f: Code, alignment: Value, count: Value, size: Value, allocator: Value) -> Value:
    memory = aligned_alloc(f, alignment, count * size, allocator)
    with f.if_(memory != 0):
        f.fill(memory, 0, count * size)
    return memory


@routine("ptr", "i64 i64 i64", name="omp_calloc")
def calloc(f: Code, count: Value, size: Value, allocator: Value) -> Value:
    return aligned_calloc(f, 1, count, size, allocator)


@routine("void", "ptr i64", name="omp_free")
def free(f: Code, memory: Value, allocator: Value) -> None:
    with f.if_(memory != 0):
        f.call(common.FREE, _HEADER.at(memory, -1).start)


@routine("ptr", "ptr i64 i64 i64", name="omp_realloc")
def realloc(f: Code, old: Value, size: Value, allocator: Value, old_allocator: Value) -> Value:
    memory = alloc(f, size, allocator)
    with f.if_((memory != 0) & (old != 0)):
        f.copy(memory, old, size.min(_HEADER.at(old, -1).size))
    with f.if_((memory != 0) | (size == 0)):
        free(f, old, old_allocator)
    return memory


@routine("ptr", "i32 i64 ptr", name="__kmpc_alloc")
def directive_alloc(f: Code, thread: Value, size: Value, allocator: Value) -> Value:
    return alloc(f, size, allocator.to("i64"))


@routine("ptr", "i32 i64 i64 ptr", name="__kmpc_aligned_alloc")
def directive_aligned_alloc(f: Code, thread: Value, alignment: Value, size: Value, allocator: Value) -> Value:
    return aligned_alloc(f, alignment, size, allocator.to("i64"))


@routine("void", "i32 ptr ptr", name="__kmpc_free")
def directive_free(f: Code, thread: Value, memory: Value, allocator: Value) -> None:
    free(f, memory, 0)


@routine("i32", "ptr i64 i64", name="posix_memalign")
def posix_memalign(f: Code, result: Value, alignment: Value, size: Value) -> Value:
    result.at("ptr").set(memory := aligned_alloc(f, alignment, size.max(1), _DEFAULT_ALLOCATOR))
    return (memory == 0).select(_OUT_OF_MEMORY, 0)


NEED_A_SIZED_HEAP = (
    posix_memalign,
    routine("ptr", "ptr i64", name="realloc")(
        lambda f, old, size: realloc(f, old, size, _DEFAULT_ALLOCATOR, 0)
    ),
    routine("ptr", "i64 i64", name="aligned_alloc")(
        lambda f, *shape: aligned_alloc(f, *shape, _DEFAULT_ALLOCATOR)
    ),
)
"""The driver's `malloc` neither aligns nor tells a block's size. A program with these gets the two below."""


@routine("ptr", "i64", name=SIZED_HEAP_PREFIX + common.MALLOC.name)
def sized_malloc(f: Code, size: Value) -> Value:
    return alloc(f, (size == 0).select(1, size), _DEFAULT_ALLOCATOR)


@routine("void", "ptr", name=SIZED_HEAP_PREFIX + common.FREE.name)
def sized_free(f: Code, memory: Value) -> None:
    free(f, memory, 0)
