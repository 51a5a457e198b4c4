"""AMDGPU objects, which only llvmlite's LLVM can write.

That back end ends the process when it meets something unsupported, so it runs in a child.
"""

import subprocess
import sys

from lowering.support.diagnostics import LoweringError
from lowering.support.installation import python_command

_OLDEST_LLVM = 22
"""An older one cannot read our bitcode."""


def emit_object(bitcode: bytes, cpu: str, level: int) -> bytes:
    command = [*python_command(__name__), cpu, str(level)]
    child = subprocess.run(command, input=bitcode, capture_output=True, check=False)
    messages = child.stderr.decode(errors="replace").strip().splitlines()
    if child.returncode or any("not a recognized processor" in line for line in messages):
        reason = messages[-1 if messages[0].startswith("Traceback") else 0] if messages else "no reason given"
        raise LoweringError(f"the AMDGPU back end failed: {reason.removeprefix('error: ')}")
    return child.stdout


def main() -> None:
    from llvmlite import binding

    if binding.llvm_version_info[0] < _OLDEST_LLVM:
        sys.exit("it needs llvmlite 0.48 or newer")
    cpu, level = sys.argv[1:]
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    module = binding.parse_bitcode(sys.stdin.buffer.read())
    target = binding.Target.from_triple(module.triple)
    machine = target.create_target_machine(cpu=cpu, opt=int(level), reloc="pic", codemodel="small")
    module.data_layout = str(machine.target_data)
    sys.stdout.buffer.write(machine.emit_object(module))
