"""Reading and writing records."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from . import _core
from ._game import Game, StrPath
from ._problems import Error, OnError, report, say

Source = StrPath | bytes | Game | Iterable[StrPath] | Iterable[Game]
Names = str | Sequence[str]


class Games(Iterator[Game]):
    """The games that `load` reads, as they are asked for.

    Passed unread to `score`, `explore` and the like, they never become Python objects.
    """

    def __init__(self, inputs: _core.Inputs, errors: OnError) -> None:
        self._inputs = inputs
        self._errors: OnError = errors
        self._stream: _core.GameStream | None = None
        self._ready: deque[tuple[int, _core.Record] | _core.Problem] = deque()

    def __next__(self) -> Game:
        if self._stream is None:
            self._stream = _core.GameStream(self._inputs)
        while True:
            if not self._ready:
                self._ready.extend(self._stream.take())
            if not self._ready:
                raise StopIteration
            item = self._ready.popleft()
            if isinstance(item, tuple):
                return Game(item[1], item[0])
            report(item, self._errors)


def _add(source: Source, inputs: _core.Inputs) -> None:
    if isinstance(source, bytes):
        inputs.add_content("bytes", source, "")
        return
    records = []
    for item in [source] if isinstance(source, (str, os.PathLike, Game)) else source:
        if isinstance(item, Game):
            records.append(item._record)
        else:
            os.stat(item)  # for the usual FileNotFoundError
            inputs.add_path(item)
    if records:
        inputs.add_content("games", _core.log_of(records), "bokgi")


def inputs_of(source: Source) -> _core.Inputs:
    if isinstance(source, Games) and source._stream is None:
        return source._inputs
    inputs = _core.Inputs()
    _add(source, inputs)
    return inputs


def errors_of(source: Source) -> OnError:
    return source._errors if isinstance(source, Games) else "raise"


def _list(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _range(numbers: int | range | None) -> str:
    if isinstance(numbers, range) and numbers.step == 1:
        return f"{numbers.start}..{numbers.stop - 1}"
    return ".." if numbers is None else str(numbers)


def load(
    source: Source,
    *,
    errors: Literal["raise", "warn"] = "raise",
    format: str = "",
    encoding: str = "",
    game: str | None = None,
    rule: str | None = None,
    size: int | None = None,
    rows_from_top: bool = False,
    first_figure: str | None = None,
    index: int | range | None = None,
    player: Names = (),
    against: Names = (),
    black: str = "",
    white: str = "",
    event: str = "",
    since: object = "",
    until: object = "",
    result: Names = (),
    length: int | range | None = None,
    valid: bool | None = None,
    call: Names = (),
    opening: Names = (),
    position: str | Game | None = None,
    unique: bool = False,
    drop_starts: bool = False,
    jobs: int = 0,
) -> Games:
    """A lazy iterator over the games of files, folders, archives or bytes, in any format.

    The options read and select as those of the command line do; `index` counts from 1. A game that
    cannot be read raises RecordError, or with `errors="warn"` is skipped with a RecordWarning.
    Games are not refereed here: see `validate`. A selection that no game meets raises Error.
    """
    inputs = _core.Inputs()
    _add(source, inputs)
    inputs.set_options(
        {
            "format": format,
            "encoding": encoding,
            "game": game,
            "rule": rule,
            "size": size,
            "rows_from_top": rows_from_top,
            "first_figure": first_figure,
            "index": _range(index),
            "player": _list(player),
            "against": _list(against),
            "black": black,
            "white": white,
            "event": event,
            "since": str(since),
            "until": str(until),
            "result": _list(result),
            "length": _range(length),
            "valid": valid,
            "call": _list(call),
            "opening": _list(opening),
            "position": position._record if isinstance(position, Game) else position,
            "unique": unique,
            "drop_starts": drop_starts,
            "jobs": jobs,
        }
    )
    return Games(inputs, errors)


def parse(text: str, *, game: str | None = None) -> Game:
    """The game that a text holds: moves such as "f5 d6 c3", the notation, SGF or the like."""
    return only_game(load(text.encode(), game=game))


def only_game(source: Source) -> Game:
    if isinstance(source, Game):
        return source
    games = source if isinstance(source, Games) else load(source)
    first = next(games, None)
    if first is None or next(games, None) is not None:
        raise Error(
            say(
                "there must be just one game; load(..., index=N) picks one",
                "대국이 하나여야 합니다. load(..., index=번호)로 하나를 고르세요",
            )
        )
    return first


def save(
    games: Game | Iterable[Game], path: StrPath, *, format: str = "", encoding: str = ""
) -> int:
    """Writes games in the format that the extension names, and returns how many.

    The file appears whole or not at all. What its format cannot hold gives a RecordWarning.
    """
    file = _core.RecordFile(path, format, encoding)
    for game in [games] if isinstance(games, Game) else games:
        file.add(game._record)
    count, problems = file.finish()
    for problem in problems:
        report(problem, "raise")
    return count
