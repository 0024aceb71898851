"""Answers as objects, whose attributes are the keys of ``--json``."""

import json
from typing import Any, Self, TypedDict

from . import _native
from ._ask import Parts
from ._errors import Error, LimitError


def fields(line: _native.Part) -> dict[str, Any]:
    found: dict[str, Any] = json.loads(line.json)
    if found.get("count") is not None:
        found["count"] = _native.parse_count(found["count"])
    return found


def last_count(parts: Parts) -> int:
    return _native.parse_count(json.loads(parts.lines[-1].json)["count"])


class Picture:
    """Is drawn only when it is asked for, or when it leaves the process."""

    def __init__(self, source: _native.Part | tuple[str, str] | Error) -> None:
        self._source = source

    def _drawn(self) -> tuple[str, str] | Error:
        if isinstance(self._source, _native.Part):
            try:
                self._source = self._source.draw() or Error("this answer has no picture")
            except LimitError as error:
                self._source = error
        return self._source

    def get(self) -> tuple[str, str]:
        if isinstance(drawn := self._drawn(), Error):
            raise drawn
        return drawn

    def __reduce__(self) -> tuple[type[Self], tuple[object]]:
        return type(self), (self._drawn(),)


class Drawn:
    """An answer that may have a picture."""

    _picture: Picture

    @property
    def svg(self) -> str:
        """The picture that ``--svg`` writes."""
        return self._picture.get()[0]

    @property
    def diagram(self) -> str:
        """The picture that ``--show`` prints."""
        return self._picture.get()[1]

    def _repr_svg_(self) -> str | None:
        try:
            return self.svg
        except Error:
            return None


class Answer(Drawn):
    """One answer. It prints as the command's, and a notebook shows its picture."""

    def __init__(self, line: _native.Part) -> None:
        self._fields, self._text, self._picture = fields(line), line.text, Picture(line)
        vars(self).update(self._fields)

    def to_dict(self) -> dict[str, Any]:
        """The object of ``--json``, with its count as an int."""
        return dict(self._fields)

    def __repr__(self) -> str:
        return self._text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Answer) and self._fields == other._fields


class Standing(TypedDict, total=False):
    piece: str
    square: str
    color: str


class Placement(Answer):
    """Pieces on their squares."""

    placement: list[Standing]


class Placements(list[Placement], Drawn):
    """A list of placements, which a notebook shows side by side."""

    def __init__(self, lines: list[_native.Part], gallery: _native.Part) -> None:
        super().__init__(map(Placement, lines))
        self._picture = Picture(gallery)


class Record(Answer):
    """The most or fewest pieces, with the number of ways or, under ``no_count``, with one."""

    rows: int
    columns: int
    pieces: int | None
    count: int | None = None
    placement: list[Standing] | None = None


class Tour(Answer):
    """The squares of a tour, or the reason that there is none."""

    rows: int
    columns: int
    tour: list[str] | None
    reason: str | None = None

    def __bool__(self) -> bool:
        return self.tour is not None


class TourCheck(Answer):
    """Whether something is a tour, and if not its first bad step."""

    valid: bool
    closed: bool
    magic_sum: int | None = None
    step: int | None = None
    reason: str | None = None

    def __bool__(self) -> bool:
        return self.valid


class Capture(Answer):
    """Whether the piece can capture."""

    captures: bool
    piece: str

    def __bool__(self) -> bool:
        return self.captures


class Exchange(Answer):
    """The fewest moves and one solution, or the reason that there is none."""

    moves: int | None
    solution: list[str]
    reason: str | None = None
    count: int | None = None


class Hit(Answer):
    """A question whose answer is the number."""

    command: str
    n: int
    oeis: str | None
    index: int | None
    source: str
    description: str


class Hits(list[Hit]):
    """What ``identify`` found. ``searched`` says where it looked."""

    searched: str

    def __repr__(self) -> str:
        return "\n".join([*map(repr, self), self.searched])


class Position(Answer):
    """The status of a chess position."""

    fen: str
    legal: list[str]
    check: bool
    occurrences: int
    result: str
    reason: str | None
    claims: list[str]
    claim_with: list[str]
    can_mate: dict[str, Any]


class Game(Answer):
    """One game of a PGN file. ``error`` is None if it is legal."""

    game: int
    line: int
    plies: int
    result: str
    fen: str | None
    tags: dict[str, str]
    error: str | None
    faults: list[dict[str, Any]]
    warnings: list[dict[str, Any]]
    skipped: str | None
    pgn: str | None = None
    audit: list[dict[str, Any]] | None = None

    def __repr__(self) -> str:
        return self._text or f"game {self.game}: legal, {self.result}"
