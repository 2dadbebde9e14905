"""Makes calls of the game, with the files that they need."""
import struct
import zlib
from collections import namedtuple
from pathlib import Path

MIB = 1 << 20
CHECKOUT = Path(__file__).resolve().parents[2]

# A file's content is text, bytes, or a number of zero bytes. The one called "input" is standard input.
Call = namedtuple("Call", "arguments files")


def each(template, count, separator=""):
    """The template so many times, with # as a running number."""
    return separator.join(template.replace("#", str(i)) for i in range(count))


def room(features="", attributes="", name="Room", width=2, height=1):
    rows = (".." * width + "\n") * height
    return f'<map name="{name}" {attributes}><walls>\n{rows}</walls>{features}</map>\n'


def maps(elements):
    return f"<maps>\n{elements}</maps>\n"


def world(elements, files=None, commands="wait\n", command="run"):
    others = {f"w/{name}": content for name, content in (files or {}).items()}
    return Call([command, "w"], {"w/a.xml": maps(elements), "input": commands, **others})


def feature(text, files=None, command="run", **shape):
    return world(room(text, **shape), files, command=command)


def rules(text):
    return world(text + room())


def spread(template, count, per_map, side=100):
    """So many features, in a file to each map. Each has a cell of its own for @, and a running number for #."""
    files = {}
    for first in range(0, count, per_map):
        cells = range(min(per_map, count - first))
        text = "".join(template.replace("@", f"{i % side},{i // side + 1}").replace("#", str(first + i)) for i in cells)
        files[f"m{first}.xml"] = maps(room(text, name=f"M{first}", width=side, height=per_map // side + 2))
    return files


def script(source, commands="use\n"):
    return world(room(f'<script at="0,0" on="use">{source}</script>'), commands=commands)


def padded(text, size):
    """With comments after it, up to that many bytes. Past twice any file's limit, the bytes do not matter."""
    if size > 64 * MIB:
        return size
    comment = "<!--" + "x" * 1016 + "-->\n"
    count, rest = divmod(size - len(text.encode()), len(comment))
    return text + comment * count + " " * rest


def png(width, height, size=0):
    """A black picture, padded to that many bytes. Past twice the limit on a side, it has only its header."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    pixels = zlib.compress(bytes((width + 1) * height if width <= 16384 else 1))
    start = b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return (start + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")).ljust(size, b"\0") if size <= 64 * MIB else size


def ogg(size=0):
    return (CHECKOUT / "tests/sound/two-samples.ogg").read_bytes().ljust(size, b"\0") if size <= 64 * MIB else size


def save(size):
    text = (CHECKOUT / "tests/saves/version-1.xml").read_text().replace('check="74c828696eeb820b"', 'check="none"')
    return Call(["run", str(CHECKOUT / "tests/saves/world.xml"), "--load", "s.xml"], {"s.xml": padded(text, size)})
