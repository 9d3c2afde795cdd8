"""Recording a game as it is played."""

import os

from . import _core
from ._game import Game, Step, StrPath
from ._problems import IllegalMoveError, Problem


class Recorder:
    """A referee that writes down what it accepts.

    >>> recorder = Recorder("omok", size=15, black="Sample A")
    >>> recorder.play("h8")["next"]
    'white'

    It starts a game of that kind, with any keys of the notation, or carries on from a `Game`. With
    `log`, each event is on disk in that .bokgi file before `play` returns.
    """

    def __init__(self, start: str | Game, *, log: StrPath | None = None, **keys: object) -> None:
        game = Game(_core.Record(start) if isinstance(start, str) else start._record)
        for key, value in keys.items():
            game.set(key, value)
        self._recorder = _core.Recorder(game._record)
        if log is not None:
            self._recorder.keep_live_log(log)

    @classmethod
    def resume(cls, log: StrPath) -> "Recorder":
        """Carries on the last game of a log, and goes on keeping it."""
        os.stat(log)  # for the usual FileNotFoundError
        recorder = cls.__new__(cls)
        recorder._recorder = _core.Recorder.resume(log)
        return recorder

    def play(self, events: str) -> Step:
        """Plays "h8", "resign w", "b3 pull 0,-4" or the like, and returns the new position.

        Raises IllegalMoveError if it is refused, and then nothing has changed.
        """
        if refusal := self._recorder.play(events):
            raise IllegalMoveError(Problem(**refusal.fields()))
        return self.step

    @property
    def step(self) -> Step:
        """Where the game stands."""
        return Step(self._recorder.step(), self.game)

    @property
    def game(self) -> Game:
        """The record so far."""
        return Game(self._recorder.record())

    def _repr_svg_(self) -> str | None:
        return self.step._repr_svg_()
