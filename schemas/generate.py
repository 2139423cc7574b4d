"""Writes results.schema.json, and the lists of flags in the annotation's two schemas."""

import json
import re
from pathlib import Path

import msgspec

from tei_temporal import Results
from tei_temporal.results.flags import FLAGS

HERE = Path(__file__).parent
FLAG_LINES = {
    "annotation.rng": "<value>{flag}</value>",
    "annotation.odd": '<valItem ident="{flag}"><desc>{clause}.</desc></valItem>',
}


def generated() -> dict[Path, str]:
    """What each file should hold."""
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    schema |= msgspec.json.schema(Results)
    contents = {HERE / "results.schema.json": json.dumps(schema, indent=1) + "\n"}
    for name, line in FLAG_LINES.items():
        text = (HERE / name).read_text("utf-8")
        old = re.search(rf"(?m)^( +)<val.*({'|'.join(FLAGS)}).*\n(\1<val.*\n)*", text)
        lines = (line.format(flag=flag, clause=FLAGS[flag].clause) for flag in FLAGS)
        contents[HERE / name] = text.replace(old[0], "".join(f"{old[1]}{x}\n" for x in lines))
    return contents


if __name__ == "__main__":
    for path, content in generated().items():
        path.write_bytes(content.encode())
