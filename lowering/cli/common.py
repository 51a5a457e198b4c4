"""What the commands share: LLVM-style options, and how a run ends."""

import argparse
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from lowering import __version__
from lowering.support.diagnostics import LoweringError
from lowering.support.installation import llvm_version
from lowering.support.isolation.failures import unexpected

BAD_INPUT = 1


def version_line(command: str) -> str:
    try:
        from lowering.llvm.capi import api
    except (LoweringError, OSError):  # A bundle runs without.
        return f"{command} {__version__} (no usable LLVM is installed)"
    return f"{command} {__version__} (LLVM {'.'.join(map(str, llvm_version(api.library) or ()))})"


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        def show() -> int:
            print(version_line(parser.prog), flush=True)
            return 0

        parser.exit(run_command(show))


class Parser(argparse.ArgumentParser):
    """Takes long options with one dash or two, as LLVM's tools do."""

    def __init__(self, name: str, description: str, example: str) -> None:
        super().__init__(
            name,
            description=description,
            epilog=f"example:\n  {example}",
            # Without a width, each option would make argparse ask the terminal for one.
            formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=100),
            allow_abbrev=False,
        )
        self.add_argument("--version", action=_Version, nargs=0, help="show our version and LLVM's, and exit")

    def parse(self, arguments: Sequence[str] | None) -> argparse.Namespace:
        given = sys.argv[1:] if arguments is None else arguments
        known = self._option_string_actions
        return self.parse_intermixed_args(
            [f"-{a}" if f"-{a.partition('=')[0]}" in known else a for a in given]
        )


def run_command(command: Callable[[], int]) -> int:
    """Turns bad input, a closed pipe and an interrupt into an exit status, without a traceback."""
    try:
        try:
            return command()
        except Exception as error:
            raise unexpected(error, None)  # noqa: B904
    except LoweringError as error:
        with suppress(OSError):
            print(error, file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes again at exit.
        return 128 + signal.SIGPIPE
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
