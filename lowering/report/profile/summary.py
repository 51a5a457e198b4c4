"""The few lines that a profiled run leaves on standard error."""

from lowering.report.profile import words
from lowering.report.profile.model import LEADING_ADVICE, Advice, Profile

_MOST_DIRECTIVES = 4


def summary(profile: Profile, path: str, prefix: str = "") -> str:
    """`prefix` begins the lines that are not indented."""
    lines = [f"{prefix}profile: {overview(profile)}"]
    for number, advice in enumerate(profile.advice[:LEADING_ADVICE], 1):
        lines += [f"  {number}. {words.place(advice.location)}: {advice.problem}", f"     {advice.remedy}"]
        lines += [f"       {text}" for text in advice.directives[:_MOST_DIRECTIVES]]
        if (more := len(advice.directives) - _MOST_DIRECTIVES) > 0:
            lines.append(f"       and {more} more, which the profile lists")
        lines.append(f"     {saving(advice, profile)}")
    ending = "nothing stands out; " * (not profile.advice and bool(profile.kernels or profile.transfers))
    lines.append(f"{prefix}profile: {ending}wrote {path}")
    return "".join("".join(c if c.isprintable() else "?" for c in line) + "\n" for line in lines)


def overview(profile: Profile) -> str:
    transfers, kernels = profile.transfers, profile.kernels
    if not transfers and not kernels:
        return "no kernel finished, and no data moved"
    launches = words.counted(sum(kernel.launches for kernel in kernels), "launch", "launches")
    copies = words.counted(sum(each.count for each in transfers), "copy", "copies")
    size, needless = (
        words.size(sum(each.bytes for each in transfers)),
        sum(each.needless for each in transfers),
    )
    return (
        f"{launches} of {words.counted(len(kernels), 'kernel')}; {copies} ({size}), {needless:,} needless; "
        f"about {words.duration(profile.seconds.total)} on a card"
    )


def saving(advice: Advice, profile: Profile) -> str:
    seconds, total = advice.seconds_saved, profile.seconds.total
    part = words.share(seconds, total) if 100 * seconds >= total else "under 1%"
    return f"Saves about {words.duration(seconds)}, {part} of this run."
