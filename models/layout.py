"""What the networks' output arrays mean. Free of torch, so that inference can import it."""

CELL_PX = 8  # the dense head answers once per cell of this size
GATE_CELL_PX = 16
SIZE_MULTIPLE_PX = 32  # the networks take images whose sides are multiples of this

# One row per rockfall, in pixels of the image that was given.
BOX = slice(0, 4)  # col_min, row_min, col_max, row_max
BOULDER = slice(4, 6)  # col, row
DIAMETER = 6
HEADING = slice(7, 9)  # unit vector of travel: along columns, along rows
SCORE = 9
GEOMETRY = slice(0, 9)
ROW_LENGTH = 10

# Raw channels of the dense head.
BOULDER_LOGIT = 0
BOULDER_OFFSET = slice(1, 3)
LOG_DIAMETER = 3
RAW_HEADING = slice(4, 6)
BOX_OFFSET = slice(6, 8)
LOG_BOX_SIZE = slice(8, 10)
TRACK_LOGIT = 10  # tracks are marked only in training, where they teach the trunk
TRACK_AXIS = slice(11, 13)  # cosine and sine of twice the track's angle
CHANNELS = 13

DIAMETER_UNIT_PX = 8.0
BOX_OFFSET_UNIT_PX = 16.0
BOX_UNIT_PX = 56.0

FAINTEST_PEAK_LOGIT = -1.8  # a score of 0.14
