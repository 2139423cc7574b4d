"""Installed outside the checkout, with no torch: from a wheel, and from a git URL."""

import shutil
import subprocess
import sys
import venv

import pytest
from support import EXAMPLE, ROOT, program


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_clean_environment(tmp_path):
    def call(*arguments, status=0):
        done = subprocess.run(arguments, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr

    program("git")
    venv.create(tmp_path / "venv", with_pip=True)
    scripts = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    install = (scripts / "python", "-m", "pip", "install", "--quiet", "--no-compile")
    analyse = (
        scripts / "tei-temporal",
        "analyse",
        shutil.copytree(EXAMPLE, tmp_path / "e"),
        "--out",
        "r",
    )
    call(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT)
    call(*install, *tmp_path.glob("*.whl"), ROOT / "plugins/kneser-ney")
    assert "expect an error" in call(*analyse, "--backend", "kneser-ney")
    advice = '" -m pip install "tei-temporal[lstm]"'
    assert advice in call(scripts / "tei-temporal", "backends")
    assert advice in call(*analyse, "--backend", "lstm", status=1)
    call(*install, "--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}")
    assert "expect an error" in call(*analyse)
