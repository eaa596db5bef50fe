"""The wording of messages."""


def counted(count: int, noun: str) -> str:
    """A count with its noun, as in "1 scene" and "2 scenes"."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def printable(name: str) -> str:
    """A file's name with any bytes that are not UTF-8 spelt out, as in `caf\\xe9.tif`."""
    return name.encode(errors="surrogateescape").decode(errors="backslashreplace")


def held_back_notice(count: int, path: object) -> str:
    """What a run says of the rockfalls that it found, but that were deleted from the file."""
    return (
        f"{counted(count, 'rockfall')} held back from {path}, as deleted there."
        " `rockfall restore` brings them back."
    )
