import io
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time

import pytest
from tqdm import tqdm

import guarini

ENDLESS = {"army": "n queens", "size": 24, "force": True}
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, fork and pipes")


class Enough(Exception):
    pass


def test_progress_fits_tqdm():
    with tqdm(total=100, file=io.StringIO()) as bar:
        assert guarini.place("n queens", size=12, progress=bar.update) == 14200
        assert bar.n == 100


def test_other_threads_run_meanwhile():
    ticks = []

    def tick():
        for _ in range(3):
            ticks.append(time.sleep(0.01))

    def watch(_):
        if len(ticks) == 3:
            raise Enough

    threading.Timer(0.1, tick).start()
    with pytest.raises(Enough):
        guarini.place(**ENDLESS, progress=watch)


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_ctrl_c_ends_the_work():
    threads = set(os.listdir("/proc/self/task"))
    with pytest.raises(KeyboardInterrupt):
        guarini.place(**ENDLESS, progress=lambda _: os.kill(os.getpid(), signal.SIGINT))
    deadline = time.monotonic() + 60
    while set(os.listdir("/proc/self/task")) - threads:
        assert time.monotonic() < deadline
        time.sleep(0.01)


@posix
def test_ctrl_c_ends_the_command():
    arguments = ["guarini", "place", "n", "queens", "--size", "1..24", "--force"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE) as command:
        assert command.stdout.readline() == b"1 1\n"
        command.send_signal(signal.SIGINT)
        assert command.wait(60) == -signal.SIGINT


@posix
def test_a_forked_child_works():
    assert guarini.place("n queens", size=10) == 724
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(guarini.place, ("n queens", 10)).get(60) == 724


@posix
def test_games_come_before_the_file_ends(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    first_is_read = threading.Event()

    def write():
        with (tmp_path / "pipe").open("wb") as pipe:
            pipe.write((b"1. e4 {" + b"x" * 1000 + b"} *\n") * 10_000)
            if first_is_read.wait(60):
                pipe.write(b"1. d4 *\n")

    threading.Thread(target=write, daemon=True).start()
    games = guarini.pgn(tmp_path / "pipe")
    assert next(games).plies == 1
    first_is_read.set()
    assert sum(1 for _ in games) == 10_000
