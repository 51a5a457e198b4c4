"""Other ways to write what Flang 22's front end has not implemented."""

_SPELLINGS = {
    "clause DEPEND in TASKWAIT": "write an empty task with the same depend clauses and if(.false.)",
}


def other_spelling(feature: str) -> str | None:
    """`feature` is Flang's name for what it lacks."""
    return next((advice for words, advice in _SPELLINGS.items() if words.lower() in feature.lower()), None)
