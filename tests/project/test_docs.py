import re

import pytest
from support import EXAMPLE, ROOT, write

from tei_temporal.cli.commands import cli
from tei_temporal.config import load_settings
from tei_temporal.settings import DECLARATIONS, Settings

MANUAL = (ROOT / "docs/settings.md").read_text("utf-8")
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_every_command_is_documented():
    assert [name for name in cli.commands if not re.search(f"`{name}[ `]", MANUAL)] == []


@pytest.mark.parametrize("setting", DECLARATIONS.values(), ids=DECLARATIONS)
def test_every_setting_has_a_row_with_its_option_and_default(setting):
    option, default = re.search(rf"(?m)^\| `{setting.name}` \|(.*?)\|(.*?)\|", MANUAL).groups()
    assert setting.about.option.partition(" ")[0] in option
    if isinstance(setting.default, int | str):
        assert default.strip(" `") == str(setting.default).lower()


def test_the_recipes_are_valid(tmp_path):
    recipes = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
    assert len(recipes) == 5
    for recipe in recipes:
        assert (
            load_settings(EXAMPLE, {"config": write(tmp_path / "recipe.toml", recipe)})
            != Settings()
        )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_options_exist(page):
    text = page.read_text("utf-8")
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-").lower() for h in headings]
    flags = {
        flag
        for command in (cli, *cli.commands.values())
        for parameter in command.params
        for flag in (*parameter.opts, *parameter.secondary_opts)
    }
    assert set(re.findall(r"(?:`|tei-temporal [^`\n]*? )(--[a-z-]+)", text)) <= flags | {"--help"}
