"""A smaller copy of a picture that Discord would not take."""

from io import BytesIO

from PIL import Image


def halved(jpeg: bytes) -> bytes:
    out = BytesIO()
    Image.open(BytesIO(jpeg), formats=["JPEG"]).reduce(2).save(out, "JPEG", quality=75)
    return out.getvalue()
