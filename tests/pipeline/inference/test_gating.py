from copy import copy
from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from models.layout import GATE_CELL_PX, SIZE_MULTIPLE_PX
from pipeline.inference.gating import SPOT_MARGIN_PX, spots_to_scan
from pipeline.inference.search import find_rockfalls
from pipeline.inference.source import ArraySource
from pipeline.simulation.conditions import CLEAR
from pipeline.simulation.planted import plant
from tests.support import nearest_distances

cells = st.tuples(st.integers(0, 87), st.integers(0, 87))


@given(alarms=st.lists(cells, max_size=20))
def test_every_alarm_lies_in_a_spot_on_the_scanners_grid(alarms):
    chances = np.zeros((88, 88), np.float32)
    for col, row in alarms:
        chances[row, col] = 0.3
    spots = spots_to_scan(chances, 0.2)
    assert len(spots) <= len(alarms)
    for centre in (np.reshape(alarms, (-1, 1, 2)) + 0.5) * GATE_CELL_PX:
        assert any(spot.holds(centre) for spot in spots)
    assert not any(n % SIZE_MULTIPLE_PX for spot in spots for n in spot.grown(SPOT_MARGIN_PX))


def test_the_gate_steps_aside_where_it_would_save_nothing():
    assert spots_to_scan(np.full((88, 88), 0.3, np.float32), 0.2) is None


def test_the_gate_spares_plain_ground_and_keeps_a_lone_rockfall(engine):
    ungated = copy(engine)
    ungated.card = replace(engine.card, search=replace(engine.card.search, gate_threshold=None))
    lone = replace(CLEAR, rockfalls_per_mpx=(0.5, 0.5))
    source = ArraySource(plant(1024, 3, lone).pixels)
    ours, theirs = (find_rockfalls(source, one).rockfalls for one in (engine, ungated))
    assert len(ours) == len(theirs) == 1
    assert nearest_distances(ours.boulder, theirs.boulder).max() < 1
    plain = plant(1024, 3, replace(CLEAR, rockfalls_per_mpx=(0, 0))).pixels
    watched, sides = copy(engine), []
    watched.scan = lambda window: (sides.append(len(window)), engine.scan(window))[1]
    find_rockfalls(ArraySource(plain), watched)
    assert 0 < max(sides) < len(plain)
