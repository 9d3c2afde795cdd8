"""Reading and writing records."""

import io
import operator
import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, Any, Literal

from . import _core
from ._game import Game, StrPath, require_game
from ._problems import Error, OnError, RecordError, problems_from, report, say

Source = StrPath | bytes | IO[str] | IO[bytes] | Game | Iterable[StrPath] | Iterable[Game]
Names = str | Sequence[str]


def require_process(started_in: int) -> None:
    if os.getpid() != started_in:
        raise Error(
            say(
                "a reading cannot go on after a fork; start it in each process",
                "읽던 것을 fork한 뒤에 이어 읽을 수는 없습니다. 프로세스마다 따로 시작하세요",
            )
        )


class Games(Iterator[Game]):
    """The games that `load` reads, as they are asked for.

    Passed unread to `score`, `explore` and the like, they never become Python objects.
    """

    def __init__(self, inputs: _core.Inputs, errors: OnError) -> None:
        self._inputs = inputs
        self._errors: OnError = errors
        self._stream: _core.GameStream | None = None
        self._process = 0
        self._ready: deque[tuple[int, _core.Record] | _core.Problem] = deque()

    def __next__(self) -> Game:
        if self._stream is None:
            self._stream = _core.GameStream(self._inputs)
            self._process = os.getpid()
        while True:
            if not self._ready:
                require_process(self._process)
                self._ready.extend(self._stream.take())
            if not self._ready:
                raise StopIteration
            item = self._ready.popleft()
            if isinstance(item, tuple):
                return Game(item[1], item[0])
            report(item, self._errors)


def existing(path: StrPath) -> str:
    """Raises the usual FileNotFoundError, or TypeError for what is no path."""
    os.stat(os.fspath(path))
    return os.fspath(path)


def _add(source: Source, inputs: _core.Inputs) -> None:
    given: Any = source
    content = given.read() if isinstance(given, io.IOBase) else given
    if isinstance(content, (bytes, bytearray)) or content is not given:
        data = content.encode() if isinstance(content, str) else bytes(content)
        inputs.add_content(str(getattr(given, "name", "bytes")), data, "")
        return
    items = [given] if isinstance(given, (str, os.PathLike, Game)) else given
    records = []
    for item in items:
        if isinstance(item, Game):
            records.append(item._record)
        else:
            inputs.add_path(existing(item))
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


def position_of(position: StrPath | Game) -> _core.Record | str:
    return position._record if isinstance(position, Game) else os.fspath(position)


def list_of(names: Names | None) -> list[str]:
    return [names] if isinstance(names, str) else [str(name) for name in names or ()]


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
    position: StrPath | Game | None = None,
    unique: bool = False,
    drop_starts: bool = False,
    jobs: int = 0,
) -> Games:
    """A lazy iterator over the games of files, folders, archives, open files or bytes.

    The options read and select as those of the command line do; `index` counts from 1. A game that
    cannot be read whole raises RecordError. With `errors="warn"` it gives a RecordWarning, and
    whatever could be read of it is kept.
    Games are not refereed here: see `validate`. A selection that no game meets raises Error.
    """
    if errors not in ("raise", "warn"):
        raise Error(say("errors is 'raise' or 'warn'", "errors는 'raise' 또는 'warn'입니다"))
    inputs = _core.Inputs()
    _add(source, inputs)
    inputs.set_options(
        {
            "format": str(format or ""),
            "encoding": str(encoding or ""),
            "game": game,
            "rule": rule,
            "size": None if size is None else operator.index(size),
            "rows_from_top": rows_from_top,
            "first_figure": first_figure,
            "index": _range(index),
            "player": list_of(player),
            "against": list_of(against),
            "black": str(black or ""),
            "white": str(white or ""),
            "event": str(event or ""),
            "since": str(since or ""),
            "until": str(until or ""),
            "result": list_of(result),
            "length": _range(length),
            "valid": valid,
            "call": list_of(call),
            "opening": list_of(opening),
            "position": None if position is None else position_of(position),
            "unique": unique,
            "drop_starts": drop_starts,
            "jobs": max(0, operator.index(jobs)),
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
    games: Game | Iterable[Game],
    path: StrPath,
    *,
    format: str = "",
    encoding: str = "",
    force: bool = False,
) -> int:
    """Writes games in the format that the extension names, and returns how many.

    The file appears whole or not at all. What its format cannot hold gives a RecordWarning,
    or a RecordError if it can hold none of the games.
    Recorded games, a guide or a tournament's results are replaced only with `force`.
    """
    os.stat(os.path.dirname(os.fspath(path)) or ".")  # for the usual FileNotFoundError
    file = _core.RecordFile(path, format, encoding, force)
    for game in [games] if isinstance(games, Game) else games:
        require_game(game)
        file.add(game._record)
    count, problems = file.finish()
    if count == 0 and problems:
        raise RecordError(problems_from(problems)[0])
    for problem in problems:
        report(problem, "raise")
    return count
