"""Formulas for sequences of counts."""

import json
from functools import cached_property
from typing import Any, SupportsIndex, Unpack

from . import _native
from ._arguments import Limits, Size, digits, given, native_limits, natural, request


class Formula:
    """A formula. Call it with n for the count; a notebook typesets it.

    Its attributes are the keys of ``--json``, with numbers as ints.
    """

    valid_from: int
    """The first n for which the closed form needs no special case."""
    numerator: list[int]
    denominator: list[int]
    cyclotomic_factors: list[list[int]]
    recurrence: list[int]
    """The coefficients of a(n-1), a(n-2) and so on."""
    recurrence_valid_from: int
    terms: list[int]
    """The first terms, from n = 0."""
    checked_terms: int
    status: str
    """Either "proven", or "fitted" if it only agrees with ``spare_terms``."""
    proof: str | None
    spare_terms: int | None
    growth: str | None
    """The constant of exponential growth, to ten places."""
    oeis: str | None
    """The A-number, if guarini knows one."""

    def __init__(
        self, command: str, words: str, format: str, limits: _native.Limits | None = None
    ) -> None:
        self._question, self._format = (command, words), format
        self._formula = _native.Formula(command, words, limits or native_limits({"force": True}))
        self._fields = json.loads(self._formula.json())
        self._text = self.text(format)
        for key, value in self._fields.items():
            if key in ("numerator", "denominator", "recurrence", "terms"):
                value = [*map(_signed, value)]
            if not hasattr(Formula, key):
                setattr(self, key, value)

    def __call__(self, n: SupportsIndex, **limits: Unpack[Limits]) -> int:
        return self._formula.at(natural(n, "n"), native_limits(limits))

    @cached_property
    def closed_form(self) -> Any:
        """a(n) for every n: a SymPy expression, or its text without SymPy.

        It is a ``Piecewise`` if ``valid_from`` is above 0, and None if it is left out.
        """
        text = self._fields["closed_form"]
        if text and self.valid_from:
            first = (f"({digits(self(n), 'n')}, Eq(n, {n}))" for n in range(self.valid_from))
            text = f"Piecewise({', '.join(first)}, ({text}, True))"
        return _expression(text)

    @cached_property
    def generating_function(self) -> Any:
        """The sum of a(n) x^n: a SymPy expression, or its text without SymPy."""
        return _expression(self._fields["generating_function"])

    def to_dict(self) -> dict[str, Any]:
        """The object of ``--json``."""
        return dict(self._fields)

    def text(self, format: str = "plain") -> str:
        """All that the command prints, in the format "plain", "latex" or "oeis"."""
        return self._formula.text(format)

    def __repr__(self) -> str:
        return self._text

    def _repr_latex_(self) -> str:
        return f"$\\displaystyle {self._formula.latex()}$"

    def __reduce__(self) -> tuple[type["Formula"], tuple[str, str, str]]:
        return Formula, (*self._question, self._format)


def formula(
    army: str,
    size: Size | None = None,
    *,
    wrap: str | None = None,
    terms: SupportsIndex | None = None,
    format: str = "plain",
    **options: Unpack[Limits],
) -> Formula:
    """Derive the formula for the number of non-attacking placements, and prove it.

    The boards are n×n, or have a fixed number of rows, as with ``size="4xn"``.

    >>> f = formula("2 bishops")
    >>> f(13), f.terms[:5]
    (12896, [0, 0, 4, 26, 92])
    >>> f.closed_form
    n*(n - 1)*(3*n**2 - n + 2)/6
    """
    return derive("formula", given(locals()))


def derive(command: str, arguments: dict[str, Any]) -> Formula:
    words, format = request(arguments | {"format": None}), arguments["format"] or "plain"
    return Formula(command, words, format, native_limits(arguments))


def _signed(digits: str) -> int:
    magnitude = _native.parse_count(digits.removeprefix("-"))
    return -magnitude if digits.startswith("-") else magnitude


def _expression(text: str | None) -> Any:
    try:
        import sympy
    except ImportError:
        return text
    return text and sympy.sympify(text)
