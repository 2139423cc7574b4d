"""The reader beside lxml merely parsing the same files, on one core and with no cache."""

from functools import partial
from pathlib import Path

from lxml import etree
from measure import EDITIONS, seconds

import tei_temporal as tt


def parse_all(folder: Path) -> None:
    for path in folder.glob("*.xml"):
        etree.parse(path)


if __name__ == "__main__":
    for name, (folder, options) in EDITIONS.items():
        ours = seconds(partial(tt.read, folder, jobs=1, cache=False, **options), 5)
        theirs = seconds(partial(parse_all, folder), 5)
        print(f"{name}: {ours:.2f} s; lxml: {theirs:.2f} s; {ours / theirs:.1f} times as long")
