"""A scene's view as the database holds it."""

import logging
import zlib
from collections import OrderedDict

from engine.views.scene import SceneView

log = logging.getLogger(__name__)

# A view is read back for its card a moment after it is stored, and parsing it is most of that work.
_FRESH_KEPT = 16
_fresh: OrderedDict[bytes, SceneView] = OrderedDict()


def packed(view: SceneView) -> bytes:
    data = zlib.compress(view.model_dump_json(exclude_defaults=True).encode())
    _fresh[data] = view
    if len(_fresh) > _FRESH_KEPT:
        _fresh.popitem(last=False)
    return data


def unpacked(data: bytes, game_id: int) -> SceneView | None:
    """A view is only a record of what was shown, so play goes on without a damaged one."""
    try:
        return _fresh.get(data) or SceneView.model_validate_json(zlib.decompress(data))
    except (zlib.error, ValueError, TypeError, KeyError):
        log.error("A stored card of game %s is damaged", game_id)
        return None
