import functools
import signal
import sys
from pathlib import Path
from unittest import mock

import numpy as np
import pexpect
import pytest
from processes import environment, script

import thalweg as tw
from thalweg.schedule import pipeline


def test_disabled_functions_and_kernels_are_plain_python(monkeypatch):
    monkeypatch.setenv("THALWEG_DISABLE", "1")
    names = []

    @tw.jit
    def function(x):
        names.append(sys._getframe().f_code.co_name)
        body[2](x)

    @tw.kernel
    def body(x):
        names.append(sys._getframe().f_code.co_name)

    function(np.ones(2))
    assert names == ["function", "body", "body"]


def test_an_internal_error_writes_the_graph_and_the_pass(tmp_path):
    with (
        mock.patch.object(pipeline, "split_complex", side_effect=KeyError("oops")),
        mock.patch("tempfile.tempdir", str(tmp_path)),
    ):
        with pytest.raises(tw.InternalError, match="'split complex numbers'") as caught:
            tw.jit(lambda heights: heights + 41, strict=True)(np.ones(3))
    (report,) = Path(tmp_path).glob("thalweg-error-*")
    assert str(report) in str(caught.value)
    for text in "KeyError: 'oops'", "array heights: float64[3]", "as JSON":
        assert text in report.read_text()


def _time_is_up(number, frame):
    raise TimeoutError("too slow")


def _once(text, number, *_):
    signal.signal(number, signal.SIG_DFL)
    raise TimeoutError(text)


@pytest.mark.parametrize("handler", [_time_is_up, functools.partial(_once, "too slow")])
def test_an_exception_from_a_signal_handler_is_no_internal_error(handler, monkeypatch):
    monkeypatch.setenv("THALWEG_CACHE_BYTES", "0")
    function, before = tw.jit(lambda heights: heights + 42), signal.signal(signal.SIGINT, handler)
    try:
        with mock.patch.object(pipeline, "split_complex", lambda _: signal.raise_signal(signal.SIGINT)):
            with pytest.raises(TimeoutError, match="too slow"):
                function(np.ones(3))
    finally:
        signal.signal(signal.SIGINT, before)
    assert function(np.ones(3)).tolist() == [43] * 3


def test_a_long_compile_shows_progress_on_a_terminal(tmp_path):
    code = """
    from thalweg.driver import status
    from thalweg.schedule import pipeline
    status._PATIENCE_SECONDS, split = 0, pipeline.split_complex
    pipeline.split_complex = lambda program: (input(), split(program))[1]
    @tw.jit
    def slow(x):
        return x + 1
    print("answer", slow(1.0))
    """
    child = pexpect.spawn(sys.executable, [str(script(tmp_path, code))], env=environment(), timeout=120)
    child.expect("compiling slow: split complex numbers")
    child.sendline()
    child.expect_exact("\r\x1b[Kanswer 2.0")
