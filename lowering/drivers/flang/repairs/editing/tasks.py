"""Which variables OpenMP makes firstprivate in a task, and giving a task its copy."""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.copying import copy_variable, free_if_allocated
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.variables import has_attribute
from lowering.mlir_ir.attributes import enum_name

TASKS = ("omp.task", "omp.taskloop")

_INIT, _COPY, _DEALLOC = range(3)


def is_shared_by_host(variable: Op) -> bool:
    """In an internal procedure: it is a variable of the main program, or of the procedure that forks."""
    symbols = variable.module.symbols
    if not has_attribute(variable, "host_assoc") or not (name := variable.parent.text("fir.host_symbol")):
        return False
    calls = (call for team in symbols[name].nested("omp.parallel") for call in team.nested("fir.call"))
    callees = filter(None, (symbols.get(call.text("callee") or "") for call in calls))
    return name == "_QQmain" or any(callee.text("fir.host_symbol") == name for callee in callees)


def copied_variables(construct: Op) -> list[Value]:
    """The operands that are firstprivate."""
    pairs = zip(construct.group("private_vars"), construct.symbols("private_syms"), strict=True)
    return [value for value, recipe in pairs if is_copying(construct, recipe)]


def is_copying(construct: Op, recipe: str) -> bool:
    return enum_name(construct.module.symbols[recipe].attribute("data_sharing_type")) == "firstprivate"


def add_firstprivate(task: Op, original: Value) -> Value:
    """Gives the copy. `original` is an allocatable, a pointer, or of a fixed size."""
    task.set_symbols("private_syms", [*task.symbols("private_syms"), _new_recipe(task, original)])
    return task.add_to_group("private_vars", original)


def first_inside(task: Op) -> Op:
    return (task.body.first if task.name == "omp.taskloop" else task).body.first


def _new_recipe(task: Op, variable: Value) -> str:
    name, type = task.module.unique_name("captured"), variable.type
    recipe = Builder.before(task.module.root.body.first).op(
        "omp.private",
        regions=3,
        sym_name=f'"{name}"',
        type=str(type.inner),
        data_sharing_type="#omp<data_sharing_type{type = firstprivate}>",
    )
    if type.inner.is_descriptor and type.inner.inner.kind == "heap":
        b, (_, copy) = Builder.in_new_block(recipe, _INIT, (type, type))
        b.store(b.null_descriptor(type.inner), copy)
        b.op("omp.yield", (copy,))
        b, (copy,) = Builder.in_new_block(recipe, _DEALLOC, (type,))
        free_if_allocated(b, copy)
        b.op("omp.yield")
    b, (original, copy) = Builder.in_new_block(recipe, _COPY, (type, type))
    if type.inner.is_descriptor or type.inner.has_allocatables:
        copy_variable(b, original, copy)
    elif type.inner.kind in ("array", "char", "type"):
        b.op("fir.copy", (original, copy))
    else:
        b.store(b.load(original), copy)
    b.op("omp.yield", (copy,))
    return name
