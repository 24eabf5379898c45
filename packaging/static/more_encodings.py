"""Adds to musl's iconv the encodings of old spreadsheets and chess programs that it lacks.

Run it in musl's src/locale. Its iconv.c describes the tables.
"""

import re
from pathlib import Path

# Python's name for each, and the names that iconv will take: lower case, without punctuation.
ENCODINGS = {
    "mac_roman": ["macintosh", "mac", "macroman"],
    "mac_latin2": ["maccentraleurope"],
    "mac_cyrillic": ["maccyrillic"],
    "cp852": ["cp852", "ibm852"],
    "cp874": ["cp874", "windows874"],
}
ASCII_QUADS = 128 // 4


def literal(data: bytes) -> str:
    return '"' + "".join(f"\\{byte:03o}" for byte in data) + '"\n'


def upper_half(codec: str, characters: list[int]) -> bytes:
    """Packs an index of 10 bits for each byte, and adds to `characters` those that are new."""
    packed = 0
    for place in range(128):
        code = ord(bytes([128 + place]).decode(codec, "ignore") or "\0")
        if code not in characters:
            characters.append(code)
        packed |= characters.index(code) << 10 * place
    return packed.to_bytes(ASCII_QUADS * 5, "little")


def main() -> None:
    listed = Path("legacychars.h")
    characters = [*range(256), *map(int, re.findall(r"\d+", listed.read_text()))]
    with Path("codepages.h").open("a") as tables:
        for codec, names in ENCODINGS.items():
            heading = "".join(name + "\0" for name in names).encode() + bytes([0, ASCII_QUADS])
            tables.write(literal(heading + upper_half(codec, characters)))
    assert len(characters) <= 1024
    listed.write_text(",".join(map(str, characters[256:])) + "\n")


if __name__ == "__main__":
    main()
