"""Zips the Oxygen add-on: python plugins/oxygen/build.py [FOLDER]"""

import shutil
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent

if __name__ == "__main__":
    out = Path(sys.argv[1]) if sys.argv[1:] else HERE / "dist"
    shutil.make_archive(str(out / "tei-temporal-oxygen"), "zip", HERE, "tei-temporal")
    descriptor = Path(shutil.copy(HERE / "addon.xml", out))
    print(f"In Oxygen, install the add-on from {descriptor.resolve().as_uri()}")
