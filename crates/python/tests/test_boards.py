import numpy as np
import pandas as pd
import pytest

import guarini

QUEENS = ["Q...", "....", "...Q", "...."]
MASK = [[mark == "Q" for mark in row] for row in QUEENS]


def drawn(board, mark):
    return "\n".join("".join(mark if square else "." for square in row) for row in board)


@pytest.mark.parametrize(
    "board",
    [
        "/".join(QUEENS),
        "\r\n".join(QUEENS).encode("utf-16"),
        QUEENS,
        [list(row) for row in QUEENS],
        [[mark if mark == "Q" else None for mark in row] for row in QUEENS],
        [[mark.strip(".") for mark in row] for row in QUEENS],
        MASK,
        tuple(map(tuple, MASK)),
        [np.array(row) for row in MASK],
        np.array(QUEENS),
        np.array([list(row) for row in QUEENS]),
        np.array([list(row) for row in QUEENS], dtype="S1"),
        pd.DataFrame(MASK),
        *(np.array(MASK, dtype=kind) for kind in ["?", "u1", "i1", ">i4", "i8", "f4", "O"]),
    ],
)
def test_every_form_of_a_board(board):
    assert guarini.safe("queens", board) == 1


def test_a_path_is_read_and_a_string_is_not(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text("\n".join(QUEENS), encoding="utf-8-sig")
    assert guarini.safe("queens", path) == 1
    with pytest.raises(guarini.InputError, match="give Path"):
        guarini.safe("queens", str(path))


@pytest.mark.parametrize("shape", [(2, 3), (8, 8), (5, 63), (7, 64), (9, 65), (3, 130), (300, 257)])
def test_arrays_of_any_strides_count_as_their_text(shape):
    whole = np.random.default_rng(sum(shape)).random(shape) < 0.1
    views = [whole, whole.T, whole[::-1], whole[:, ::-2], np.broadcast_to(whole[0], shape)]
    for board in views:
        size = board.shape
        assert guarini.moves("knights", board) == guarini.moves(
            "knights", drawn(board, "N"), size=size
        )
        assert guarini.safe("rooks", board) == guarini.safe("rooks", drawn(board, "R"), size=size)


@pytest.mark.parametrize("kind", ["u1", "i8", "f8"])
def test_two_marks_are_never_taken_for_one(kind):
    with pytest.raises(guarini.InputError):
        guarini.safe("rooks", np.array([[1, 0], [0, 2]], dtype=kind))


def test_pawns_and_mixed_armies_come_as_marks():
    pawns = np.array([list(row) for row in [".b.", "w..", "..."]])
    assert guarini.moves("pawns", pawns) == 4
    assert guarini.moves("any", [["R", "."], ["r", "."]]) == 4


@pytest.mark.parametrize(
    "board",
    [
        5,
        [1, 0],
        [[1, 0], [0]],
        [[0.5]],
        [[object()]],
        np.zeros((2, 2, 2), dtype=bool),
        np.zeros(4, dtype=bool),
        np.array(True),
        np.full((2, 2), np.nan),
        "\ud800",
    ],
)
def test_what_is_no_board_is_refused(board):
    with pytest.raises(guarini.InputError):
        guarini.safe("rooks", board)


def test_a_side_past_the_limit_is_refused():
    with pytest.raises(guarini.LimitError):
        guarini.safe("rooks", np.zeros((1, 65537), dtype=bool))


def test_a_note_is_a_warning_at_the_callers_line():
    with pytest.warns(guarini.Note, match="taken for a rook") as caught:
        assert guarini.safe("rooks", "Q./..") == 1
    assert caught[0].filename == __file__


def test_a_list_of_squares_may_be_an_array():
    squares = np.argwhere(np.array(MASK))
    assert guarini.safe("queens", size=4, squares=squares, zero_based=True) == 1
    assert guarini.safe("queens", size=4, squares=["a4", "d2"]) == 1
    with pytest.warns(guarini.Note, match="no squares"):
        assert guarini.safe("queens", size=4, squares=[]) == 16


def test_holes_may_be_the_zeros_of_an_array():
    board = np.array([[1, 1, 0, 0], [1, 1, 1, 0], [0, 1, 1, 1], [0, 0, 1, 1]], dtype=bool)
    assert guarini.place("3 rooks", board=board, holes="0") == 26


def test_a_refusal_names_the_keyword_that_settles_it():
    with pytest.raises(guarini.InputError, match="skip_extras=True"):
        guarini.safe("rooks", size=3, squares="a1 # not b2")
    with pytest.raises(guarini.InputError, match='encoding="windows-1252"'):
        guarini.safe("rooks", b"R\xb7\n\xb7\xb7")
    assert guarini.safe("rooks", b"R\xb7\n\xb7\xb7", encoding="windows-1252") == 1
