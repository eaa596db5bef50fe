"""The review page, and the server that records its verdicts."""
