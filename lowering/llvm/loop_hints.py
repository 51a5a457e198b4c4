"""The hints in a loop's `!llvm.loop`."""

from lowering.llvm.capi import api, counted_string, handle_array, node_operands
from lowering.llvm.values import Function

_KIND = b"llvm.loop"
_WITHDRAWN = b"withdrawn"


def withdraw_hint(function: Function, name: str) -> None:
    """From each of the function's loops. Other functions share the hint's own node, so that stays."""
    context = function.program.context
    kind = api.GetMDKindIDInContext(context, _KIND, len(_KIND))
    label = handle_array([api.MDStringInContext2(context, _WITHDRAWN, len(_WITHDRAWN))])
    for block in function.blocks:
        if loop := api.GetMetadata(block.terminator.handle, kind):
            for index, hint in enumerate(node_operands(loop)):
                first = next(iter(node_operands(hint)), None) if hint else None
                if first and api.IsAMDString(first) and counted_string(api.GetMDString, first) == name:
                    api.ReplaceMDNodeOperandWith(loop, index, api.MDNodeInContext2(context, label, 1))
