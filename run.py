"""Sets up .venv and does a job in it. It needs only Python 3.11 or later.

python run.py example    analyse the example edition into results/
python run.py test       run ruff, mypy and pytest; further arguments go to pytest

Where npm is installed, pytest also checks the format, lint and types of the report's script.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TESTED_TORCH = "torch==2.13.0"


def module(*arguments: str) -> None:
    if status := subprocess.call([PYTHON, "-m", *arguments], cwd=ROOT):
        sys.exit(status)


def prefer(requirement: str) -> None:
    """Install it if this platform has a wheel of it; else the project's own range decides."""
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--only-binary", ":all:", requirement]
    subprocess.call(pip, stderr=subprocess.DEVNULL)


def install(*requirements: str) -> None:
    module("pip", "install", "--quiet", *requirements)


def main(job: str = "", *rest: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("tei-temporal needs Python 3.11 or later.")
    if job in ("example", "test") and not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    if job == "example":
        install("--editable", ".")
        module("tei_temporal", "analyse", "examples/edition", "--out", "results", *rest)
    elif job == "test":
        prefer(TESTED_TORCH)
        install("--editable", ".[test,lstm,dask]", "--editable", "plugins/kneser-ney")
        module("ruff", "check", ".")
        module("ruff", "format", "--check", ".")
        module("mypy")
        module("pytest", "--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder", *rest)
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main(*sys.argv[1:])
