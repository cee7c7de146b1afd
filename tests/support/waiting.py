"""Waiting for something that a background task will bring about."""

import asyncio


async def until(condition):
    for _ in range(3000):
        if condition():
            return
        await asyncio.sleep(0.01)
    raise AssertionError("it never happened")
