"""write_signatures.py PACKAGE: writes the built package's _signatures.py.

Each function of _jobs.py that takes `**options` gets a twin there, with a typed keyword and a line
of help for each option in the library's table. Those twins are what `import bokgi` gives.
"""

import ast
import importlib
import json
import keyword
import sys
import textwrap
from pathlib import Path
from typing import Any

Option = dict[str, Any]

HEAD = '''"""Made by write_signatures.py, from _jobs.py and the library's table of operations."""

from collections.abc import Sequence
from datetime import date as Date
from typing import Literal

from . import _jobs
from ._files import Games, Source
from ._game import Game, Picture, Step, StrPath
from ._problems import OnError
from ._reports import {results}
'''
TYPES = {
    "switch": "bool",
    "switch-or-range": "bool | range | str",
    "integer": "int",
    "real": "float",
    "text": "str",
    "date": "str | int | Date",
    "range": "int | range | str",
    "numbers": "float | Sequence[float] | str",
    "names": "Sequence[str]",
    "position": "StrPath | Game",
    "file": "StrPath",
    "output": "StrPath",
}
# Options that a function of _jobs.py takes under another name.
RENAMED = {"load": "from", "render": "output"}
JOBS: Option = {
    "keyword": "jobs", "type": "integer", "default": "0", "repeats": False, "choices": [],
    "takes_only_choices": False, "help": {"en": "Threads; by default one for each core"},
}


def name_of(option: Option) -> str:
    name: str = option["keyword"].replace("-", "_")
    return f"{name}_" if keyword.iskeyword(name) else name


def parameter_of(option: Option) -> str:
    kind, default = TYPES[option["type"]], option["default"]
    if option["takes_only_choices"] and len(option["choices"]) == 1:
        return f"{name_of(option)}: bool = False"
    if option["takes_only_choices"]:
        kind = f"Literal{option['choices']}"
    if option["repeats"]:
        kind = f"{kind} | Sequence[{kind}]"
    if not default:
        return f"{name_of(option)}: {kind} | None = None"
    value = default if option["type"] == "text" else json.loads(default)
    return f"{name_of(option)}: {kind} = {value!r}"


def help_of(option: Option) -> str:
    choices = f" ({', '.join(option['choices'])})" if len(option["choices"]) > 1 else ""
    text = f"{name_of(option)}: {option['help']['en']}{choices}"
    return textwrap.fill(text, 92, subsequent_indent="    ")


def twin_of(function: ast.FunctionDef, table: list[Option]) -> str:
    arguments = function.args
    own = [it.arg for it in arguments.args + arguments.kwonlyargs]
    # The first parameter of two jobs is `game`, and is not the option of that name.
    table = [{**it, "keyword": "game_"} if it["keyword"] == own[0] else it for it in table]
    options = [it for it in [*table, JOBS]
               if name_of(it) not in own and it["keyword"] != RENAMED.get(function.name)]
    arguments.kwarg = None
    parameters = [ast.unparse(arguments), *([] if arguments.kwonlyargs else ["*"]),
                  *map(parameter_of, options)]
    doc = "\n".join([ast.get_docstring(function) or "", "", *map(help_of, options), ""])
    passed = ", ".join(f"{name}={name}" for name in own + [name_of(it) for it in options])
    returns = ast.unparse(function.returns) if function.returns else "None"
    lines = "".join(f"    {it},\n" for it in parameters)
    return (f"\n\ndef {function.name}(\n{lines}) -> {returns}:\n"
            f"    {doc!r}\n    return _jobs.{function.name}({passed})\n")


def main(package: Path) -> None:
    sys.path.insert(0, str(package))
    core = importlib.import_module("_core")
    tables = {it["name"]: it["options"] for it in json.loads(core.operations())}
    tables["load"] = json.loads(core.input_options())
    source = ast.parse((package / "_jobs.py").read_text(encoding="utf-8")).body
    functions = {it.name: it for it in source if isinstance(it, ast.FunctionDef)}
    results = [name.name for it in source
               if isinstance(it, ast.ImportFrom) and it.module == "_reports" for name in it.names]
    twins = [twin_of(functions[name], table) for name, table in tables.items()]
    text = HEAD.format(results=", ".join(results)) + "".join(twins)
    (package / "_signatures.py").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
