import json

import pytest


@pytest.fixture
def saved(tmp_path):
    """Writes text, bytes or data to a file, and returns its path."""

    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return save
