import random
import secrets

import pytest


@pytest.fixture(autouse=True)
def repeatable_secrets(monkeypatch):
    """The same shuffles in every run."""
    source = random.Random(1)
    monkeypatch.setattr(secrets, "token_hex", lambda size: source.randbytes(size).hex())
