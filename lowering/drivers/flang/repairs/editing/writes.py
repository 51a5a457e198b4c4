"""Whether code may change a string or an array."""

from lowering.drivers.flang.repairs.editing.module import Op, Value

_VIEWS = ("hlfir.declare", "hlfir.designate", "fir.convert", "fir.unboxchar", "fir.emboxchar", "fir.embox")
_READERS = (
    "_FortranACharacterCompare",
    "_FortranAIndex",
    "_FortranALenTrim",
    "_FortranAScan",
    "_FortranAVerify",
    "_FortranAioOutput",
)


def may_be_written(value: Value, within: Op | None = None) -> bool:
    for user, position in value.uses:
        if within and not user.is_inside(within):
            continue
        if user.name in _VIEWS:
            if position == 0 and any(
                may_be_written(result) for result in user.results if not result.type.is_number
            ):
                return True
        elif user.name in ("hlfir.assign", "fir.store"):
            if position == 1 or user.name == "fir.store":
                return True
        elif user.name == "fir.call":
            if not (user.text("callee") or "").startswith(_READERS):
                return True
        elif not user.name.startswith(("hlfir.", "fir.load", "fir.box_dims")) or user.name == "hlfir.yield":
            return True
    return False
