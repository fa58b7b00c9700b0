"""Compiled functions in other processes."""

from processes import python, script

CELL = """
SCALE = 3.0
def helper(x):
    return x * SCALE
@tw.jit
def total(x):
    return helper(x).sum()
"""


def test_a_function_from_a_notebook_runs_on_a_cluster_that_loses_a_worker(tmp_path):
    code = f"""
    if __name__ == "__main__":
        import signal, dask.array as da, distributed, joblib
        from IPython.core.interactiveshell import InteractiveShell
        notebook = InteractiveShell.instance()
        notebook.run_cell("import thalweg as tw")
        notebook.run_cell({CELL!r})
        total = notebook.user_ns["total"]
        assert joblib.Parallel(2)(joblib.delayed(total)(np.ones(n)) for n in (1, 2)) == [3, 6]
        with distributed.Client(n_workers=2, threads_per_worker=1, dashboard_address=None, host="127.0.0.1") as client:
            assert client.submit(total, np.ones(4)).result() == 12
            distributed.wait(x := da.arange(1000.0, chunks=70).persist())
            os.kill(min(client.run(os.getpid).values()), signal.SIGKILL)
            assert total(x).compute() == 3 * 999 * 500
        print("done")
    """
    assert "done" in python(script(tmp_path, code), cwd=tmp_path, IPYTHONDIR=tmp_path)


def test_multiprocessing_finds_a_function_of_the_main_script_by_name(tmp_path):
    code = """
    if __name__ == "__main__":
        import multiprocessing, pickle
        assert pickle.loads(pickle.dumps(total)) is total
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            print(*pool.map(total, [np.ones(1), np.ones(2)]))
    """
    assert python(script(tmp_path, CELL, code), cwd=tmp_path) == "3.0 6.0\n"
