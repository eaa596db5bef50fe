import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from pipeline.inference.rockfalls import Rockfalls, same_rockfall, without_repeats


@st.composite
def rockfalls(draw):
    generator, count = np.random.default_rng(draw(st.integers(0, 9999))), draw(st.integers(0, 40))
    boulder, angle = generator.uniform(0, 160, (count, 2)), generator.uniform(0, 7, count)
    return Rockfalls(
        box=np.tile(boulder, 2) + generator.uniform(5, 25, (count, 4)) * (-1, -1, 1, 1),
        boulder=boulder,
        diameter=generator.uniform(2, 20, count),
        heading=np.column_stack([np.cos(angle), np.sin(angle)]),
        score=generator.random(count),
    )


@given(found=rockfalls(), left_right=st.booleans(), top_bottom=st.booleans())
def test_a_mirror_moves_boulder_box_and_heading_together(found, left_right, top_bottom):
    def reflected(points):
        return np.where([left_right, top_bottom], 160 - points, points)

    mirrored = found.mirrored(np.array([left_right, top_bottom]), 160)
    corners = reflected(found.box.reshape(-1, 2, 2))
    np.testing.assert_allclose(mirrored.box, np.sort(corners, axis=1).reshape(-1, 4))
    np.testing.assert_allclose(mirrored.boulder, reflected(found.boulder))
    np.testing.assert_allclose(
        mirrored.boulder + mirrored.heading, reflected(found.boulder + found.heading), atol=1e-9
    )


@given(found=rockfalls(), scale=st.floats(0.2, 5))
def test_rockfalls_of_a_crop_are_scaled_and_shifted_into_the_scene(found, scale):
    in_scene = found.in_scene(np.array([1000, 20]), scale)
    np.testing.assert_allclose(in_scene.box[:, 2], 1000 + scale * found.box[:, 2])
    np.testing.assert_allclose(in_scene.boulder[:, 1], 20 + scale * found.boulder[:, 1])
    np.testing.assert_allclose(in_scene.diameter, scale * found.diameter)


@given(found=rockfalls(), large=rockfalls(), scale=st.floats(1, 12))
def test_only_repeats_of_a_better_rockfall_are_dropped(found, large, scale):
    found = Rockfalls.concatenate([found.in_scene(np.array([90, -40])), large.enlarged(scale)])
    kept = without_repeats(Rockfalls.concatenate([found, found]))
    assert (same_rockfall(kept[:, None], kept) == np.eye(len(kept))).all()
    stands_for = same_rockfall(found[:, None], kept) & (found.score[:, None] <= kept.score)
    assert stands_for.any(axis=1).all()
