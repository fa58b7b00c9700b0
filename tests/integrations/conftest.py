import importlib.util
import os

import pytest


def pytest_ignore_collect(collection_path):
    """A library that is not installed skips its tests, unless THALWEG_REQUIRE names it."""
    library = collection_path.stem.split("_")[1] if collection_path.name.startswith("test_") else None
    is_required = library in os.environ.get("THALWEG_REQUIRE", "").split(",")
    return True if library and not is_required and not importlib.util.find_spec(library) else None


@pytest.fixture(autouse=True)
def fresh_torch(request):
    if torch := getattr(request.module, "torch", None):
        torch._dynamo.reset()
        torch.manual_seed(0)
