"""Joins JavaScript modules into one script, so that the page needs no bundler.

A browser loads modules only from URLs. Inside one file those would be `data:` or `blob:` URLs, and
a Content-Security-Policy that allows either allows any script. One script is allowed by its hash.

Each module becomes a function that returns its exports. That means the same as the module only for
the forms below, each at the start of a line, so any other import or export is refused:

    import { a, b } from "./other.js";
    export function name
    export const name
"""

import re
from collections.abc import Callable

_IMPORT = re.compile(r'^import \{([\w\s,]*)\} from "\./(\w+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:function|const) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^\s*(?:import|export)\b.*|\bimport\s*\(.*", re.MULTILINE)
# Either would change where the HTML parser ends the script element.
_MARKUP = re.compile(r"</script|<!--", re.IGNORECASE)


def link(entry: str, read: Callable[[str], str]) -> str:
    """The module `entry` and all that it imports, each once and in the order a browser runs them.

    `read` gives the source of a file such as `main.js`; `entry` is a name such as `main`.
    Raises ValueError for a module that would not work as it does in a browser.
    """
    exports: dict[str, list[str]] = {}
    functions: list[str] = []

    def add(module: str, importers: tuple[str, ...]) -> None:
        if module in importers:
            raise ValueError(f"circular import: {' -> '.join((*importers, module))}")
        if module in exports:
            return
        source = read(f"{module}.js")
        for listed, other in _IMPORT.findall(source):
            add(other, (*importers, module))
            for name in filter(None, map(str.strip, listed.split(","))):
                if name not in exports[other]:
                    raise ValueError(f"{module}.js imports `{name}`, not exported by {other}.js")
        exports[module] = _EXPORT.findall(source)
        functions.append(_as_function(module, source, exports[module]))

    add(entry, ())
    # Modules are strict, and the block keeps their names out of the global scope.
    return '"use strict";\n{\n' + "\n".join(functions) + "}\n"


def _as_function(module: str, source: str, exports: list[str]) -> str:
    # Imports hold from a module's first line, wherever they are written.
    imports = "".join(
        f"const {{{listed}}} = ${other};\n" for listed, other in _IMPORT.findall(source)
    )
    body = _EXPORT.sub("", _IMPORT.sub("", source))
    if match := _OTHER_FORM.search(body) or _MARKUP.search(body):
        raise ValueError(f"{module}.js: cannot link `{match[0].strip()}`")
    returned = ", ".join(exports)
    return f"const ${module} = (() => {{\n{imports}{body}\nreturn {{ {returned} }};\n}})();\n"
