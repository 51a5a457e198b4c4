"""The hooks for calls of code that has none: what the C library, Flang's runtime and MPI do to memory."""

import re
from collections.abc import Container

from lowering.abi import fortran, watch
from lowering.abi.watch import Freed
from lowering.execution.checker.instrument.hooks import Hooks, after
from lowering.execution.checker.instrument.variables import bytes_from, is_descriptor
from lowering.llvm import porting
from lowering.llvm.opcodes import Opcode, Predicate
from lowering.llvm.pointers import base_of
from lowering.llvm.porting import Calculator
from lowering.llvm.values import Function, GlobalVariable, Instruction, Value

_COPY = re.compile(r"(llvm\.|__)?mem(cpy|move)(\..*|_chk)?")
_FILL = re.compile(r"(llvm\.|__)?memset(\..*|_chk)?")
_NEW = re.compile(r"malloc|_Zn[wa]m(St11align_val_t)?(RKSt9nothrow_t)?")
_DELETE = re.compile(r"free|_Zd[la]Pvm?(St11align_val_t)?(RKSt9nothrow_t)?")
_HARMLESS = re.compile(
    r"(llvm\.|__kmpc_|__tgt_|__cxa_|omp_(?!target_mem)|_QMomp_libPomp_(?!target_mem)).*|(__)?v?f?printf(_chk)?"
)
"""They leave the host's copies alone."""

_ASSIGNMENT = re.compile(r"Assign\w*|CopyInAssign|ShallowCopy(Direct)?")
_ALLOCATION = re.compile(r"(Allocatable|Pointer)Allocate(Source)?")
_DEALLOCATION = re.compile(r"(Allocatable|Pointer)Deallocate\w*")
_READING = re.compile(
    r"(Cpp)?(Sum|Product|DotProduct|M(ax|in)(val|loc)|Findloc|IAll|IAny|IParity|Norm2|Matmul|Cshift|Eoshift)\w*"
    r"|(All|Any|Count|Parity)(Dim)?|Transpose|Reshape|Spread"
)
_POSSIBLE_READS = (
    (
        re.compile(rf"(__)?f?printf(_chk)?|realloc|{fortran.LIBRARY_PREFIX}CharacterCompareScalar\d"),
        watch.MAY_READ,
    ),
    (
        re.compile(
            rf"{fortran.LIBRARY_PREFIX}({_READING.pattern}|Pack|Unpack|Transfer(Size)?|\w+AllocateSource|Trim|Adjust[lr])"
        ),
        watch.MAY_READ_ARRAY,
    ),
)

_MPI = re.compile(r"p?mpi_i?(?P<operation>[a-z]+)(?P<fortran>_|_f08_)?")
_SENDS = {
    **dict.fromkeys(("send", "ssend", "bsend", "rsend", "sendrecv"), (1, 2, 3)),
    **dict.fromkeys(("reduce", "allreduce", "scan", "exscan"), (2, 3)),
    **dict.fromkeys(("gather", "gatherv", "allgather", "allgatherv", "alltoall"), (1, 2)),
}
"""The first argument is sent. These are the places of its count, its type, and any destination."""


def instrument_call(hooks: Hooks, call: Instruction, instrumented: Container[Function]) -> None:
    callee = call.callee
    if callee and callee.name.startswith(watch.DROPPED_RESULT_NOTE.name):
        hooks.call(watch.DROPPED_RESULT, call, call, *call.arguments)
        call.erase()
        return
    if (callee in instrumented and callee and not callee.is_replaceable) or porting.assembly_text(
        call
    ) is not None:
        return
    name = callee.name if callee else ""
    _possible_reads(hooks, call, name)
    if name.startswith(fortran.LIBRARY_PREFIX):
        _fortran_runtime(hooks, call, name.removeprefix(fortran.LIBRARY_PREFIX))
    elif not (_c_library(hooks, call, name) or _HARMLESS.fullmatch(name)):
        _hand_over(hooks, call, first=_send(hooks, call, name))


def _possible_reads(hooks: Hooks, call: Instruction, name: str) -> None:
    for names, hook in _POSSIBLE_READS:
        if names.fullmatch(name):
            for argument, letter in zip(call.arguments, _shape(call), strict=True):
                if letter == "p" and not _is_constant(argument):
                    hooks.call(hook, call, call, argument)


def _shape(call: Instruction) -> str:
    """A letter for each argument, since a program may use a library's name for something else."""
    types = (each.type for each in call.arguments)
    return "".join(
        "i" if each.is_integer else "p" if each is call.program.type("ptr") else "?" for each in types
    )


def _c_library(hooks: Hooks, call: Instruction, name: str) -> bool:
    arguments, shape, later = call.arguments, _shape(call), after(call)
    gives_pointer = call.type.is_pointer
    if shape.startswith("ppi") and _COPY.fullmatch(name):
        hooks.call(watch.COPIED, later, call, *arguments[:3])
    elif shape.startswith("pii") and _FILL.fullmatch(name):
        hooks.call(watch.WRITE, call, call, arguments[0], arguments[2])
    elif shape.startswith("p") and _DELETE.fullmatch(name):
        hooks.call(watch.FREEING, call, call, arguments[0])
    elif shape.startswith("i") and gives_pointer and _NEW.fullmatch(name):
        hooks.call(watch.ALLOCATED, later, call, call, arguments[0])
    elif (name, shape) in (("aligned_alloc", "ii"), ("realloc", "pi")) and gives_pointer:
        if name == "realloc":
            hooks.call(watch.FREEING, call, call, arguments[0])
        hooks.call(watch.ALLOCATED, later, call, call, arguments[1])
    elif (name, shape) == ("calloc", "ii") and gives_pointer:
        hooks.call(watch.ALLOCATED, later, call, call, _product(call, *arguments))
    elif (name, shape) == ("posix_memalign", "pii") and later and call.type.is_integer:
        b = Calculator(later)
        memory = b.select(b.compare(Predicate.EQ, call, 0), b.load(arguments[0].type, arguments[0]), None)
        hooks.call(watch.ALLOCATED, later, call, memory, arguments[2])
    elif (name, shape) == ("fwrite", "piip"):
        hooks.call(watch.READ_BYTES, call, call, arguments[0], _product(call, *arguments[1:3]))
    elif (name, shape) in (("write", "ipi"), ("memcmp", "ppi"), ("bcmp", "ppi")):
        for pointer in (each for each in arguments if each.type.is_pointer):
            hooks.call(watch.READ_BYTES, call, call, pointer, arguments[2])
    else:
        return False
    return True


def _product(call: Instruction, first: Value, second: Value) -> Value:
    b = Calculator(call)
    return b.binary(Opcode.MUL, b.to_integer(first), b.to_integer(second))


def _fortran_runtime(hooks: Hooks, call: Instruction, name: str) -> None:
    arguments, later = call.arguments, after(call)

    def frees(what: Freed, array: Value, source: Value | None = None) -> None:
        hooks.call(watch.HAS_FREED, later, call, hooks.call(watch.WILL_FREE, call, call, array, source, what))

    if _ASSIGNMENT.fullmatch(name):
        if name.startswith("Assign"):
            frees(Freed.IF_RESHAPED, *arguments[:2])
        hooks.call(watch.COPIED_ARRAY, later, call, *arguments[:2])
    elif name == "CopyOutAssign":  # It frees the temporary.
        hooks.call(watch.COPIED_ARRAY, call, call, *arguments[:2])
        frees(Freed.ALL, arguments[1])
    elif _ALLOCATION.fullmatch(name):
        hooks.call(watch.ALLOCATED_ARRAY, later, call, arguments[0])
    elif _DEALLOCATION.fullmatch(name):
        frees(Freed.ALL, arguments[0])
    elif name in ("Destroy", "DestroyWithoutFinalization"):
        frees(Freed.COMPONENTS, arguments[0])
    elif name == "ioOutputDescriptor":
        hooks.call(watch.READ_ARRAY, call, call, arguments[1])
    elif name == "ioOutputAscii":
        hooks.call(watch.READ_BYTES, call, call, *arguments[1:3])
    elif name in ("ioInputDescriptor", "RandomNumber"):
        hooks.call(watch.WROTE_ARRAY, later, call, arguments[name == "ioInputDescriptor"])
    elif name.startswith("ioInput"):
        _hand_over(hooks, call, first=1)
    elif _READING.fullmatch(name):
        _intrinsic(hooks, call, has_given_result=name.startswith("Cpp") or "Direct" in name)
        if "Direct" in name:
            hooks.call(watch.WROTE_ARRAY, later, call, arguments[0])


def _intrinsic(hooks: Hooks, call: Instruction, has_given_result: bool) -> None:
    """The arrays come first, then the file's name, and last any mask, under which not all is read."""
    pointers = [
        each for each in call.arguments[has_given_result:] if each.type.is_pointer and not each.is_null
    ]
    if pointers and _is_constant(pointers[-1]):
        for array in (each for each in pointers if not _is_constant(each)):
            hooks.call(watch.READ_ARRAY, call, call, array)


def _is_constant(pointer: Value) -> bool:
    base, _ = base_of(pointer)
    return base.is_read_only if isinstance(base, GlobalVariable) else base.is_constant


def _send(hooks: Hooks, call: Instruction, name: str) -> bool:
    found = _MPI.fullmatch(name.lower())
    places = found and _SENDS.get(found["operation"])
    if not found or not places or not re.fullmatch("p[ip]{4,}", _shape(call)):
        return False
    details: list[Value | int] = [call.arguments[place] for place in places]
    details += [0] * (3 - len(details))
    hooks.call(watch.SEND, call, call, call.operands[-1], call.arguments[0], *details, bool(found["fortran"]))
    return True


def _hand_over(hooks: Hooks, call: Instruction, first: int) -> None:
    callee = call.operands[-1]
    for argument, letter in list(zip(call.arguments, _shape(call), strict=True))[first:]:
        if letter == "p" and is_descriptor(argument):
            hooks.call(watch.HAND_OVER_ARRAY, call, call, callee, argument)
        elif letter == "p" and not _is_constant(argument):
            hooks.call(watch.HAND_OVER, call, call, callee, argument, bytes_from(argument))
