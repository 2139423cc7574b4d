"""The reader beside lxml merely parsing the same files, and `inspect` and `init` beside the reader.

All run on one core and with no cache. Name folders of TEI to time those instead of the corpora.
"""

import sys
from functools import partial
from pathlib import Path

from lxml import etree
from measure import EDITIONS, seconds

import tei_temporal as tt


def parse_all(folder: Path) -> None:
    for path in folder.rglob("*.xml"):
        etree.parse(path, etree.XMLParser(collect_ids=False))


if __name__ == "__main__":
    named = {name: (Path(name), {}) for name in sys.argv[1:]}
    for name, (folder, options) in (named or EDITIONS).items():
        read, inspect, init = (
            seconds(partial(job, folder, jobs=1, cache=False, **options), 5)
            for job in (tt.read, tt.inspect, tt.init)
        )
        parse = seconds(partial(parse_all, folder), 5)
        print(
            f"{name}: {read:.2f} s; lxml: {parse:.2f} s; {read / parse:.1f} times as long. "
            f"inspect takes {inspect / read:.1f} readings, and init {init / read:.1f}."
        )
