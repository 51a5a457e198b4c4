"""The report of `--report=FILE`."""

import json
from dataclasses import asdict

from lowering.files import write_output
from lowering.results import Findings

FORMAT_VERSION = 1


def write_report(path: str, findings: Findings) -> None:
    report = {
        "version": FORMAT_VERSION,
        "kernels": [asdict(kernel) for kernel in findings.kernels],
        "remarks": [asdict(remark) for remark in findings.remarks],
        "single_threaded_blocks": dict(findings.single_threaded_blocks),
    }
    write_output(path, json.dumps(report, indent=2).encode() + b"\n")
