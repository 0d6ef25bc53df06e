import pytest

from tests.execution.api import Api


@pytest.fixture
def api():
    with Api() as server:
        yield server


@pytest.fixture
def other():
    with Api() as server:
        yield server
