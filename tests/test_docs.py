import re

from support import EXAMPLE, ROOT, write

from tei_temporal.cli.commands import cli
from tei_temporal.config import load_settings
from tei_temporal.settings import Settings

MANUAL = (ROOT / "docs/settings.md").read_text("utf-8")


def test_every_command_and_setting_is_documented():
    assert [
        name
        for name in (*cli.commands, *Settings.__struct_fields__)
        if not re.search(f"`{name}[ `]", MANUAL)
    ] == []


def test_the_recipes_are_valid(tmp_path):
    recipes = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
    assert len(recipes) == 5
    for recipe in recipes:
        assert (
            load_settings(EXAMPLE, {"config": write(tmp_path / "recipe.toml", recipe)})
            != Settings()
        )
