"""Recipes for five published collections. `benchmarks/recipes.py` measures their figures."""

import json
import re
from pathlib import Path

from tei_temporal.recipes import Recipe, hookimpl

# The marks of the printed edition's pages and footnotes, which would date a charter by its volume.
_EDITORIAL = re.compile(r"\[\[[^][]*\]\]|\[\^[^][]*\]")


class _Norvegicum(Recipe):
    """Its records also hold summaries, and some charters stand in it once for each summary."""

    def source(self, folder: Path, scratch: Path) -> Path:
        """A table of the charters that have a text, each once."""
        rows = {}
        for file in sorted(folder.rglob("*.json")):
            for record in json.loads(file.read_bytes()):
                if isinstance(record, dict) and record.get("DN_REF", "NA") != "NA":
                    rows[record["DN_REF"]] = {
                        "id": record["DN_REF"],
                        "not_before": record["date_start"][:4],
                        "not_after": record["date_end"][:4],
                        "place": record["Normalized_name"],
                        "text": _EDITORIAL.sub("", record["brevtekst"]),
                    }
        (table := scratch / "charters.json").write_text(json.dumps([*rows.values()]))
        return table


def _github(repository: str, commit: str) -> str:
    return f"https://github.com/{repository}/archive/{commit}.zip"


@hookimpl
def tei_temporal_recipes() -> list[Recipe]:
    """Announces them."""
    return [
        _Norvegicum(
            name="norvegicum",
            title="Diplomatarium Norvegicum",
            language="Old Norse, Danish, Latin, Low German",
            kind="charters",
            credit="by way of Moryzont/SuperDiplomatarium",
            licence="none stated",
            url=_github("Moryzont/SuperDiplomatarium", "77a6f97d52eae6d3802cc9c29cb6a9d53b14cae8"),
            megabytes=45,
            folder="data/chunks",
            suffix=".json",
            checksum="86a340fa3678eaa9b32c5fa45c2f9e7472d8b55dd57b923b1ce08d11706c3295",
            settings={"level": "diplomatic"},
            years=(1053, 1727),
            texts=17_888,
            error=9.9,
        ),
        Recipe(
            name="edh",
            title="Epigraphic Database Heidelberg",
            language="Latin, Greek",
            kind="inscriptions",
            credit="Heidelberg Academy of Sciences and Humanities",
            licence="CC BY-SA 4.0",
            url=_github(
                "epigraphic-database-heidelberg/data", "45f166654ab4551a1954617a0df8e56fa7724ccb"
            ),
            megabytes=300,
            folder="inscriptions",
            suffix=".xml",
            checksum="4f172ed33e541c6710d78d252552655b1d5752b77b4e2eb0cd8a587261544705",
            settings={"level": "diplomatic", "lone_bound": "year", "min_length": 25},
            years=(-530, 950),
            texts=40_309,
            error=43.0,
        ),
        Recipe(
            name="koenigsfelden",
            title="Charters of Königsfelden",
            language="German, Latin",
            kind="charters",
            credit="ed. Simon Teuscher, Staatsarchiv Aargau",
            licence="CC BY 4.0 or CC BY-NC-SA, by the edition's site",
            url=_github(
                "Staatsarchiv-Aargau/koenigsfelden-data", "08236bfebfa87047e44e95d9161f6cff7410eecc"
            ),
            megabytes=25,
            folder="data/docs",
            suffix=".xml",
            checksum="d1ab64018b6a8f2b239ea4f562e265c9e3987a5d37ec56be47f03f7e0973eed6",
            # Later archivists' notes often give the year.
            settings={"level": "all", "drop": ["//p[starts-with(@rend,'dorsual')]"]},
            years=(1270, 1659),
            texts=1_107,
            error=8.2,
        ),
        Recipe(
            name="schnitzler",
            title="Arthur Schnitzler's correspondence",
            language="German",
            kind="letters",
            credit="ed. Martin Anton Müller, Gerd-Hermann Susen, Laura Untner and Selma Jahnke",
            licence="CC BY 4.0",
            url=_github(
                "arthur-schnitzler/schnitzler-briefe-data",
                "c7778bd07056b0d1a8d0fc17ec9dded9106a3cab",
            ),
            megabytes=50,
            folder="data/editions",
            suffix=".xml",
            checksum="8232e71bc3c19b020ac8e946ed5b3f7cd90bacd6bc470af28d76fa460d4e5f6c",
            # A letter that needs dating has no dateline, and seldom its envelope.
            settings={"level": "diplomatic", "drop": ["//dateline", "//address"]},
            years=(1885, 1931),
            texts=4_103,
            error=3.6,
        ),
        Recipe(
            name="darwin",
            title="Charles Darwin's correspondence",
            language="English",
            kind="letters",
            credit="Darwin Correspondence Project, University of Cambridge",
            licence="CC BY-NC 4.0",
            url=_github(
                "cambridge-collection/darwin-correspondence-data",
                "d7b81f7f4d137eaad330602d071b8f080cf9ba62",
            ),
            megabytes=170,
            folder="xml/letters",
            suffix=".xml",
            checksum="3b52913d48304a033374ab75cbe93438449bcbab55d6fe6a99d7a480e613fb1a",
            settings={"level": "diplomatic"},
            years=(1809, 1882),
            texts=15_179,
            error=3.4,
        ),
    ]
