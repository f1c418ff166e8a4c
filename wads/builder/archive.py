"""WAD and pk3 files. The same contents always give the same bytes."""

import io
import struct
import zipfile
from collections.abc import Iterable, Mapping

Lump = tuple[str, bytes]

_HEADER = struct.Struct("<4sii")
_ENTRY = struct.Struct("<ii8s")


def as_bytes(data: bytes | str) -> bytes:
    return data.encode() if isinstance(data, str) else data


def pack_name(name: str) -> bytes:
    """The name of a lump, texture or flat, as a WAD holds it."""
    if not 0 < len(name) <= 8 or not name.isascii():
        raise ValueError(f"{name!r} is not a name of 1 to 8 ASCII characters")
    return name.upper().encode()


def unpack_name(field: bytes) -> str:
    return field.split(b"\0")[0].decode("latin-1").upper()


def write_wad(lumps: Iterable[tuple[str, bytes | str]]) -> bytes:
    body, directory = bytearray(), bytearray()
    for name, content in lumps:
        data = as_bytes(content)
        directory += _ENTRY.pack(_HEADER.size + len(body), len(data), pack_name(name))
        body += data
    count = len(directory) // _ENTRY.size
    return _HEADER.pack(b"PWAD", count, _HEADER.size + len(body)) + body + directory


def read_wad(data: bytes) -> list[Lump]:
    if len(data) < _HEADER.size or data[:4] not in (b"IWAD", b"PWAD"):
        raise ValueError("not a WAD")
    _, count, start = _HEADER.unpack_from(data)
    end = start + count * _ENTRY.size
    if not 0 <= start <= end <= len(data):
        raise ValueError("the WAD's directory lies outside the file")
    lumps = []
    for offset, size, field in _ENTRY.iter_unpack(data[start:end]):
        name = unpack_name(field)
        if size and not 0 <= offset < offset + size <= len(data):
            raise ValueError(f"lump {name} lies outside the file")
        lumps.append((name, data[offset:offset + size]))
    return lumps


def write_pk3(files: Mapping[str, bytes | str]) -> bytes:
    """A zip of the files, by path, in sorted order and with a fixed date."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            entry = zipfile.ZipInfo(path)
            entry.compress_type = zipfile.ZIP_DEFLATED
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, as_bytes(files[path]))
    return buffer.getvalue()


def read_pk3(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {
            entry.filename: archive.read(entry)
            for entry in archive.infolist() if not entry.is_dir()
        }
