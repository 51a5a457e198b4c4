"""From MLIR's locations to places in the user's source."""

from mlir import ir

from lowering.mlir_ir import capi
from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation


def file_location(location: ir.Location) -> ir.Location | None:
    """The first `file:line:column` inside a location, without its debug scope."""
    pending = [location]
    while pending:
        location = pending.pop()
        if location.is_a_file():
            return location
        if location.is_a_fused():
            pending += reversed(location.locations)
        elif location.is_a_callsite():
            pending += location.caller, location.callee
        elif location.is_a_name():
            pending.append(location.child_loc)
    return None


def debug_scope(location: ir.Location) -> ir.Attribute | None:
    """Flang also fuses locations to say where a file was included."""
    if not location.is_a_fused() or not (metadata := capi.fused_metadata(capi.address_of(location))):
        return None
    found = capi.wrap_attribute(metadata)
    return found if str(found).startswith("#llvm.di_") else None


def without_inclusions(location: ir.Location) -> ir.Location:
    """Flang fuses a place with the `include` lines that led there, which LLVM would merge into no line."""
    if location.is_a_callsite():
        callee, caller = map(without_inclusions, (location.callee, location.caller))
        return ir.Location.callsite(callee, [caller], location.context)
    if not location.is_a_fused() or not (metadata := capi.fused_metadata(capi.address_of(location))):
        return location
    if (scope := debug_scope(location)) is not None:
        return ir.Location.fused(list(map(without_inclusions, location.locations)), scope, location.context)
    is_inclusion = str(capi.wrap_attribute(metadata)).startswith("#fir<loc_kind_array")
    return without_inclusions(location.locations[0]) if is_inclusion else location


def source_location(location: ir.Location) -> SourceLocation | None:
    if (found := file_location(location)) is None:
        return None
    return SourceLocation(_file_name(found), found.start_line, found.start_col)


def _file_name(location: ir.Location) -> str:
    """The bindings abort on a name that is not UTF-8, so one with escapes is read from its printed form."""
    printed = str(location)
    if "\\" not in printed:
        return location.filename
    from urllib.parse import unquote

    quoted = printed[printed.index('"') + 1 : printed.rindex('"')]
    return unquote(quoted.replace("%", "%25").replace("\\\\", "%5C").replace("\\", "%"))


def error_at(location: ir.Location, message: str) -> LoweringError:
    return LoweringError(Diagnostic(message, source_location(location)))


def from_mlir(diagnostic: ir.Diagnostic | ir.DiagnosticInfo) -> Diagnostic:
    """One of MLIR's own diagnostics, without the note that dumps the whole operation."""
    notes = (from_mlir(note) for note in diagnostic.notes)
    kept = tuple(note for note in notes if not note.message.startswith("see current operation"))
    try:
        message = diagnostic.message
    except UnicodeDecodeError:
        message = "invalid input, near text that is not UTF-8"
    return Diagnostic(message, source_location(diagnostic.location), diagnostic.severity.name.lower(), kept)
