"""What the tracer's input and output mean. Free of torch, so that tracing can import it.

A *ribbon* is a strip of an image along a line, straightened. Its rows follow the line upslope.
"""

from pathlib import Path

SHIPPED_TRACER = Path(__file__).with_name("weights") / "tracer" / "tracer.xml"

ROWS, COLUMNS = 128, 64  # samples; see `pipeline.tracks.ribbons` for their size in pixels
ROWS_BEHIND = 48  # of a trace's tip, when the tracer is asked where it goes on

# The tracer answers once for each station, which is a band of rows.
ROWS_PER_STATION = 8
STATIONS = ROWS // ROWS_PER_STATION

# Its channels. The first are logits, of the track's centre being in each column or in none.
PLACE = slice(0, COLUMNS + 1)
NOWHERE = COLUMNS
LOG_WIDTH = COLUMNS + 1  # in samples
LOG_WIDTH_ERROR = COLUMNS + 2  # the logarithm of the mean error of LOG_WIDTH
BOUNCING_LOGIT = COLUMNS + 3
LOG_SPACING = COLUMNS + 4  # of the bounces, in samples
SCAR_LOGIT = COLUMNS + 5  # the hollow where the boulder once lay is within a station of here
CHANNELS = COLUMNS + 6

WIDTH_UNIT, SPACING_UNIT = 6.0, 16.0  # samples
