import pytest

from tabletop.rules import commands as c
from tabletop.session.session import Session


@pytest.fixture
def session():
    return Session.begin(c.New("crisis", ("Mara", "Tomás"), title="The Isle"))


@pytest.fixture
def path(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick" / "night.json"
