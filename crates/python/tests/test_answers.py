import gzip
import json
import pickle
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
import sympy

import guarini


class Integer:
    """Like Sage's: no int, but an index."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


@pytest.mark.parametrize("whole", [int, np.int8, np.uint64, Integer, sympy.Integer])
def test_any_integer_is_an_int(whole):
    count = guarini.place("2 amazons", size=whole(16), threads=whole(1), max_memory=Integer(2**30))
    assert (type(count), count) == (int, 25480)
    assert len(guarini.place("2 rooks", size=(whole(2), whole(3)), list=True, limit=whole(2))) == 2
    assert guarini.formula("2 bishops", terms=whole(3))(whole(13)) == 12896
    assert guarini.perft(whole(2)) == 400
    assert guarini.capture("rook", (whole(1), whole(1)), (whole(1), whole(5)))
    assert guarini.JavaRandom(whole(42)).next_int_below(whole(10)) == 0


def test_a_table_goes_into_pandas_and_a_notebook():
    table = guarini.place("2..5 bishops", size=range(14))
    frame = pd.DataFrame(table).pivot(index="n", columns="pieces", values="count")
    assert frame.shape == (14, 4)
    assert frame.loc[13, 2] == 12896
    rows = ElementTree.fromstring(table._repr_html_()).findall(".//tr")
    assert [cell.text for cell in rows[-1]][:2] == ["13", "12896"]


def test_large_counts_stay_exact():
    table = guarini.place("any kings", size=(2, range(60, 15001, 14940)))
    last = guarini.formula("any kings", size="2xn")(15000)
    assert last > 10**4300
    assert table.to_pandas()["count"].tolist()[1] == last
    assert table._repr_html_()


def test_the_kind_of_answer_follows_the_question():
    assert type(guarini.place("2 rooks", size=range(3, 4))) is guarini.Table
    assert type(guarini.place("2..2 rooks", size=3)) is guarini.Table
    assert guarini.place("any rooks", size=2, by_count=True).counts == [1, 4, 2]
    assert str(guarini.place("2 rooks", size=range(2, 4), format="csv")) == "n,count\n2,2\n3,18"
    assert len(guarini.place("max knights", size=6, no_count=True).placement) == 18
    assert guarini.dominate("2 kings", size=(1, 6)) == 1
    assert [bool(tour) for tour in guarini.tour(size=range(5, 7))] == [False, True]
    assert guarini.tour(size=(3, range(9, 11)), count=True).counts == [0, 16]


def test_a_tour_passes_its_own_check():
    squares = guarini.tour(size=5, open=True, from_="a1").tour
    assert squares[0] == "a1"
    assert guarini.tour(check=squares)
    assert guarini.tour(check=[squares[0], *squares[:0:-1]]).step == 2


def test_a_formula_is_sympy_or_else_text(monkeypatch):
    f, (n, x) = guarini.formula("2 bishops"), sympy.symbols("n x")
    assert f(10**9) == f.closed_form.subs(n, 10**9)
    assert f.generating_function.series(x, 0, 6).coeff(x, 5) == f(5) == 240
    assert f.recurrence == [5, -10, 10, -5, 1]
    assert "\\frac" in f._repr_latex_()
    monkeypatch.setitem(sys.modules, "sympy", None)
    assert guarini.formula("2 bishops").closed_form == "n*(n - 1)*(3*n^2 - n + 2)/6"


def test_a_closed_form_is_right_for_every_n():
    knights = guarini.formula("3 knights")
    assert knights.closed_form.subs("n", 3) == 36
    wazirs = guarini.tour(size="3x2n", piece="wazir", count=True, formula=True)
    for f in (
        knights,
        wazirs,
        guarini.dominate("min kings", size="2xn", only="pieces", formula=True),
    ):
        assert [f.closed_form.subs("n", n) for n in range(12)] == f.terms[:12]


@pytest.mark.parametrize(
    ("army", "wrap"), [("3 queens", None), ("2 nightriders", None), ("3 queens", "torus")]
)
def test_a_periodic_closed_form_evaluates(army, wrap):
    f = guarini.formula(army, wrap=wrap)
    for n in range(20, 26):
        assert f.closed_form.subs("n", n) == f(n)


@pytest.mark.parametrize(
    "ask",
    [
        lambda: guarini.exchange("W.W/.../B.B"),
        lambda: guarini.tour(size=6),
        lambda: guarini.draw("Q./.n", attacks=True),
        lambda: guarini.position(moves=["e4", "e5"]),
        lambda: guarini.capture("bishop", "c3", "e5"),
        lambda: guarini.place("n queens", size=6, list=True),
        lambda: guarini.place("max kings", size=5, no_count=True),
        lambda: guarini.dominate("min queens", size=5, no_count=True),
    ],
)
def test_an_answer_draws_itself_also_after_a_pickle(ask):
    answer = ask()
    copy = pickle.loads(pickle.dumps(answer))
    assert ElementTree.fromstring(copy._repr_svg_()).tag.endswith("svg")
    assert (copy, copy.svg, repr(copy)) == (answer, answer.svg, repr(answer))


def test_a_board_too_large_to_draw_still_shows():
    answer = guarini.capture("rook", (1, 1), (1, 5), size=10**6)
    assert answer._repr_svg_() is None
    with pytest.raises(guarini.LimitError):
        _ = answer.svg


def test_tables_and_formulas_pickle():
    table = guarini.place("2 rooks", size=range(4))
    assert repr(pickle.loads(pickle.dumps(table))) == repr(table)
    assert pickle.loads(pickle.dumps(guarini.formula("2 rooks")))(3) == 18


def test_games_come_from_text_bytes_or_a_compressed_file(tmp_path):
    text = '[White "Véra"]\n\n1. e4 e5 *\n\n1. e4 e4 *\n'
    (tmp_path / "games.gz").write_bytes(gzip.compress(text.encode()))
    for source in [text, text.encode(), tmp_path / "games.gz"]:
        legal, illegal = guarini.pgn(source)
        assert (legal.tags["White"], legal.plies, legal.error) == ("Véra", 2, None)
        assert illegal.faults[0]["line"] == 5
    with pytest.raises(FileNotFoundError, match=r"none\.pgn"):
        guarini.pgn(tmp_path / "none.pgn")


def test_a_suite_gives_its_checks():
    start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
    assert guarini.perft(2, start) == 400
    with pytest.warns(guarini.Note) as notes:
        checks = guarini.perft(2, f"{start} ;D1 20 ;D2 401")
    assert "D2 is given as 401" in str(notes[0].message)
    assert [check.count for check in checks] == [400]


def test_the_command_is_whole():
    def run(*arguments):
        return subprocess.run(["guarini", *arguments], capture_output=True, text=True, check=False)

    printed = json.loads(run("exchange", "W.W/.../B.B", "--json").stdout)
    assert printed == guarini.exchange("W.W/.../B.B").to_dict()
    assert run("place", "2", "wizards").returncode == 2
    assert all(command in run("--help").stdout for command in ["grade", "serve", "play"])


def test_the_server_starts_workers_whatever_is_in_its_folder(tmp_path):
    (tmp_path / "guarini.py").write_text("raise SystemExit(3)")
    command = ["guarini", "serve", "--listen", "127.0.0.1:0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip() + "/api/perft"
            with build_opener(ProxyHandler({})).open(url, b'{"depth": 2}') as reply:
                assert json.load(reply)["count"] == "400"
        finally:
            server.kill()
