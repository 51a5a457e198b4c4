"""What the commands share: LLVM-style options, and how a run ends."""

import argparse
import os
import signal
import sys
from collections.abc import Callable, Sequence
from functools import partial

from lowering import __version__
from lowering.diagnostics import LoweringError

BAD_INPUT = 1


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
        self.add_argument("--version", action="version", version=f"{name} {__version__}")

    def parse(self, arguments: Sequence[str] | None) -> argparse.Namespace:
        given = sys.argv[1:] if arguments is None else arguments
        known = self._option_string_actions
        return self.parse_intermixed_args(
            [f"-{a}" if f"-{a.partition('=')[0]}" in known else a for a in given]
        )


def run_command(command: Callable[[], int]) -> int:
    """Turns bad input, a closed pipe and an interrupt into an exit status, without a traceback."""
    try:
        return command()
    except LoweringError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes again at exit.
        return 128 + signal.SIGPIPE
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
