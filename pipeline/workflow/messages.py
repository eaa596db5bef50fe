"""Marking the lines of a run's output that are meant for the user.

They stand out from Snakemake's own account, and `rockfall inventory` passes on only these.
"""

import logging

NOTICE = "Note: "
ERROR = "Cannot go on: "


def marked(mark: str, message: str) -> str:
    """The message with the mark before each of its lines."""
    return "\n".join(mark + line for line in message.splitlines())


class MarkingNotices(logging.Formatter):
    """A log format that marks warnings as notices."""

    def format(self, record: logging.LogRecord) -> str:
        """The record's message, marked if it is a warning."""
        message = super().format(record)
        return marked(NOTICE, message) if record.levelno == logging.WARNING else message
