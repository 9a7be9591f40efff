"""assets/art/icon.svg in each system's format. Both ICO and ICNS can simply hold PNGs."""

import io
import struct
from pathlib import Path

import pygame

from scenes.art.vector import render

ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(render("icon", (size, size)), file, "icon.png")
    return file.getvalue()


def write_ico(path: Path) -> Path:
    pictures = {size: png(size) for size in ICO_SIZES}
    index, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, picture in pictures.items():
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    path.write_bytes(index + b"".join(pictures.values()))
    return path


def write_icns(path: Path) -> Path:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    path.write_bytes(chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in ICNS_SIZES.items())))
    return path
