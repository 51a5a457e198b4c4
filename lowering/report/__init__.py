"""The report of `--report=FILE`: JSON, a page, or a graph, as the file's suffix says."""

import json
import os
from dataclasses import asdict

from lowering.support.files import write_output
from lowering.support.results import Findings

FORMAT_VERSION = 1


def write_report(path: str, *modules: Findings) -> None:
    suffix = os.path.splitext(path)[1].lower()
    if suffix in (".html", ".htm"):
        from lowering.report.page import page

        text = page(modules)
    elif suffix in (".dot", ".gv"):
        from lowering.report.dot import one_graph
        from lowering.report.flow import control_flow

        text = one_graph([function for module in modules for function in control_flow(module)])
    else:
        text = _json(Findings.merged(modules))
    write_output(path, text.encode(errors="replace"))


def _json(findings: Findings) -> str:
    report = {
        "version": FORMAT_VERSION,
        "kernels": [asdict(kernel) for kernel in findings.kernels],
        "remarks": [asdict(remark) for remark in findings.remarks],
        "single_threaded_blocks": dict(findings.single_threaded_blocks),
    }
    return json.dumps(report, indent=2) + "\n"
