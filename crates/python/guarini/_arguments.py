"""From Python's values to the words of a request."""

import json
import operator
import os
import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any, SupportsIndex, TypeAlias, TypedDict

from . import _native
from ._errors import InputError

Text: TypeAlias = str | bytes | os.PathLike[str]
Board: TypeAlias = Text | Iterable[Iterable[object]]
Square: TypeAlias = str | tuple[SupportsIndex, ...]
Shape: TypeAlias = str | Iterable[Iterable[object]]
Side: TypeAlias = SupportsIndex | range | str
Size: TypeAlias = Side | tuple[Side, Side] | tuple[Side, Side, Side]

MOST_THREADS = 1024
FILE_NAME = re.compile(r"[^\n]*\w\.(txt|[ct]sv|json|fen|epd|pgn|gz|zst|bz2)", re.IGNORECASE)


class Limits(TypedDict, total=False):
    """The keywords of every call that may take long."""

    max_memory: SupportsIndex | str
    force: bool
    threads: SupportsIndex
    progress: Callable[[int], object] | None


class Options(Limits, total=False):
    """The keywords of every call that reads a board."""

    form: str
    skip_lines: SupportsIndex
    skip_extras: bool
    holes: str
    encoding: str


def given(parameters: Mapping[str, Any]) -> dict[str, Any]:
    """A function's ``locals()`` as arguments: ``from_`` is "from", and ``options`` is spread."""
    arguments = {name.removesuffix("_"): value for name, value in parameters.items()}
    options: dict[str, Any] = arguments.pop("options", {})
    for unknown in options.keys() - Options.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {unknown!r}")
    return arguments | options


def native_limits(keywords: Mapping[str, Any]) -> _native.Limits:
    memory, threads = keywords.get("max_memory"), keywords.get("threads")
    if threads is not None and not 1 <= whole(threads, "threads") <= MOST_THREADS:
        raise InputError(f"there can be 1 to {MOST_THREADS} threads", "threads")
    return _native.Limits(
        None if memory is None else digits(memory, "max_memory"),
        bool(keywords.get("force")),
        threads or 0,
        keywords.get("progress"),
    )


def request(arguments: Mapping[str, Any]) -> str:
    """The arguments as JSON, without those that are limits or were left out."""
    words: dict[str, object] = {}
    if not isinstance(arguments.get("shape"), str | None):
        arguments = with_drawn_shape(arguments)
    for key, value in arguments.items():
        if value is None or key in Limits.__optional_keys__:
            continue
        if key in ("board", "goal", "squares", "check", "fen", "moves"):
            words[key] = text(value, key, arguments.get("encoding"))
        else:
            words[key] = SPELLINGS.get(key, scalar)(value, key)
    return json.dumps(words)


def with_drawn_shape(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments with a ``shape`` that is true at each square turned into a drawn board."""
    for other in ("board", "size", "holes"):
        if arguments.get(other) is not None:
            raise InputError(f"give an array as the shape or {other}=, not both", "shape")
    shape, marks = arguments["shape"], {True: ".", False: "#"}
    try:
        rows = shape.__array__().tolist() if hasattr(shape, "__array__") else [*shape]
        drawn = [[marks[is_square] for is_square in row] for row in rows]
    except (TypeError, KeyError):
        raise InputError("expected a name, or rows of True and False", "shape") from None
    return {**arguments, "shape": None, "board": drawn, "holes": "#"}


def whole(value: Any, field: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise InputError(f"expected a whole number, not {value!r}", field) from None


def natural(value: Any, field: str) -> int:
    if not 0 <= (number := whole(value, field)) < 2**64:
        raise InputError("expected a number from 0 to 2**64 - 1", field)
    return number


def scalar(value: Any, field: str) -> str | int:
    if isinstance(value, str | bool):
        return value
    if type(value).__name__ in ("bool", "bool_"):  # NumPy's
        return bool(value)
    return natural(value, field)


def digits(value: Any, field: str) -> str:
    # Python's own str() refuses more than 4,300 digits.
    return value if isinstance(value, str) else str(Decimal(whole(value, field)))


def side(value: Any, field: str) -> str:
    if isinstance(value, list):
        raise InputError("a list is no size", field, remedy="give a range, or (rows, columns)")
    if not isinstance(value, range):
        return digits(value, field)
    if not value or value.step < 0:
        raise InputError(f"{value} has no sizes in rising order", field)
    return f"{value[0]}..{value[-1]}" + (f":{value.step}" if value.step > 1 else "")


def joined(separator: str, spell: Callable[[Any, str], str]) -> Callable[[Any, str], str]:
    """Spells one value, or each of a tuple with the separator between them."""

    def spell_all(value: Any, field: str) -> str:
        parts = value if isinstance(value, tuple) else [value]
        return separator.join(spell(part, field) for part in parts)

    return spell_all


square = joined(",", digits)


def squares(values: Any, field: str) -> list[str]:
    values = values.split() if isinstance(values, str) else values
    return [square(value if isinstance(value, str) else tuple(value), field) for value in values]


SPELLINGS: dict[str, Callable[[Any, str], object]] = {
    "size": joined("x", side),
    "n": side,
    "shard": joined("/", digits),
    "number": digits,
    "from": square,
    "to": square,
    "blockers": squares,
}


def text(value: Any, field: str, encoding: str | None = None) -> str:
    """What a file would hold. Rows of cells become a nested list, and strings become lines."""
    if isinstance(value, str):
        if FILE_NAME.fullmatch(value):
            remedy = f"to read a file, give Path({value!r})"
            raise InputError("a string is the text itself", field, remedy=remedy)
        return value
    if isinstance(value, os.PathLike):
        value = Path(value).read_bytes()
    if isinstance(value, bytes):
        return _native.decode(value, encoding)
    try:
        rows = value.__array__().tolist() if hasattr(value, "__array__") else [*value]
        if all(isinstance(row, str) for row in rows) and (rows or field != "squares"):
            return "\n".join(rows)
        lines = [json.dumps([*map(cell, row)], ensure_ascii=False) for row in rows]
    except (TypeError, OverflowError):
        raise InputError("expected text, a path, or rows of squares", field) from None
    return "[" + ",\n".join(lines) + "]"


def cell(value: Any) -> object:
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, bytes):
        return _native.decode(value, None)
    if float(value).is_integer():
        return int(value)
    raise InputError(f"{value!r} is no mark of a square")
