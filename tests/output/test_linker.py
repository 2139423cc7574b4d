import re

import pytest
from support import ROOT

from tei_temporal.output.linker import link


def linked(**modules):
    return link("main", lambda name: modules[name.removesuffix(".js")])


def test_modules_run_once_in_order_and_keep_their_names(browser):
    script = linked(
        log="export const log = [];",
        first='import { log } from "./log.js";\nconst own = "first";\nlog.push(own);\n'
        "export function whose() { return own; }",
        main='const own = "main";\nlog.push(own, whose());\n'
        'import {\n  whose,\n} from "./first.js";\nimport { log } from "./log.js";\n'
        "document.title = log.join(); // no line break follows",
    )
    page = browser.new_page()
    page.set_content(f"<script>{script}</script>")
    assert page.title() == "first,main,first"
    assert page.evaluate("[typeof own, typeof log, typeof $log]") == ["undefined"] * 3
    page.close()


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ('import { hidden } from "./other.js";', "`hidden`, not exported by other.js"),
        ('import { shown as seen } from "./other.js";', "`shown as seen`, not exported"),
        ('import { a } from "./main.js";', "circular import: main -> main"),
        ('import * as other from "./other.js";', "cannot link `import * as other"),
        ('import { a } from "a-package";', "cannot link `import { a }"),
        ('const later = import("./other.js");', "cannot link `import("),
        ("export default 1;", "cannot link `export default"),
        ("export let changing = 1;", "cannot link `export let"),
        ('const end = "</SCRIPT>";', "cannot link `</SCRIPT`"),
        ('const comment = "<!--";', "cannot link `<!--`"),
    ],
)
def test_what_would_not_work_is_refused(source, complaint):
    with pytest.raises(ValueError, match=re.escape(complaint)):
        linked(main=source, other="const hidden = 1;\nexport const shown = 2;")


def test_every_module_of_the_report_is_used():
    assets = ROOT / "tei_temporal/output/assets"
    unread = {path.name for path in assets.glob("*.js")}

    def read(name):
        unread.remove(name)
        return (assets / name).read_text(encoding="utf-8")

    link("main", read)
    assert not unread
