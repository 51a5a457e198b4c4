"""Running a program with one of the repairs of Flang's faults left out."""

import sys

from tests.fixtures import flags_of
from tests.support import require, run

_OMP_RUN = """
import sys
from lowering.cli.run import main
from lowering.drivers.flang.repairs import registry

name = f"lowering.drivers.flang.repairs.{sys.argv[1]}"
kept = tuple(repair for repair in registry.REPAIRS if repair.mend.__module__ != name)
if kept == registry.REPAIRS:
    print("ok")  # There is no such repair, so the test must fail.
else:
    registry.REPAIRS = kept
    sys.exit(main(sys.argv[2:]))
"""


def fails_without(name, source, folder):
    """`name` is the repair's module, such as `offload.strings`. Programs for a device run under `--check`."""
    require("flang-22")
    checking = ("--check",) if source.parent.name == "device" else ()
    result = run(
        sys.executable, "-c", _OMP_RUN, name, "-O0", *checking, *flags_of(source), source, cwd=folder
    )
    assert "internal error" not in result.stderr
    return (result.returncode, result.stdout) != (0, "ok\n")
