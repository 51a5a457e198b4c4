"""The process that translates for the Python API."""

from lowering.cli.startup import exit_now, import_mlir_lightly
from lowering.support.isolation.workers import serve


def main() -> None:
    import_mlir_lightly()
    serve()
    exit_now(0)
