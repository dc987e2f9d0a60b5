import gc

import pytest

gc.set_threshold(50_000)  # imports and the stand-in pages make many objects, and few are garbage


def pytest_collection_finish():
    """Or each search for garbage would look at every module too."""
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Building the site takes the npm packages."""
    for item in items:
        if "site" in item.fixturenames:
            item.add_marker("slow")
