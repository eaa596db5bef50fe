import shutil

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from pipeline.inference.runtimes.loading import load_engine
from tests.browsing import LAPTOP, write_inventory

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def engine():
    return load_engine(device="cpu")


@pytest.fixture(scope="module")
def chromium():
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("no Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(chromium):
    """A tab in a fresh profile. An error in a script fails the test."""
    context, errors = chromium.new_context(viewport=LAPTOP), []
    context.on("weberror", lambda error: errors.append(error.error))
    yield context.new_page()
    context.close()
    assert not errors


@pytest.fixture(scope="session")
def _inventory(tmp_path_factory):
    return write_inventory(tmp_path_factory.mktemp("inventory"))


@pytest.fixture
def inventory(_inventory, tmp_path):
    return shutil.copytree(_inventory.parent, tmp_path / "survey") / _inventory.name
