"""Records, replays, draws and scores games of Othello, Omok and Alkkagi.

>>> import bokgi
>>> game = bokgi.parse("f5 d6 c3")
>>> bokgi.replay(game)[-1]["discs"]
[5, 2]
"""

from ._arrays import PositionBatch, Shots, positions, simulate
from ._core import version as __version__
from ._files import Games, load, parse, save
from ._game import Game, Picture, Step, render, replay
from ._problems import (
    Error,
    IllegalMoveError,
    Problem,
    RecordError,
    RecordWarning,
    set_language,
)
from ._recorder import Recorder
from ._reports import (
    Calibration,
    Exploration,
    Pairing,
    Review,
    Standings,
    Validation,
    analyze,
    calibrate,
    explore,
    pair,
    score,
    validate,
)

__all__ = [
    "Calibration",
    "Error",
    "Exploration",
    "Game",
    "Games",
    "IllegalMoveError",
    "Pairing",
    "Picture",
    "PositionBatch",
    "Problem",
    "RecordError",
    "RecordWarning",
    "Recorder",
    "Review",
    "Shots",
    "Standings",
    "Step",
    "Validation",
    "__version__",
    "analyze",
    "calibrate",
    "explore",
    "load",
    "pair",
    "parse",
    "positions",
    "render",
    "replay",
    "save",
    "score",
    "set_language",
    "simulate",
    "validate",
]
