"""Finds the function that words a command or an event by its class."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar, get_type_hints

Result = TypeVar("Result")
Wording = TypeVar("Wording", bound=Callable[..., Any])


class Registry(Generic[Result]):
    def __init__(self) -> None:
        self._wordings: dict[type, Callable[..., Result]] = {}

    def words(self, wording: Wording) -> Wording:
        """Register a function for the class that its first parameter is annotated with."""
        self._wordings[next(iter(get_type_hints(wording).values()))] = wording
        return wording

    def word(self, subject: object, *context: object) -> Result:
        return self._wordings[type(subject)](subject, *context)
