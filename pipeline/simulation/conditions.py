"""The ranges that a rendering draws from."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Conditions:
    """What a rendering may show. The defaults span all that the shipped model is meant for."""

    diameter_px: tuple[float, float] = (2.0, 60.0)
    incidence_deg: tuple[float, float] = (8.0, 84.0)
    rockfalls_per_mpx: tuple[float, float] = (8.0, 70.0)
    track_strength: tuple[float, float] = (1.4, 7.5)  # against the texture of the ground
    track_length_px: tuple[float, float] = (35.0, 600.0)
    clutter: float = 1.0  # scales the share of tiles with each landform and sensor fault
    stray_tracks: float = 1.0  # scales the number of tracks that end in no boulder
    wind_tails: float = 0.1  # share of tiles where sand or dust trails behind each rock
    mosaics: float = 0.1  # share of tiles with a seam to another image
    gaps: float = 0.25  # share of tiles with an edge of nodata
    histories: bool = False  # see `pipeline.simulation.histories`


CLEAR = Conditions(
    diameter_px=(6.0, 16.0),
    incidence_deg=(45.0, 70.0),
    rockfalls_per_mpx=(12.0, 20.0),
    track_strength=(4.5, 7.5),
    track_length_px=(80.0, 400.0),
    clutter=0.0,
    gaps=0.0,
)
"""Fresh tracks on plain slopes under a good sun: for the demo and for tests."""
