"""The profile of `omp-run --profile=FILE`: JSON or a page, as the file's suffix says."""

import json
import os

from lowering.report.profile.model import FORMAT_VERSION, Profile
from lowering.support.diagnostics import SourceLocation
from lowering.support.files import write_output


def write_profile(path: str, profile: Profile) -> None:
    if os.path.splitext(path)[1].lower() in (".html", ".htm"):
        from lowering.report.profile.page import page

        text = page(profile)
    else:
        keys = ("program", "advice", "seconds", "transfers", "kernels")
        fields = {"version": FORMAT_VERSION, "checked": profile.is_checked} | {
            key: vars(profile)[key] for key in keys
        }
        text = json.dumps(fields, indent=2, default=_plain) + "\n"
    write_output(path, text.encode(errors="replace"))


def _plain(value: object) -> object:
    if isinstance(value, SourceLocation):
        return str(value) if value.column else f"{value.file}:{value.line}"
    return vars(value)
