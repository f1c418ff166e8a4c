"""Earshot's block in a save, read and written as docs/saves.md describes it."""

import struct
import zlib
from dataclasses import dataclass

THUMBNAIL = 64014
TAG = b"EARSHOT\0"


@dataclass
class Save:
    engine: bytes
    version: int
    fingerprint: int
    mods: bytes
    state: bytes
    thumbnail: bytes

    @classmethod
    def read(cls, path):
        data = path.read_bytes()
        end = len(data) - THUMBNAIL - 16
        size, tag, crc = struct.unpack_from("<I8sI", data, end)
        assert tag == TAG
        assert crc == zlib.crc32(data[:end + 12] + data[-THUMBNAIL:])
        block = data[end - size:end]
        version, fingerprint, length = struct.unpack_from("<IQI", block)
        state = zlib.decompress(block[20 + length:])
        assert struct.unpack_from("<I", block, 16 + length) == (len(state),)
        return cls(data[:end - size], version, fingerprint, block[16:16 + length],
                   state, data[-THUMBNAIL:])

    def to_bytes(self):
        block = (struct.pack("<IQI", self.version, self.fingerprint, len(self.mods))
                 + self.mods + struct.pack("<I", len(self.state))
                 + zlib.compress(self.state))
        front = self.engine + block + struct.pack("<I", len(block)) + TAG
        crc = zlib.crc32(front + self.thumbnail)
        return front + struct.pack("<I", crc) + self.thumbnail
