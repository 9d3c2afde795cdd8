import numpy
import pytest

import bokgi


def index_of(point, size):
    return (int(point[1:]) - 1) * size + ord(point[0]) - ord("a")


def joined(batches, name):
    return numpy.concatenate([getattr(batch, name) for batch in batches])


def test_othello_positions_are_those_of_the_replay():
    game = next(bokgi.load("samples/records/othello.txt"))
    steps = bokgi.replay(game)
    batches = list(bokgi.positions(game, batch_size=25))
    assert [len(batch) for batch in batches] == [25, 25, 10]
    assert list(joined(batches, "moves")) == [index_of(step.move, 8) for step in steps[1:]]
    arrays = [joined(batches, name) for name in ("boards", "legal", "sides")]
    for step, board, legal, side in zip(steps, *arrays):
        assert [(board == 1).sum(), (board == -1).sum()] == step["discs"]
        assert set(numpy.flatnonzero(legal)) == {index_of(it, 8) for it in step["legal"]}
        assert side == {"black": 1, "white": -1}[step["next"]]
    assert set(joined(batches, "outcomes")) == {-1}
    assert set(joined(batches, "margins")) == {23 - 41}


def test_a_forbidden_point_is_not_legal_and_an_undone_move_is_gone():
    game = bokgi.parse("game: omok\nsize: 15\nundos: 1\nh6 a1 h7 a2 i9 a4 j10 b1 o2 o3 undo o1")
    [batch] = bokgi.positions(game)
    assert len(batch) == 9 and batch.moves[7] == index_of("b1", 15)
    assert batch.legal[8].sum() == 225 - 8 - 1 and not batch.legal[8].flat[index_of("h8", 15)]
    assert numpy.isnan(batch.outcomes).all()


def test_symmetries_are_the_eight_of_a_square():
    [batch] = bokgi.positions(bokgi.parse("game: omok\nsize: 9\nb1 e3 c7"), symmetries=True)
    board = batch.boards[16]
    turns = [numpy.rot90(it, turn) for it in (board, board.T) for turn in range(4)]
    assert {it.tobytes() for it in batch.boards[16:]} == {it.tobytes() for it in turns}
    # Each second position has the stone of the first one's move.
    assert (batch.boards[8:16].reshape(8, 81)[range(8), batch.moves[:8]] == 1).all()


def test_boards_of_two_sizes_are_never_mixed():
    games = [bokgi.parse("f5 d6"), bokgi.parse("game: omok\nh8")]
    assert [it.boards.shape for it in bokgi.positions(games)] == [(2, 8, 8), (1, 19, 19)]


def test_shots_are_those_of_the_referee():
    velocities = [(0, 3), (2.5, 14), (-19, 0)]
    shots = bokgi.simulate(bokgi.Recorder("alkkagi").game, "b3", velocities)
    for (x, y), places, fell in zip(velocities, shots.places, shots.fell):
        step = bokgi.Recorder("alkkagi").play(f"b3 velocity {x},{y}")
        assert {it for it, gone in zip(shots.stones, fell) if gone} == set(step["fell"])
        for stone, place in step["stones"].items():
            assert list(places[shots.stones.index(stone)]) == place
    assert shots.fell[2].sum() >= 1


@pytest.mark.parametrize("stone, velocity", [("b9", (0, 1)), ("b1", (0, 99)), ("b1", (0, None))])
def test_an_impossible_shot_is_refused(stone, velocity):
    with pytest.raises(bokgi.Error):
        bokgi.simulate(bokgi.Recorder("alkkagi").game, stone, [velocity])


def test_all_of_wthor_comes_in_batches(wthor):
    total = sum(len(batch) for batch in bokgi.positions(bokgi.load(wthor, errors="warn")))
    assert total == bokgi.validate(wthor).moves > 8_200_000
