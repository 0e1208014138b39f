"""What every model is made of."""

from collections.abc import Callable
from functools import cache
from operator import is_
from typing import TYPE_CHECKING, Annotated, Any, Literal, ParamSpec, Self, TypeAlias, TypeVar, cast

from pydantic import BaseModel, ConfigDict, StringConstraints

Language: TypeAlias = Literal["en", "pt_BR"]

_Fields = ParamSpec("_Fields")
_Model = TypeVar("_Model")

_new = object.__new__
_set_values = vars(BaseModel)["__dict__"].__set__


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    if not TYPE_CHECKING:
        # A model is its fields and nothing else, so a copy has one slot to fill. `is_` ignores a write.
        __pydantic_fields_set__ = property(lambda self: set(vars(self)), is_)
        __pydantic_extra__ = __pydantic_private__ = property(lambda _: None, is_)

    def but(self, **changes: Any) -> Self:
        """A changed copy, unchecked: for the rules, whose values are already valid."""
        return self.changed(changes)

    def changed(self, changes: dict[str, Any]) -> Self:
        # What model_copy does, far more quickly: a fight makes thousands of these.
        copy = _new(type(self))
        _set_values(copy, self.__dict__ | changes)
        return copy

    @classmethod
    def unchecked(cls: Callable[_Fields, _Model], /, *_: _Fields.args, **fields: _Fields.kwargs) -> _Model:
        """As `but`, from nothing: checking a breakdown would build each of its terms again."""
        made: _Model = _new(cls)  # type: ignore[arg-type]
        _set_values(made, _defaults(cls) | fields)
        return made

    def edited(self, **changes: Any) -> Self:
        """A changed copy, validated: for whatever a person typed."""
        return self.model_validate({**self.__dict__, **changes})


@cache
def _defaults(model: type[Frozen]) -> dict[str, Any]:
    required: dict[str, Any] = {name: None for name, one in model.model_fields.items() if one.is_required()}
    return vars(model.model_construct(**required))


class Tagged(Frozen):
    """A family of models stored under their class names, so renaming one changes the file format.

    Unlike a discriminated union, it builds only the schemas that a file uses, which keeps the start quick.
    """

    @classmethod
    def parse(cls, data: object) -> Self:
        if isinstance(data, cls):
            return data
        if not isinstance(data, dict):
            raise ValueError(f"not a {cls.__name__}")
        fields = dict(data)
        name = fields.pop("is", None)
        member = _by_name(cls).get(name) if isinstance(name, str) else None
        if member is None:
            raise ValueError(f"unknown {cls.__name__}: {name}")
        return cast("Self", member.model_validate(fields))

    @classmethod
    def members(cls) -> list[type[Self]]:
        return [leaf for child in cls.__subclasses__() for leaf in child.members() or [child]]


@cache
def _by_name(family: type[Tagged]) -> dict[str, type[Tagged]]:
    return {member.__name__: member for member in family.members()}


MAX_TEXT = 100_000
Typed: TypeAlias = Annotated[str, StringConstraints(max_length=MAX_TEXT)]


class Bilingual(Frozen):
    """Text that Limiar supplies, such as a catalogue's names. What a GM types is a plain string."""

    en: Typed
    pt_BR: Typed  # noqa: N815


Text: TypeAlias = Typed | Bilingual
