"""Base classes for the engine's data."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """Content, commands, events and views: never changed once made."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Mutable(BaseModel):
    """State that play writes."""

    model_config = ConfigDict(extra="forbid", ser_json_bytes="base64", val_json_bytes="base64")
