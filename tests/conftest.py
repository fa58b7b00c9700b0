import functools
import gc
import os

import pytest

import thalweg as tw

_listed = functools.cache(tw.devices)


def usable(kind):
    """The device, or a skip that says why not. THALWEG_REQUIRE lists the kinds whose absence is a failure instead."""
    if reason := _listed().missing.get(kind):
        (pytest.fail if kind in os.environ.get("THALWEG_REQUIRE", "").split(",") else pytest.skip)(
            f"no {kind}: {reason}"
        )
    return kind


@pytest.fixture(params=["opencl", "cuda"])
def gpu(request):
    return usable(request.param)


@pytest.fixture(params=["cpu", "opencl", "cuda"])
def device(request):
    return usable(request.param)


@pytest.fixture
def opencl():
    return usable("opencl")


@pytest.fixture
def cuda():
    return usable("cuda")


@pytest.fixture
def cubin():
    """NVRTC, which needs no GPU."""
    try:
        from thalweg.backends.gpu.cuda import cubin

        cubin("", "sm_80")
    except (ImportError, tw.DeviceError) as error:
        (pytest.fail if "nvrtc" in os.environ.get("THALWEG_REQUIRE", "") else pytest.skip)(f"no NVRTC: {error}")
    return cubin


@pytest.fixture
def targets():
    """The CPU and each GPU backend that works, or is required to."""
    wanted = os.environ.get("THALWEG_REQUIRE", "").split(",")
    return ("cpu", *(usable(kind) for kind in ("opencl", "cuda") if kind in wanted or kind not in _listed().missing))


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["THALWEG_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="module", autouse=True)
def short_collections():
    """A collection would otherwise walk all that earlier modules keep, which takes seconds."""
    gc.collect()
    gc.freeze()
