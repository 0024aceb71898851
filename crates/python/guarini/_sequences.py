"""Placements, domination and tours, and the way back from a count to its question."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from typing import Any, SupportsIndex, Unpack

from ._answers import Hit, Hits, Placements, Record, Tour, TourCheck, fields, last_count
from ._arguments import Board, Limits, Options, Shape, Side, Size, Square, Text, given
from ._ask import Parts, ask, gather
from ._errors import InputError
from ._executor import ask_split
from ._formula import Formula, derive
from ._table import Table


def place(
    army: str,
    size: Size | None = None,
    *,
    n: Side | None = None,
    antidiagonals: bool = False,
    board: Board | None = None,
    shape: Shape | None = None,
    wrap: str | None = None,
    distinct: bool = False,
    symmetric: str | None = None,
    by_count: bool = False,
    no_count: bool = False,
    only: str | None = None,
    list: bool = False,
    limit: SupportsIndex | None = None,
    shard: tuple[SupportsIndex, SupportsIndex] | None = None,
    executor: Executor | None = None,
    parts: SupportsIndex | None = None,
    formula: bool = False,
    terms: SupportsIndex | None = None,
    format: str | None = None,
    **options: Unpack[Options],
) -> int | Record | Table | Placements | Formula:
    """Count the ways to place pieces so that none attacks another.

    One count is an int, and ``max`` gives a Record. A range, ``by_count`` or ``format`` gives a
    Table, ``list`` the Placements, and ``formula`` a Formula.
    ``shard=(i, n)`` counts part i of n, from 1.
    An ``executor`` does the count in so many ``parts``, whose sum is checked.

    >>> place("2 amazons", size=16)
    25480
    >>> place("7 rooks", size=4, shape="hexagon")
    28
    >>> place("2 rooks", shape=[[True, False], [True, True]])
    1
    >>> place("max kings", size=(3, 4))
    4 pieces, 9 ways
    >>> place("n queens", size=range(1, 7)).counts
    [1, 0, 0, 2, 10, 4]
    >>> place("2n kings", size="4x2n", n=range(1, 4)).counts
    [12, 79, 408]
    >>> len(place("n queens", size=8, list=True, limit=3))
    3
    """
    return _counts("place", given(locals()))


def dominate(
    army: str,
    size: Size | None = None,
    *,
    n: Side | None = None,
    antidiagonals: bool = False,
    board: Board | None = None,
    shape: Shape | None = None,
    wrap: str | None = None,
    independent: bool = False,
    total: bool = False,
    distinct: bool = False,
    symmetric: str | None = None,
    by_count: bool = False,
    no_count: bool = False,
    only: str | None = None,
    list: bool = False,
    limit: SupportsIndex | None = None,
    shard: tuple[SupportsIndex, SupportsIndex] | None = None,
    executor: Executor | None = None,
    parts: SupportsIndex | None = None,
    formula: bool = False,
    terms: SupportsIndex | None = None,
    format: str | None = None,
    **options: Unpack[Options],
) -> int | Record | Table | Placements | Formula:
    """Count the ways to place pieces so that every square is occupied or attacked.

    The answers are those of ``place``, with ``min`` for ``max``.

    >>> fewest = dominate("min queens", size=8)
    >>> fewest.pieces, fewest.count
    (5, 4860)
    >>> dominate("5 queens", size=8, distinct=True)
    638
    """
    return _counts("dominate", given(locals()))


def tour(
    size: Size | None = None,
    *,
    piece: str | None = None,
    n: Side | None = None,
    antidiagonals: bool = False,
    board: Board | None = None,
    shape: Shape | None = None,
    wrap: str | None = None,
    open: bool = False,
    from_: Square | None = None,
    to: Square | None = None,
    zero_based: bool = False,
    count: bool = False,
    directed: bool = False,
    distinct: bool = False,
    symmetric: str | None = None,
    list: bool = False,
    limit: SupportsIndex | None = None,
    formula: bool = False,
    terms: SupportsIndex | None = None,
    format: str | None = None,
    check: Text | Iterable[object] | None = None,
    **options: Unpack[Options],
) -> Tour | list[Tour] | TourCheck | int | Table | Formula:
    """Find a tour, ``count`` or ``list`` them, or ``check`` a numbered board or a list of squares.

    A range of sizes gives a list of tours, or a Table of counts.

    >>> len(tour(size=8).tour)
    64
    >>> bool(tour(size=(4, 9)))
    False
    >>> tour(size=6, count=True)
    9862
    >>> len(tour(size=6, symmetric="quarter-turn", list=True))
    10
    >>> len(tour(size="3x2n", count=True, formula=True).recurrence)
    21
    """
    arguments = given(locals())
    if formula:
        return derive("tour", arguments)
    parts = ask("tour", arguments)
    if check is not None:
        return TourCheck(parts.lines[0])
    if count:
        return Table(parts) if _is_table(parts, arguments) else last_count(parts)
    tours = [*map(Tour, parts.lines)]
    return tours if list or hasattr(tours[0], "n") else tours[0]


def identify(number: SupportsIndex | str, **options: Unpack[Limits]) -> Hits:
    """Find the questions whose answer is this number.

    >>> hit = identify(25792)[0]
    >>> hit.oeis, hit.n
    ('A035288', 13)
    """
    parts = gather("identify", given(locals()))
    hits = Hits(map(Hit, parts.lines))
    hits.searched = "\n".join(parts.notes)
    return hits


def _counts(command: str, arguments: dict[str, Any]) -> int | Record | Table | Placements | Formula:
    if arguments["formula"]:
        if arguments["executor"] is not None:
            raise InputError("give formula=True or executor=, not both", "executor")
        return derive(command, arguments)
    parts = ask_split(command, arguments)
    if parts.gallery:
        return Placements(parts.lines, parts.gallery)
    if _is_table(parts, arguments):
        return Table(parts)
    return Record(parts.lines[0]) if "pieces" in fields(parts.lines[0]) else last_count(parts)


def _is_table(parts: Parts, arguments: Mapping[str, Any]) -> bool:
    is_across = arguments.get("by_count") or ".." in arguments.get("army", "")
    return bool(parts.table or is_across or "n" in fields(parts.lines[0]))
