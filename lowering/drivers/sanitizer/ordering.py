"""Telling ThreadSanitizer of the order that OpenMP gives and Archer does not know, in any language's code.

Each rule releases a key on one side and acquires it on the other. Keys that are shared more widely than
need be can hide a race, but never make one up.
"""

from collections.abc import Iterator

from lowering.abi import libomp, tasks
from lowering.abi.sanitizer import ACQUIRE, RELEASE
from lowering.abi.signature import signature
from lowering.llvm.builder import Builder
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Linkage, Opcode
from lowering.llvm.porting import Ordering, ordering
from lowering.llvm.values import Function, Instruction, Program, Value

_ALLOCATORS = (
    *("__kmpc_alloc", libomp.ALIGNED_ALLOC.name, "omp_alloc", "omp_aligned_alloc"),
    *("omp_calloc", "omp_aligned_calloc", "omp_realloc"),
)
_DEALLOCATORS = (libomp.FREE.name, "omp_free", "omp_realloc")
_TASKLOOPS = ("__kmpc_taskloop", "__kmpc_taskloop_5")
_CLANGS_REDUCTION_STEPS = (".red_init.", ".red_comb.", ".red_fini.")
_ATOMICS = (Opcode.LOAD, Opcode.STORE, Opcode.ATOMIC_RMW, Opcode.CMPXCHG)
_LARGEST_LISTED_TASK = 7 << 10
"""libomp keeps records up to about this size in lists, so that one is used again only at the same address."""

_ITERATION_KEY = signature("omp.tsan.iteration_key", "ptr", "ptr i64")
_ITERATION_KEY_IR = """
@omp.tsan.iterations = linkonce_odr hidden global [65536 x i8] zeroinitializer
define linkonce_odr hidden ptr @omp.tsan.iteration_key(ptr %vector, i64 %depth) {
entry:
  br label %next
next:
  %loop = phi i64 [0, %entry], [%following, %next]
  %before = phi i64 [0, %entry], [%hash, %next]
  %place = getelementptr i64, ptr %vector, i64 %loop
  %value = load i64, ptr %place
  %sum = add i64 %before, %value
  %hash = mul i64 %sum, 6364136223846793005
  %following = add i64 %loop, 1
  %goes_on = icmp ult i64 %following, %depth
  br i1 %goes_on, label %next, label %done
done:
  %index = lshr i64 %hash, 48
  %key = getelementptr i8, ptr @omp.tsan.iterations, i64 %index
  ret ptr %key
}
"""


def show_order(module: Module) -> None:
    program = Program(module)
    for rule in (_leagues, _doacross, _flushes, _allocators, _task_records, _task_reductions):
        rule(program)
    if program.function(_ITERATION_KEY.name):
        module.link_in(_ITERATION_KEY_IR, "the keys of doacross loops")


def _leagues(program: Program) -> None:
    """Archer takes each team for a new program, with no beginning and no end in the one that forks it."""
    keys: dict[Function, tuple[Value, Value]] = {}
    for fork in _calls(program, libomp.FORK_TEAMS.name):
        if region := _defined(fork.arguments[2]):
            if region not in keys:
                start, end = keys[region] = _new_key(program, "league"), _new_key(program, "league")
                _enclose(region, start, end)
            Builder(fork).call(RELEASE, keys[region][0])
            Builder.after(fork).call(ACQUIRE, keys[region][1])


def _doacross(program: Program) -> None:
    def key(b: Builder, call: Instruction) -> Value:
        vector = storage = call.arguments[2]
        while storage.opcode is Opcode.GEP:
            storage = storage.operands[0]
        if not (isinstance(storage, Instruction) and storage.opcode is Opcode.ALLOCA):
            return _program_key(program, "doacross")
        return b.call(_ITERATION_KEY, vector, storage.allocated_type.size // 8)

    for post in _calls(program, libomp.DOACROSS_POST.name):
        (b := Builder(post)).call(RELEASE, key(b, post))
    for wait in _calls(program, libomp.DOACROSS_WAIT.name):
        (b := Builder.after(wait)).call(ACQUIRE, key(b, wait))


def _flushes(program: Program) -> None:
    """ThreadSanitizer ignores fences. A flush may pair with another, or with an atomic that has an order."""
    code = [instruction for function in program.functions for instruction in function.instructions]
    flushes = [*_calls(program, "__kmpc_flush"), *(each for each in code if each.opcode is Opcode.FENCE)]
    if flushes:
        key = _program_key(program, "flush")
        atomics = [each for each in code if each.opcode in _ATOMICS and ordering(each) > Ordering.MONOTONIC]
        for instruction in (*flushes, *atomics):
            Builder(instruction).call(RELEASE, key)
            Builder.after(instruction).call(ACQUIRE, key)


def _allocators(program: Program) -> None:
    """libomp hands out memory again without `malloc`, which would make ThreadSanitizer forget its past."""
    for call in _calls(program, *_DEALLOCATORS):
        Builder(call).call(RELEASE, _program_key(program, "pool"))
    for call in _calls(program, *_ALLOCATORS):
        Builder.after(call).call(ACQUIRE, _program_key(program, "pool"))


def _task_records(program: Program) -> None:
    """Likewise for the records of tasks, whose last user is the routine or the destructor."""
    users: dict[Function, bool] = {}
    for call in _calls(program, tasks.TASK_ALLOC.name, tasks.TARGET_TASK_ALLOC.name):
        b = Builder.after(call)
        b.call(ACQUIRE, call)
        b.call(ACQUIRE, _program_key(program, "pool"))
        if routine := _defined(call.arguments[5]):
            sizes = [_size(size) for size in call.arguments[3:5]]
            for function in (routine, *_destructors(call, routine)):
                users[function] = users.get(function, False) or sum(sizes) > _LARGEST_LISTED_TASK
    for function, is_large in users.items():
        key = _program_key(program, "pool") if is_large else function.parameters[1]
        _enclose(function, key, key)
    # libomp allocates a taskloop's records itself, and has them filled in by the last argument.
    for copier in filter(None, (_defined(call.arguments[-1]) for call in _calls(program, *_TASKLOOPS))):
        for key in (copier.parameters[0], _program_key(program, "pool")):
            _at_entry(copier).call(ACQUIRE, key)


def _task_reductions(program: Program) -> None:
    """For Clang's, libomp sets up and combines the threads' copies outside all that Archer orders."""

    def keys() -> tuple[Value, Value]:
        return _program_key(program, "copies_ready"), _program_key(program, "copies_used")

    for function in (each for each in program.functions if each.name.startswith(_CLANGS_REDUCTION_STEPS)):
        ready, used = keys()
        _enclose(function, used, ready)
        _at_entry(function).call(ACQUIRE, ready)
    for call in _calls(program, "__kmpc_task_reduction_get_th_data"):
        ready, used = keys()
        Builder.after(call).call(ACQUIRE, ready)
        _at_exits(call.function, used)


def _destructors(record: Value, routine: Function) -> Iterator[Function]:
    for user in record.users:
        if user.opcode is Opcode.GEP:
            yield from _destructors(user, routine)
        elif user.opcode is Opcode.STORE and (stored := _defined(user.operands[0])):
            yield from [stored] * (stored.value_type is routine.value_type)


def _size(size: Value) -> int:
    """We write a size as the address of element 1 of an array at null. One that is not known is large."""
    if size.opcode is Opcode.PTR_TO_INT and size.operands[0].opcode is Opcode.GEP:
        return size.operands[0].constant_offset or 0
    return _LARGEST_LISTED_TASK + 1 if size.integer is None else size.integer


def _enclose(function: Function, acquired: Value, released: Value) -> None:
    _at_entry(function).call(ACQUIRE, acquired)
    _at_exits(function, released)


def _at_exits(function: Function, released: Value) -> None:
    for block in function.blocks:
        if block.terminator.opcode is Opcode.RET:
            Builder(block.terminator).call(RELEASE, released)


def _at_entry(function: Function) -> Builder:
    return Builder(next(iter(function.entry)))


def _calls(program: Program, *names: str) -> list[Instruction]:
    functions = filter(None, map(program.function, names))
    return [call for function in functions for call in function.calls if call.opcode is Opcode.CALL]


def _defined(value: Value) -> Function | None:
    return value if isinstance(value, Function) and not value.is_declaration else None


def _program_key(program: Program, purpose: str) -> Value:
    """One for all files."""
    return program.global_variable(f"omp.tsan.{purpose}") or _new_key(program, purpose, Linkage.WEAK)


def _new_key(program: Program, purpose: str, linkage: Linkage = Linkage.INTERNAL) -> Value:
    key = program.add_variable(f"omp.tsan.{purpose}", byte := program.type("i8"), 0, 1)
    key.initialize(program.null(byte))
    key.linkage = linkage
    return key
