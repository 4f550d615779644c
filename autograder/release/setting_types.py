"""Kinds of value in the settings, read as people type them."""

import builtins
import re
from datetime import datetime
from difflib import get_close_matches
from importlib.resources import files
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from .dates import moment


def plain_word(value: Any) -> Any:
    return "_".join(value.lower().replace("-", " ").split()) if isinstance(value, str) else value


def number(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("give a number")
    return value


def percentage(value: Any) -> float:
    try:
        share = float(str(value).removesuffix("%"))
    except ValueError:
        raise ValueError("give a number of percent, such as 10") from None
    if 0 < share < 1 and not str(value).endswith("%"):
        raise ValueError(
            f'this is in percent. Did you mean {share * 100:g}? If not, write "{share}%"'
        )
    return share


def share(value: Any) -> Any:
    if isinstance(value, (int, float)) and 1 < value <= 100:
        raise ValueError(f"this is a share of 1. Did you mean {value / 100:g}?")
    return number(value)


def worth(value: float) -> float:
    if 0 < value < 0.01:
        raise ValueError("the least is 0.01")
    return value


def listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def pinned(value: str) -> str:
    name, _, version = "".join(value.split()).partition("==")
    if not (name[:1].isalnum() and version) or set(name + version) & set("<>~=;@/:[#*"):
        raise ValueError('give the exact version, as in "numpy==2.2.6"')
    return f"{name}=={version}"


def module(value: str) -> str:
    if not (name := value.removesuffix(".py")).isidentifier():
        raise ValueError('give a name that Python can import, as in "calculator"')
    return name


def name(value: str) -> str:
    if not all(part.isidentifier() for part in value.split(".", 1)):
        raise ValueError('give a name as in "tokenize", "Model" or "Model.probability"')
    return value


def call(value: str) -> str:
    found = re.fullmatch(r"(\.\w+|\w+(?:\.\w+)*)(?:\(((?:_,)*_)?\))?", "".join(value.split()))
    if not found or (found[2] and value.strip().startswith(".")):
        raise ValueError(
            'give a method, a name or a call, as in ".encode", "codecs" or "str(_, _)"'
        )
    owner, _, method = found[1].partition(".")
    if method and isinstance(getattr(builtins, owner, None), type) and not found[2]:
        return f".{method}"  # the code does not say what type a value has
    return f"{found[1]}({found[2].replace(',', ', ')})" if found[2] else found[1]


def language(value: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", value):
        raise ValueError('give a language tag, as in "tr" or "zh-Hant"')
    return value.lower().replace("_", "-")


def zone(value: str) -> str:
    names = {name.lower(): name for name in files("tzdata").joinpath("zones").read_text().split()}
    wanted = value.strip().lower().replace(" ", "_")
    if wanted in names and ("/" in wanted or wanted == "utc"):  # EST would ignore summer time
        return names[wanted]
    cities = [name for name in names if name.endswith(f"/{wanted}")]
    close = cities or get_close_matches(wanted, [name for name in names if "/" in name], 1, 0.75)
    guess = f'Did you mean "{names[close[0]]}"?' if close else 'Name a place, as in "Europe/Paris"'
    raise ValueError(f"this is no time zone with rules for clock changes. {guess}")


Positive = Annotated[float, Field(gt=0, lt=1e6), BeforeValidator(number)]
Points = Annotated[float, Field(ge=0, lt=1e6), BeforeValidator(number), AfterValidator(worth)]
Seconds = Annotated[float, Field(ge=0.1, le=86_400), BeforeValidator(number)]
Megabytes = Annotated[int, Field(ge=64, le=65_536), BeforeValidator(number)]
Module = Annotated[str, AfterValidator(module)]
Name = Annotated[str, AfterValidator(name)]
Call = Annotated[str, AfterValidator(call)]
Language = Annotated[str, AfterValidator(language)]
Texts = Annotated[list[Annotated[str, Field(min_length=1)]], BeforeValidator(listed)]
Fact = Annotated[str, Field(max_length=2000), AfterValidator(lambda text: " ".join(text.split()))]
Count = Annotated[int, Field(ge=0, lt=10**6), BeforeValidator(number)]
Natural = Annotated[int, Field(gt=0, lt=10**6), BeforeValidator(number)]
Percentage = Annotated[float, Field(gt=0, le=100), BeforeValidator(percentage)]
Share = Annotated[float, Field(gt=0, le=1), BeforeValidator(share)]
Numbers = Annotated[list[Natural], BeforeValidator(listed)]
Packages = Annotated[list[Annotated[str, AfterValidator(pinned)]], BeforeValidator(listed)]
Moment = Annotated[datetime, BeforeValidator(moment)]
Zone = Annotated[str, AfterValidator(zone)]
