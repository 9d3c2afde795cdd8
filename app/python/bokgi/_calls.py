"""From Python's values to the library's options, and from its results back."""

import json
import operator
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from . import _core
from ._files import Games, Source, errors_of, existing, inputs_of
from ._game import Game
from ._problems import Error, Problem, problems_from, report, say

Option = dict[str, Any]


@cache
def _options_by_keyword() -> dict[str, dict[str, Option]]:
    tables = {it["name"]: it["options"] for it in json.loads(_core.operations())}
    tables["load"] = json.loads(_core.input_options())
    return {
        name: {it["keyword"].replace("-", "_"): it for it in options}
        for name, options in tables.items()
    }


def _is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes))


def _text_of(value: Any, option: Option) -> str:
    """As it would be typed on the command line."""
    kind = option["type"]
    if option["takes_only_choices"] and len(option["choices"]) == 1:
        return str(option["choices"][0]) if value else ""
    if kind == "switch" or (kind == "switch-or-range" and isinstance(value, bool)):
        return "true" if value else "false"
    if kind == "integer" and not isinstance(value, str):
        return str(operator.index(value))
    if kind == "names" and _is_list(value):
        return ",".join(value) or "none"
    if kind == "numbers" and _is_list(value):
        return ",".join(map(str, value))
    if isinstance(value, range) and value.step == 1:
        return f"{value.start}..{value.stop - 1}"
    if kind == "file":
        return existing(value)
    is_path = kind in ("output", "position") and not isinstance(value, Game)
    return os.fsdecode(value) if is_path else str(value)


def settings_of(name: str, given: Mapping[str, Any]) -> list[tuple[str, bytes]]:
    """A default is left out, so that it does not undo what was given to `load`."""
    settings = []
    for keyword, value in given.items():
        option = _options_by_keyword()[name][keyword.rstrip("_")]
        if option["repeats"] and _is_list(value):
            settings += [(option["name"], _text_of(it, option)) for it in value]
        elif value is not None and (text := _text_of(value, option)) not in ("", option["default"]):
            settings.append((option["name"], text))
    return [(key, text.encode(errors="surrogateescape")) for key, text in settings]


def _require_given_once(name: str, given: Mapping[str, Any], source: Games) -> None:
    """A second `player` or `index` would widen what `load` selected, or take its place."""
    tables = _options_by_keyword()
    for option, _ in settings_of(name, given):
        keyword = option.replace("-", "_")
        if option in source._options and tables[name].get(keyword) == tables["load"].get(keyword):
            raise Error(
                say(f"{keyword} was given to load already", f"{keyword}: load에 이미 준 옵션입니다")
            )


def take_jobs(options: dict[str, Any]) -> int:
    return max(0, operator.index(options.pop("jobs", 0)))


@dataclass(frozen=True)
class Answer:
    """A job's result in each form that was asked for, and the problems that are a part of it."""

    forms: dict[str, bytes]
    problems: list[Problem]

    def text(self, form: str) -> str:
        return self.forms[form].decode(errors="replace")

    def rows(self, form: str = "json") -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.text(form).split("\n") if line]


def run(
    name: str,
    source: Source,
    options: Mapping[str, Any],
    forms: Iterable[str],
    on_problem: Callable[[_core.Problem], None] | None = None,
) -> Answer:
    """By default an error in a record raises at once, and then no file is written."""
    given = dict(options)
    jobs = take_jobs(given)
    if isinstance(source, Games) and source._stream is None:
        _require_given_once(name, given, source)
    results, counted = _core.run(
        name,
        inputs_of(source),
        settings_of(name, given),
        [*forms, "data"],
        jobs,
        on_problem or (lambda problem: report(problem, errors_of(source))),
    )
    return Answer(results, problems_from(counted))
