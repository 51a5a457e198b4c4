"""`omp-run`."""

import sys
from collections.abc import Sequence

from lowering.cli.common import Parser, run_command


def main(arguments: Sequence[str] | None = None) -> int:
    given = list(sys.argv[1:] if arguments is None else arguments)
    split = given.index("--") if "--" in given else len(given)
    parser = Parser(
        "omp-run",
        "Builds and runs a Fortran or MLIR program. Arguments after -- go to the program.",
        "omp-run program.f90 -- 100",
    )
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("--device", choices=("host",), default="host", help="where target regions run")
    parser.add_argument("-O", dest="level", type=int, choices=range(4), default=2, help="default: 2")
    options = parser.parse(given[:split])

    from lowering.execution import host

    return run_command(lambda: host.run(options.file, given[split + 1 :], options.level))
