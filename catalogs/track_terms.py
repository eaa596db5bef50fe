"""The words that describe a track. Free of GIS libraries, so that tracing can import them."""

SOURCE, EDGE, LOST, MERGED = TRACK_ENDS = "source", "edge", "lost", "merged"
ROLLING, BOUNCING = MOTIONS = "rolling", "bouncing"
DOUBTFUL_BELOW = 0.5  # a trace of less confidence is drawn dashed, and left out of figures
