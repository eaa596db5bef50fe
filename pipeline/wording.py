"""The wording of messages."""


def counted(count: int, noun: str) -> str:
    """A count with its noun, as in "1 scene" and "2 scenes"."""
    return f"{count} {noun}{'s' * (count != 1)}"
