"""Text from files, in whatever encoding an editor left it."""

import codecs


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252.

    >>> decode("7♥".encode("utf-16")), decode("7♥".encode("utf-8-sig"))
    ('7♥', '7♥')
    """
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if 0 in data[:64]:
        # Without a mark, UTF-16 shows in which half of each pair of bytes tends to be zero.
        order = "le" if data[1:64:2].count(0) >= data[:64:2].count(0) else "be"
        return data.decode(f"utf-16-{order}", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
