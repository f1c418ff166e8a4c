"""Making the packages."""

import subprocess

from .paths import BUILD


def call(*command, **options):
    done = subprocess.run([str(word) for word in command], text=True, timeout=900,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
    assert done.returncode == 0, done.stdout
    return done.stdout


def pack(generator, pattern, folder):
    call("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator,
         "-B", folder)
    package, = folder.glob(pattern)
    return package
