"""Clang 22 accepts OpenMP 6.0's `nowait(condition)`, and takes every condition for true."""

from lowering.drivers.clang_repairs.directives import Clause, Directive, replaced

_STANDALONE = frozenset((b"update", b"enter", b"exit", b"taskwait", b"interop"))
_DECLARATIONS = b"""\
int __omp_thread(void *) __asm__("__kmpc_global_thread_num");
void __omp_begin_group(void *, int) __asm__("__kmpc_taskgroup");
void __omp_end_group(void *, int) __asm__("__kmpc_end_taskgroup");
"""
_BEGIN, _END = (b"__omp_%s_group(0, __omp_thread(0))" % side for side in (b"begin", b"end"))
# A loop that runs once puts code after the construct without knowing where that ends.
_AROUND = b"for (int __omp_waits = !(%s), __omp_runs = (__omp_waits && (%s, 0), 1); __omp_runs;"
_AFTER = b" __omp_runs = __omp_waits && (%s, 0))"


def with_conditional_nowait(text: bytes) -> bytes:
    mended = replaced(text, _mended)
    first, _, rest = mended.partition(b"\n")  # The first line names the file.
    return text if mended == text else b"%s\n%s%s\n%s" % (first, _DECLARATIONS, first, rest)


def _mended(directive: Directive) -> bytes | None:
    condition = next((clause.argument for clause in directive.named(b"nowait")), None)
    if condition is None:
        return None
    waiting = directive._replace(clauses=tuple(each for each in directive.clauses if each.name != b"nowait"))
    going_on = bytes(waiting._replace(clauses=(*waiting.clauses, Clause(b"nowait"))))
    code = directive.code
    if not _STANDALONE.isdisjoint(directive.names):
        return code(b"if (%s) {" % condition) + going_on + code(b"} else {") + bytes(waiting) + code(b"}")
    if directive.names[0] in (b"target", b"dispatch"):
        before, after = _BEGIN, _END
    else:
        before, after = (
            b"0",
            b"({%s%s" % (bytes(Directive((b"barrier",), (), directive.line)), code(b"0; })")),
        )
    return code(_AROUND % (condition, before) + _AFTER % after) + going_on
