import pytest

from gin.engine.errors import Malformed, NewerVersion
from gin.store.declarations import Format

MIGRATIONS = {1: lambda data: {"names": [data["name"]]}, 2: lambda data: data | {"age": 0}}
PEOPLE = Format("people", dict, dict, version=3, migrations=MIGRATIONS)


@pytest.mark.parametrize(
    "text",
    [
        '{"format": "people", "version": 1, "name": "Ann"}',
        '{"format": "people", "version": 2.0, "names": ["Ann"]}',
        PEOPLE.dump({"names": ["Ann"], "age": 0}),
    ],
)
def test_each_version_is_brought_up_to_date(text):
    assert PEOPLE.load(text) == {"names": ["Ann"], "age": 0}


def test_another_format_or_a_later_version_is_refused():
    with pytest.raises(NewerVersion):
        PEOPLE.load('{"format": "people", "version": 4}')
    with pytest.raises(Malformed, match="people"):
        PEOPLE.load('{"format": "pets", "version": 1}')
