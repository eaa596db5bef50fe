import pytest
from hypothesis import settings

from pipeline.inference.runtimes.loading import load_engine

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def engine():
    return load_engine(device="cpu")
