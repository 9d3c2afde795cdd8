"""The calls that read all of an input. Their rows are the command line's JSON, as plain dicts."""

import csv
import html
import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from . import _core
from ._files import Source, errors_of, existing, inputs_of, list_of, only_game, position_of
from ._game import Game, StrPath
from ._problems import Problem, problems_from, report

Row = dict[str, Any]


class _Report:
    """`str` gives what the command line prints, and a notebook shows tables."""

    def __init__(self, forms: list[str]) -> None:
        self._objects: list[Row] = [json.loads(line) for line in forms[0].split("\n") if line]
        self._text = forms[1]
        self._html = forms[2]

    def __repr__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        return self._html


def _report_all(problems: list[_core.Problem], source: Source) -> None:
    for problem in problems:
        report(problem, errors_of(source))


@dataclass(frozen=True)
class Validation:
    """How many games and moves there were, and each problem. It is true if none is an error."""

    games: int
    invalid: int
    finished: int
    moves: int
    problems: list[Problem]

    def __bool__(self) -> bool:
        return not any(problem.is_error for problem in self.problems)


def validate(source: Source, *, check_physics: bool = True) -> Validation:
    """Referees every game, variations included. A bad game is a result, and raises nothing."""
    (games, invalid, finished, moves), found = _core.validate(inputs_of(source), check_physics)
    return Validation(games, invalid, finished, moves, problems_from(found))


_TEXT_COLUMNS = frozenset(
    "file game event round date black white black_id white_id result reason ending stage audit "
    "fingerprint side player opponent stone fell calls".split()
)


def _cell(column: str, text: str) -> object:
    if column in _TEXT_COLUMNS:
        # The apostrophe only keeps a spreadsheet from taking the text for a formula.
        return text[1:] if text[:2] in ("'=", "'+", "'-", "'@") else text
    return json.loads(text) if text else None


def _rows(table: str) -> list[Row]:
    rows = csv.DictReader(io.StringIO(table.removeprefix("\ufeff"), newline=""))
    return [{column: _cell(column, text) for column, text in row.items()} for row in rows]


class Standings(_Report):
    """`rows` has the players in order of rank, and `audit` what needs the organiser's attention."""

    def __init__(self, forms: list[str], games: str, shots: str) -> None:
        super().__init__(forms)
        self.rows: list[Row] = self._objects[0]["standings"]
        self.tables: list[Row] = self._objects[0]["tables"]
        self.audit: list[Row] = self._objects[0]["audit"]
        self._games = games
        self._shots = shots

    @cached_property
    def games(self) -> list[Row]:
        """A row for each game."""
        return _rows(self._games)

    @cached_property
    def shots(self) -> list[Row]:
        """A row for each Alkkagi shot."""
        return _rows(self._shots)


def _file(path: StrPath | None) -> str | None:
    return None if path is None else existing(path)


def _points(points: Sequence[float] | None) -> str:
    return ",".join(map(str, points or ()))


def score(
    source: Source,
    *,
    tiebreaks: Sequence[str] | None = None,
    points: Sequence[float] | None = None,
    knockout: bool = False,
    by_event: bool = False,
    players: StrPath | None = None,
    aliases: StrPath | None = None,
    check_physics: bool = True,
) -> Standings:
    """Standings, tie-breaks and ratings. `points` are for a win, a draw and a bye."""
    inputs = inputs_of(source)
    order = None if tiebreaks is None else list_of(tiebreaks)
    (forms, games, shots), problems = _core.score(
        inputs,
        order,
        _points(points),
        knockout,
        by_event,
        _file(players),
        _file(aliases),
        check_physics,
    )
    _report_all(problems, source)
    return Standings(forms, games, shots)


class Pairing(_Report):
    """`pairings` has a row for each board, and `byes` the names of those who do not play."""

    def __init__(self, forms: list[str]) -> None:
        super().__init__(forms)
        self.round: int = self._objects[0]["round"]
        self.pairings: list[Row] = self._objects[0]["pairings"]
        self.byes: list[str] = self._objects[0]["byes"]
        self.notes: list[Row] = self._objects[0]["notes"]
        self.audit: list[Row] = self._objects[0]["audit"]


def pair(
    results: Source = (),
    *,
    players: StrPath | None = None,
    system: str = "",
    points: Sequence[float] | None = None,
    round: int | None = None,
    allow_missing: bool = False,
) -> Pairing:
    """The next round, from an entry list and the results so far.

    `system` is "swiss", "round-robin", "double-round-robin" or "knockout".
    """
    forms, problems = _core.pair(
        inputs_of(results), _file(players), system, _points(points), round, allow_missing
    )
    _report_all(problems, results)
    return Pairing(forms)


class Review(_Report):
    """`positions` has a row for each, and `annotated` is the game with remarks and better lines."""

    def __init__(self, forms: list[str], annotated: Game) -> None:
        super().__init__(forms)
        self.positions: list[Row] = [{**row, "game": annotated.number} for row in self._objects]
        self.verdict: str | None = self.positions[-1].get("verdict")
        self.annotated = annotated

    def _repr_html_(self) -> str:
        # In a frame, since it is a page with a style of its own.
        page = html.escape(self._html)
        return f'<iframe srcdoc="{page}" style="width:100%;height:40em;border:0"></iframe>'


def analyze(
    game: Source, *, last: bool = False, empties: int | None = None, all_moves: bool = False
) -> Review:
    """The best moves of one game, and where it was lost.

    `last` takes only the final position. Othello is solved exactly from `empties` empty squares,
    and `all_moves` values each of its legal moves.
    """
    chosen = only_game(game)
    _report_all(_core.problems_of(chosen._record), game)
    forms, annotated = _core.analyze(chosen._record, last, empties, all_moves)
    return Review(forms, Game(annotated, chosen.number))


class Exploration(_Report):
    """What was played from a position. `trees` has one row, or two for a player's repertoire.

    `records` has the same as games with variations, to `save`.
    """

    def __init__(self, forms: list[str], records: list[Game]) -> None:
        super().__init__(forms)
        self.trees = self._objects
        self.records = records

    @property
    def moves(self) -> list[Row]:
        """The first moves, the most played first. Those of a repertoire say `as` which side."""
        return [
            {**move, "as": tree["as"]} if tree["as"] else move
            for tree in self.trees
            for move in tree["moves"]
        ]


def _is_grave(problem: _core.Problem) -> bool:
    fields = problem.fields()
    return bool(fields["is_error"] or not fields["game"])


def explore(
    source: Source,
    position: StrPath | Game | None = None,
    *,
    depth: int = 1,
    min_games: int | None = None,
) -> Exploration:
    """The moves played from a position of Othello or Omok, and how those games ended.

    From `load(..., player=NAME)` it is that player's repertoire, as Black and as White.
    """
    inputs = inputs_of(source)
    given = None if position is None else position_of(position)
    record = inputs.position(given) if isinstance(given, str) else given
    (forms, records), problems = _core.explore(inputs, record, depth, min_games)
    # What is doubtful in single games is for `validate` to tell.
    _report_all([it for it in problems if _is_grave(it)], source)
    return Exploration(forms, [Game(it) for it in records])


@dataclass(frozen=True)
class Calibration:
    """The constants of another program's Alkkagi, and how well they repeat its shots."""

    restitution: float
    shots: int
    same_falls: float
    median_error: float
    good: bool
    at_limit: bool = False
    friction: float | None = None
    drag: float | None = None


def calibrate(source: Source) -> Calibration:
    """Fits a law of motion, friction or drag, to a log of shots."""
    fitted, problems = _core.calibrate(inputs_of(source))
    _report_all(problems, source)
    return Calibration(**json.loads(fitted))
