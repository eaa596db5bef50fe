import pytest
from hypothesis import settings

import models  # noqa: F401  # keeps ultralytics and OpenVINO offline in every test
from pipeline.inference.engine import load_engine

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def engine():
    return load_engine(device="cpu")
