"""Chess by the rules: positions, move counts and PGN."""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from typing import SupportsIndex, Unpack

from . import _native
from ._answers import Answer, Game, Position, fields, last_count
from ._arguments import Limits, Text, given, native_limits, request, text
from ._ask import ask, lines
from ._executor import ask_split


def position(
    fen: Text | None = None,
    *,
    moves: str | Iterable[str] | None = None,
    budget: SupportsIndex | None = None,
    encoding: str | None = None,
    **options: Unpack[Limits],
) -> Position:
    """Give the status and legal moves of a position, after any ``moves`` in SAN or UCI.

    >>> position(moves="f3 e5 g4 Qh4#").result
    '0-1'
    """
    return Position(ask("position", given(locals())).lines[0])


def perft(
    depth: SupportsIndex,
    fen: Text | None = None,
    *,
    divide: bool = False,
    shard: tuple[SupportsIndex, SupportsIndex] | None = None,
    executor: Executor | None = None,
    parts: SupportsIndex | None = None,
    encoding: str | None = None,
    **options: Unpack[Limits],
) -> int | dict[str, int] | list[Answer]:
    """Count the legal move sequences of a given length.

    ``divide`` gives the count after each move. An EPD suite gives an answer for each position.
    ``shard``, ``executor`` and ``parts`` are as for ``place``.

    >>> perft(3)
    8902
    >>> perft(2, divide=True)["e2e4"]
    20
    """
    answer = ask_split("perft", given(locals()))
    rows = [*map(fields, answer.lines)]
    if "checks" in rows[-1]:
        return [*map(Answer, answer.lines)]
    return {row["move"]: row["count"] for row in rows[:-1]} if divide else last_count(answer)


def pgn(
    games: Text,
    *,
    export: bool = False,
    keep_broken: bool = False,
    audit: bool = False,
    letters: str | None = None,
    budget: SupportsIndex | None = None,
    encoding: str | None = None,
    **options: Unpack[Limits],
) -> Iterator[Game]:
    """Replay games, and give each as it is checked.

    ``games`` is PGN as text or bytes, or a path. A file is read as the games are asked for, and
    may be compressed.

    >>> [game.error is None for game in pgn("1. e4 e5 1/2-1/2  1. e5 *")]
    [True, False]
    """
    arguments = given(locals())
    limits = native_limits(arguments)
    if isinstance(games, bytes | os.PathLike):
        stream = _native.Stream.of_games(games, request(arguments | {"games": ""}), limits)
    else:
        stream = _native.Stream("pgn", request(arguments | {"games": text(games, "games")}), limits)
    return (Game(line) for line in lines(stream))
