"""The exhaustive search, in which the detector proposes its own candidates."""

import numpy as np

from models.search_plan import View
from pipeline.inference.crops import SquareCrops
from pipeline.inference.engine import Engine
from pipeline.inference.looking import look
from pipeline.inference.rockfalls import Rockfalls, without_repeats
from pipeline.inference.scan import clear_of_nodata
from pipeline.inference.source import Source
from pipeline.inference.windows import Window

SIDES = (1.1, 2.6)  # in crop sizes: for small boulders and for large ones
REACH = 0.3  # of its side: how far from its centre a sliding crop reports a boulder
FAINTEST_SCORE = 0.1
OCTANTS = np.radians(22.5 + 45 * np.arange(8))


def slide_detector(source: Source, core: Window, engine: Engine) -> Rockfalls:
    """Candidates from half-overlapping crops that cover the core."""
    preprocessing = engine.card.preprocessing
    # A detector of aligned crops looks for one heading at a time.
    angles = OCTANTS if preprocessing.aligned else OCTANTS[:1]
    found = []
    for side in np.multiply(SIDES, preprocessing.crop_px):
        cols, rows = (
            np.arange(side / 4, n + side / 4, side / 2) for n in (core.width, core.height)
        )
        for row in rows:
            across, angle = (values.ravel() for values in np.meshgrid(cols, angles))
            centres = core.corner + np.column_stack([across, np.full_like(across, row)])
            headings = np.column_stack([np.cos(angle), np.sin(angle)])
            crops = SquareCrops(centres, np.full_like(across, side))
            seen = look(source, crops, headings, [View()], engine)[0]
            off_centre = np.abs(seen.boulder - centres[:, None]).max(axis=-1) / side
            found.append(seen[(off_centre < REACH) & (seen.score > FAINTEST_SCORE)])
    best = without_repeats(Rockfalls.concatenate(found))
    return clear_of_nodata(source, best.with_score(engine.card.search.sliding_share * best.score))
