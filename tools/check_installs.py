"""Install thalweg into empty environments, and run the README's example in each with no compiler on the path.

The `git+file://` install takes the last commit. Name other interpreters to try them too.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[0]
# The page is a data file, which a wheel could lack.
AFTERWARDS = """
softmax.graph(x).save("softmax.html")
import llvmlite, platform
print("Python", platform.python_version(), "NumPy", np.__version__, "llvmlite", llvmlite.__version__)
"""
WITH_NUMBA = "import numba\nassert numba.njit(lambda n: n + 1)(1) == 2\n"
WITHOUT_EXTRAS = """
def needs(extra, action):
    try:
        action()
    except (ImportError, tw.DeviceError) as error:
        assert f"pip install 'thalweg[{extra}]'" in str(error), error
    else:
        raise AssertionError(f"{extra} was not missed")

needs("cuda", lambda: tw.tensor(x, "cuda"))
needs("opencl", lambda: tw.tensor(x, "opencl"))
needs("quant", lambda: __import__("thalweg.quant").quant.save("weights", {}))
needs("torch", lambda: __import__("thalweg.integrations.torch"))
needs("dask", lambda: __import__("thalweg.integrations.dask"))
"""


def check(title: str, python: str, requirements: list[str], program: str = EXAMPLE) -> None:
    with tempfile.TemporaryDirectory() as name:
        scripts = (folder := Path(name)) / "env" / "bin"
        subprocess.run([python, "-m", "venv", scripts.parent], check=True)
        inherited = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        # pip needs git, but may build nothing except thalweg itself.
        pip = [scripts / "pip", "install", "-q", "--only-binary", ":all:", "--no-binary", "thalweg", *requirements]
        subprocess.run(pip, check=True, cwd=folder, env=inherited)
        (folder / "example.py").write_text(program + AFTERWARDS)
        bare = {"PATH": str(scripts), "HOME": name}
        subprocess.run(["thalweg", "info"], cwd=folder, env=bare, check=True, stdout=subprocess.DEVNULL)
        printed = subprocess.check_output(["python", "example.py"], cwd=folder, env=bare, text=True)
        assert "vectorised" in printed, printed
        print(f"{title}: {printed.splitlines()[-1]}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="*")
    pythons = parser.parse_args().pythons
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT], check=True)
        (wheel,) = map(str, Path(folder).glob("*.whl"))
        check("wheel", sys.executable, [wheel], EXAMPLE + WITHOUT_EXTRAS)
        check("git", sys.executable, [f"git+{ROOT.as_uri()}"])
        check("oldest dependencies", sys.executable, [wheel, *(need.replace(">=", "==") for need in declared)])
        check("beside Numba", sys.executable, [wheel, "numba"], WITH_NUMBA + EXAMPLE + WITH_NUMBA)
        for python in pythons:
            check(python, python, [wheel])


if __name__ == "__main__":
    main()
