"""A trap's whole workings, for the GM, and for the rules' page on one that is sold."""

from typing import TypeAlias

from engine.dungeon.spec import TrapSpec
from engine.rules.trap_design import built

Blueprint: TypeAlias = TrapSpec


def blueprint(design: tuple[str, ...]) -> Blueprint:
    """Of a trap that has been laid nowhere."""
    return TrapSpec.model_validate(built(design) | {"id": "", "cells": [(0, 0)]})
