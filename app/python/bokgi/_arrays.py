"""Positions and shots as NumPy arrays. NumPy is needed only when one of these is called."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _core
from ._files import Source, errors_of, inputs_of, require_process
from ._game import Game
from ._problems import Error, report, say

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True, eq=False)
class PositionBatch:
    """Positions of one kind of game and one size of board. Black is 1 and White -1.

    A board is indexed by `[row - 1, column - 1]`, so that b1 is `[0, 1]`, and a move is its index
    in the flattened board. `outcomes` has the winner, 0 for a draw, or NaN without a result;
    `margins` has Black's final lead in discs, or NaN; `games` counts them from 1, in the
    order in which they were given.
    """

    kind: str
    boards: NDArray[np.int8]
    legal: NDArray[np.bool_]
    sides: NDArray[np.int8]
    moves: NDArray[np.int16]
    outcomes: NDArray[np.float32]
    margins: NDArray[np.float32]
    games: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.moves)


def _shaped(batch: _core.PositionBatch) -> PositionBatch:
    arrays = batch.take_arrays()
    size = arrays.pop("size")
    arrays["boards"] = arrays["boards"].reshape(-1, size, size)
    arrays["legal"] = arrays["legal"].reshape(-1, size, size).view(bool)
    return PositionBatch(**arrays)


def positions(
    source: Source, *, batch_size: int = 65_536, symmetries: bool = False
) -> Iterator[PositionBatch]:
    """Each position of Othello or Omok from which a move was played, a batch at a time.

    With `symmetries`, each is followed by its seven mirror images. An illegal game raises
    RecordError; from `load(..., errors="warn")` it counts as far as it is legal.
    """
    stream = _core.PositionStream(inputs_of(source), batch_size, symmetries)
    process = os.getpid()
    while items := stream.take():
        for item in items:
            if isinstance(item, _core.Problem):
                report(item, errors_of(source))
            else:
                yield _shaped(item)
        require_process(process)


@dataclass(frozen=True, eq=False)
class Shots:
    """`places[shot, stone]` is the x and y at which that one of `stones` rests; NaN if it fell."""

    stones: list[str]
    places: NDArray[np.float64]
    fell: NDArray[np.bool_]
    collisions: NDArray[np.int32]
    seconds: NDArray[np.float64]

    def __len__(self) -> int:
        return len(self.seconds)


def simulate(position: Game, stone: str | Sequence[str], velocities: ArrayLike) -> Shots:
    """Takes many Alkkagi shots, each from where the game ends and with its physics.

    `velocities` has an x and a y for each shot, in grid spacings a second. `stone` is a name such
    as "b3", or one for each shot.
    """
    import numpy

    pairs = numpy.ascontiguousarray(numpy.atleast_2d(numpy.asarray(velocities, dtype=float)))
    if pairs.shape[1:] != (2,):
        raise Error(say("velocities must have the shape (n, 2)", "속도 배열의 모양은 (n, 2)입니다"))
    names = [stone] if isinstance(stone, str) else list(stone)
    arrays = _core.simulate(position._record, names, pairs)
    places = arrays.pop("places").reshape(len(pairs), len(arrays["stones"]), 2)
    return Shots(places=places, fell=numpy.isnan(places[..., 0]), **arrays)
