"""Ending a kernel: `stop`, `error stop` and the errors that Flang's library reports."""

from lowering.abi.device_runtime import VPRINTF
from lowering.runtime.code import Code, Value, routine

COLD = ("cold", "noinline", "noreturn")


def print_formatted(f: Code, text: str, *arguments: Value) -> None:
    """Prints with CUDA's `printf`. Each argument must be 8 bytes wide."""
    packed = f.buffer(8 * max(len(arguments), 1))
    for index, argument in enumerate(arguments):
        (packed + 8 * index).at(argument.type).set(argument)
    f.call(VPRINTF, f.string(text), packed)


@routine("void", "ptr", attributes=COLD)
def fatal(f: Code, message: Value) -> None:
    print_formatted(f, "fatal Fortran runtime error on the device: %s\n", message)
    f.trap()


def fail(f: Code, message: str) -> None:
    fatal(f, f.string(message))
    f.unreachable()


def fail_if(f: Code, condition: Value, message: str) -> None:
    with f.if_(condition, unlikely=True):
        fail(f, message)


def _statement(f: Code, is_error: Value) -> Value:
    return is_error.select(f.string("ERROR STOP"), f.string("STOP"))


@routine("void", "i32 i1 i1", name="_FortranAStopStatement", attributes=COLD)
def stop(f: Code, code: Value, is_error: Value, quiet: Value) -> None:
    with f.if_(~quiet):
        print_formatted(f, "Fortran %s: code %lld\n", _statement(f, is_error), code.to("i64"))
    f.trap()


@routine("void", "ptr i64 i1 i1", name="_FortranAStopStatementText", attributes=COLD)
def stop_with_text(f: Code, text: Value, length: Value, is_error: Value, quiet: Value) -> None:
    with f.if_(~quiet):
        terminated, kept = f.buffer(256), length.min(255)
        f.copy(terminated, text, kept)
        terminated.at("i8", kept).set(0)
        print_formatted(f, "Fortran %s: %s\n", _statement(f, is_error), terminated)
    f.trap()


@routine("void", "ptr ptr i32", name="_FortranAReportFatalUserError", attributes=COLD)
def fatal_at(f: Code, message: Value, source: Value, line: Value) -> None:
    text = "%s:%lld:1: error: fatal Fortran runtime error on the device: %s\n"
    print_formatted(f, text, source, line.to("i64"), message)
    f.trap()


@routine("void", name="_FortranAAbort", attributes=COLD)
def abort(f: Code) -> None:
    fail(f, "abort was called")
