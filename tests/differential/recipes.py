"""The MLIR that programs share: helper functions, privatizers and reductions.

A `counted` or `heap` copy has one more cell, for its state. Its regions check that state and keep a ledger.
"""

LEDGER = ("init", "dealloc", "init of a firstprivate", "copy", "call out of order")
_INIT, _DEALLOC, _COPY_DUE, _COPY, _OUT_OF_ORDER = range(len(LEDGER))
_UNCOPIED, READY, _RELEASED = 1001, 1002, 1003

PRIVATE_RECIPES = ("plain", "counted", "heap")
REDUCTION_RECIPES = ("value", "atomic", "counted", "heap")

ON_DEVICE = "omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>"

_P = "!llvm.ptr"
_INSTRUCTIONS = {"and": "_and", "or": "_or", "xor": "_xor", "smax": "max", "smin": "min"}


def ledger_faults(counts):
    """What is wrong with the ledger of a program that has ended."""
    is_right = counts[_INIT] == counts[_DEALLOC] and counts[_COPY_DUE] == counts[_COPY]
    return "" if is_right and not counts[_OUT_OF_ORDER] else str(dict(zip(LEDGER, counts, strict=True)))


def _constants(**values):
    return "".join(f"  %{name} = llvm.mlir.constant({value} : i64) : i64\n" for name, value in values.items())


def _each_cell(size, step, done):
    """A loop over `%i`, so that the region has several blocks."""
    return f"""{_constants(first=0, stride=1)}  llvm.br ^test(%first : i64)
^test(%i: i64):
  %more = llvm.icmp "ult" %i, {size} : i64
  llvm.cond_br %more, ^step, ^done
^step:
{step}
  %next = llvm.add %i, %stride : i64
  llvm.br ^test(%next : i64)
^done:
{done}"""


def _cell(name, base, index="%i"):
    return f"  %{name} = llvm.getelementptr {base}[{index}] : ({_P}, i64) -> {_P}, i64"


def _function(signature, body):
    return f"llvm.func internal @{signature} attributes {{{ON_DEVICE}}} {{\n{body}\n}}"


def arithmetic(name, left, right, type):
    if name.endswith(("min", "max")):
        return f"llvm.intr.{name}({left}, {right}) : ({type}, {type}) -> {type}"
    return f"llvm.{name} {left}, {right} : {type}"


def _count(entry):
    call = f"  llvm.call @count(%entry{entry}) : (i64) -> ()\n"
    return _constants(**{f"entry{entry}": entry}) + call


def _set_state(copy, state):
    return (
        f"{_constants(state=state)}{_cell('last', copy, '%size')}\n  llvm.store %state, %last : i64, {_P}\n"
    )


def _expect_state(copy, state):
    call = f"  llvm.call @expect({copy}, %size, %expected) : ({_P}, i64, i64) -> ()\n"
    return _constants(expected=state) + call


def _allocate(size):
    return f"{_constants(bytes=8 * size + 8)}  %copy = llvm.call @malloc(%bytes) : (i64) -> {_P}\n"


def _release(size, recipe):
    free = f"  llvm.call @free(%copy) : ({_P}) -> ()\n" * (recipe == "heap")
    checks = _constants(size=size) + _expect_state("%copy", READY) + _set_state("%copy", _RELEASED)
    return f"{{\n^bb0(%copy: {_P}):\n{checks}{_count(_DEALLOC)}{free}  omp.yield\n}}"


_COPY_CELL = f"""{_cell("from", "%original")}
{_cell("to", "%copy")}
  %value = llvm.load %from : {_P} -> i64
  llvm.store %value, %to : i64, {_P}"""

_GIVE_COPY = f"  omp.yield(%copy : {_P})\n"

HELPERS = {
    "malloc": f"llvm.func @malloc(i64) -> {_P}",
    "free": f"llvm.func @free({_P})",
    "zero": f"llvm.mlir.global external @zero(0 : i64) {{{ON_DEVICE}}} : i64",
    "ledger": f"llvm.mlir.global external @ledger(dense<0> : tensor<{len(LEDGER)}xi64>) {{{ON_DEVICE}}}"
    f" : !llvm.array<{len(LEDGER)} x i64>",
    "lock": "omp.critical.declare @lock hint(contended)",
    "fill": _function(
        f"fill(%cells: {_P}, %size: i64, %start: i64)",
        _each_cell(
            "%size",
            f"{_cell('to', '%cells')}\n  %value = llvm.add %start, %i : i64\n"
            f"  llvm.store %value, %to : i64, {_P}",
            "  llvm.return",
        ),
    ),
    "digest": _function(
        f"digest(%cells: {_P}, %size: i64) -> i64",
        f"""{_constants(first=0, stride=1, base=31)}  llvm.br ^step(%first, %first : i64, i64)
^step(%i: i64, %hash: i64):
{_cell("from", "%cells")}
  %value = llvm.load %from : {_P} -> i64
  %scaled = llvm.mul %hash, %base : i64
  %sum = llvm.add %scaled, %value : i64
  %next = llvm.add %i, %stride : i64
  %more = llvm.icmp "ult" %next, %size : i64
  llvm.cond_br %more, ^step(%next, %sum : i64, i64), ^done
^done:
  llvm.return %sum : i64""",
    ),
    "count": _function(
        "count(%entry: i64)",
        f"""{_constants(one=1)}  %ledger = llvm.mlir.addressof @ledger : {_P}
{_cell("counter", "%ledger", "%entry")}
  %old = llvm.atomicrmw add %counter, %one monotonic : {_P}, i64
  llvm.return""",
    ),
    "expect": _function(
        f"expect(%copy: {_P}, %size: i64, %expected: i64)",
        f"""{_cell("last", "%copy", "%size")}
  %state = llvm.load %last : {_P} -> i64
  %is_right = llvm.icmp "eq" %state, %expected : i64
  llvm.cond_br %is_right, ^done, ^wrong
^wrong:
{_count(_OUT_OF_ORDER)}  llvm.br ^done
^done:
  llvm.return""",
    ),
}
FOR_COUNTING = ("count", "expect", "malloc", "free")


def assignment(name, size):
    """What `copyprivate` calls."""
    body = _constants(size=size) + _each_cell("%size", _COPY_CELL, "  llvm.return")
    return _function(f"{name}(%copy: {_P}, %original: {_P})", body)


def privatizer(name, size, recipe, is_first):
    is_counted = recipe != "plain"
    type = "i64" if size == 1 and not is_counted else f"!llvm.array<{size + is_counted} x i64>"
    text = f"omp.private {{type = {'firstprivate' if is_first else 'private'}}} @{name} : {type}"
    head = f"{{\n^bb0(%original: {_P}, %copy: {_P}):\n{_constants(size=size)}"
    if is_counted:
        start = head.replace("%copy", "%unused") + _allocate(size) if recipe == "heap" else head
        # It wipes the cells, and so whatever an early copy put there.
        wipe = f"{_cell('to', '%copy')}\n  llvm.store %size, %to : i64, {_P}"
        done = _set_state("%copy", _UNCOPIED if is_first else READY) + _count(_INIT)
        done += _count(_COPY_DUE) * is_first + _GIVE_COPY
        text += f" init {start}{_each_cell('%size', wipe, done)}}}"
    if is_first and is_counted:
        done = _expect_state("%copy", _UNCOPIED) + _set_state("%copy", READY) + _count(_COPY) + _GIVE_COPY
        text += f" copy {head}{_each_cell('%size', _COPY_CELL, done)}}}"
    elif is_first:
        whole = (
            f"  %value = llvm.load %original : {_P} -> {type}\n  llvm.store %value, %copy : {type}, {_P}\n"
        )
        text += f" copy {head}{whole}{_GIVE_COPY}}}"
    return f"{text} dealloc {_release(size, recipe)}" if is_counted else text


def reducer(name, size, operator, recipe):
    type, top = f"i{operator.width}", 2 ** (operator.width - 1)
    identity = {"mul": 1, "and": -1, "umin": -1, "smax": -top, "smin": top - 1}.get(operator.name, 0)
    neutral = f"  %neutral = llvm.mlir.constant({identity} : {type}) : {type}\n"
    combine = f"  %both = {arithmetic(operator.name, '%left', '%right', type)}\n"
    if recipe in ("value", "atomic"):
        text = f"""omp.declare_reduction @{name} : {type} init {{
^bb0(%original: {type}):
{neutral}  omp.yield(%neutral : {type})
}} combiner {{
^bb0(%left: {type}, %right: {type}):
{combine}  omp.yield(%both : {type})
}}"""
        instruction = _INSTRUCTIONS.get(operator.name, operator.name)
        atomic = f""" atomic {{
^bb0(%into: {_P}, %other: {_P}):
  %right = llvm.load %other : {_P} -> {type}
  %old = llvm.atomicrmw {instruction} %into, %right monotonic : {_P}, {type}
  omp.yield
}}"""
        return text + atomic * (recipe == "atomic" and operator.name != "mul")
    if recipe == "heap":
        start = f"init {{\n^bb0(%original: {_P}):\n{_allocate(size)}"
    else:
        start = f"""alloc {{
{_constants(one=1)}  %slot = llvm.alloca %one x !llvm.array<{size + 1} x i64> : (i64) -> {_P}
  omp.yield(%slot : {_P})
}} init {{
^bb0(%original: {_P}, %copy: {_P}):
"""
    reset = f"{_cell('to', '%copy')}\n  llvm.store %neutral, %to : {type}, {_P}"
    merge = f"""{_cell("to", "%copy")}
{_cell("from", "%other")}
  %left = llvm.load %to : {_P} -> {type}
  %right = llvm.load %from : {_P} -> {type}
{combine}  llvm.store %both, %to : {type}, {_P}"""
    ready = _set_state("%copy", READY) + _count(_INIT) + _GIVE_COPY
    return f"""omp.declare_reduction @{name} : {_P} {start}{_constants(size=size)}{neutral}\
{_each_cell("%size", reset, ready)}}} combiner {{
^bb0(%copy: {_P}, %other: {_P}):
{_constants(size=size)}{_each_cell("%size", merge, _GIVE_COPY)}}} cleanup {_release(size, recipe)}"""


def main(cell_count):
    """For running a saved program with `omp-run`: prints the result, then the host's and device's ledgers."""
    count = cell_count + 2 * len(LEDGER)
    show = f"""{_cell("from", "%results")}
  %value = llvm.load %from : {_P} -> i64
  llvm.call @printf(%format, %value) vararg(!llvm.func<i32 (ptr, ...)>) : ({_P}, i64) -> i32"""
    return f"""llvm.mlir.global private constant @format("%lu\\0A\\00")
llvm.func @printf({_P}, ...) -> i32
llvm.func @main() {{
{_constants(size=count)}  %results = llvm.alloca %size x i64 : (i64) -> {_P}
  %format = llvm.mlir.addressof @format : {_P}
  llvm.call @program(%results) : ({_P}) -> ()
{_each_cell("%size", show, "  llvm.return")}
}}
"""
