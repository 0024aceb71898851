import pickle

import pytest

import guarini


def test_bad_input_has_its_cause_and_place():
    with pytest.raises(ValueError, match="line 2, column 2") as caught:
        guarini.exchange("W.W\n.?.\nB.B")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), error.line, error.column) == (guarini.InputError, 2, 2)
    assert "`?`" in error.cause


@pytest.mark.parametrize(
    ("keywords", "field"),
    [
        ({"size": -1}, "size"),
        ({"size": 8.0}, "size"),
        ({"size": 10**5000}, "size"),
        ({"size": [3, 7]}, "size"),
        ({"size": range(0)}, "size"),
        ({"size": (2, 2, 2, 2)}, "size"),
        ({"wrap": "sphere"}, "wrap"),
        ({"shard": (0, 4)}, "shard"),
        ({"limit": -1}, "limit"),
        ({"limit": 10**5000}, "limit"),
        ({"threads": 0}, "threads"),
        ({"max_memory": "lots"}, "max_memory"),
    ],
)
def test_a_bad_argument_is_named(keywords, field):
    with pytest.raises(guarini.InputError) as caught:
        guarini.place("2 rooks", **keywords)
    assert caught.value.field == field


def test_an_unknown_keyword_is_a_type_error():
    with pytest.raises(TypeError, match="sise"):
        guarini.place("2 rooks", sise=3)
    with pytest.raises(TypeError, match="sise"):
        guarini.safe("rooks", [[1]], sise=3)


def test_a_limit_is_worded_with_keywords():
    with pytest.raises(guarini.LimitError, match="force=True") as caught:
        guarini.place("n queens", size=30)
    assert "--" not in str(caught.value)
    assert not isinstance(caught.value, ValueError)
    with pytest.raises(guarini.LimitError, match="max_memory="):
        guarini.exchange("BBBBB/WBBBB/WW.BB/WWWWB/WWWWW", max_memory="1M")


def test_a_list_keeps_to_the_memory_limit():
    with pytest.raises(guarini.LimitError, match="max_memory="):
        guarini.place("4 kings", size=12, list=True, max_memory="8M")


def test_an_illegal_move_is_bad_input():
    with pytest.raises(guarini.InputError, match="Ke3"):
        guarini.position(moves="e4 e5 Ke3")
