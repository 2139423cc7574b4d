"""Writes results.schema.json from the classes in tei_temporal/results.py."""

import json
from pathlib import Path

import msgspec

from tei_temporal import Results

SCHEMA = {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(Results)}

if __name__ == "__main__":
    path = Path(__file__).with_name("results.schema.json")
    path.write_bytes(json.dumps(SCHEMA, indent=1).encode() + b"\n")
