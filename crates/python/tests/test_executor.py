import os
import signal
from collections import Counter
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import guarini


class Altering(Executor):
    """Runs each job at once, after ``alter`` has seen its arguments."""

    def __init__(self, alter):
        self.alter = alter

    def submit(self, function, command, arguments):
        future = Future()
        future.set_result(function(command, self.alter(arguments)))
        return future


@pytest.mark.filterwarnings("ignore::guarini.Note")
@pytest.mark.parametrize(
    ("function", "keywords"),
    [
        (guarini.place, {"army": "n queens", "size": 10}),
        (guarini.place, {"army": "2..4 queens", "size": range(4, 7), "format": "markdown"}),
        (
            guarini.place,
            {"army": "any queens", "board": ["..#.", "....", "#..."], "by_count": True},
        ),
        (guarini.dominate, {"army": "min queens", "size": 7}),
        (guarini.perft, {"depth": 4, "divide": True}),
    ],
)
def test_an_executor_gives_the_same_answer(function, keywords):
    with ThreadPoolExecutor(2) as pool:
        assert repr(function(**keywords, executor=pool, parts=5)) == repr(function(**keywords))


def test_processes_report_progress():
    gains = []
    with ProcessPoolExecutor(2) as pool:
        assert guarini.perft(5, executor=pool, progress=gains.append) == 4865609
    assert sum(gains) == 100


def test_a_wrong_part_is_refused():
    def repeat_the_first(arguments):
        return arguments | {"shard": (1, 4)} if arguments["shard"] == (3, 4) else arguments

    with pytest.raises(guarini.InputError, match="part 3 of 4 is missing"):
        guarini.place("n queens", size=10, executor=Altering(repeat_the_first), parts=4)
    another_size = Altering(lambda arguments: arguments | {"size": 9})
    with pytest.raises(guarini.InputError, match="another question"):
        guarini.place("n queens", size=10, executor=another_size, parts=4)


def test_what_cannot_be_split_says_so():
    with ThreadPoolExecutor(1) as pool:
        with pytest.raises(guarini.InputError, match="leave out executor="):
            guarini.place("max kings", size=4, executor=pool)
        with pytest.warns(guarini.Note, match="cannot be split"):
            assert guarini.place("1 king", size=4, executor=pool, parts=2) == 16


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_a_dask_cluster_outlives_a_worker(tmp_path):
    from dask.distributed import Client

    log = tmp_path / "begun"

    def fatal_once(function, command, arguments):
        with log.open("a") as begun:
            print(arguments["shard"][0], file=begun)
        if arguments["shard"][0] == 5 and log.read_text().split().count("5") == 1:
            os.kill(os.getpid(), signal.SIGKILL)
        return function(command, arguments)

    class Fatal(Executor):
        def submit(self, *job):
            return cluster.submit(fatal_once, *job)

    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        cluster = client.get_executor()
        assert guarini.place("n queens", size=12, executor=Fatal(), parts=12) == 14200
        assert guarini.perft(4, executor=cluster, parts=3) == 197281
    assert Counter(log.read_text().split())["5"] >= 2
