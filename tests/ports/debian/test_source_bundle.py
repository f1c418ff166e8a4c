"""The source bundle is all that the packages of every port are built from."""

import filecmp
import os

from harness import BUILD, ROOT, Game
from harness.packages import call


def differences(comparison):
    yield from comparison.left_only + comparison.diff_files
    for folder in comparison.subdirs.values():
        yield from differences(folder)


def test_the_source_bundle_needs_no_network_and_quilt_applies_its_patches(tmp_path):
    call("cmake", "--build", BUILD, "--target", "source-bundle")
    call("tar", "-xf", max(BUILD.glob("earshot-*-source.tar.xz")), cwd=tmp_path)
    source, = tmp_path.iterdir()
    if (ROOT / ".git").exists():
        tracked = call("git", "ls-files", "-z", cwd=ROOT).split("\0")
        assert [name for name in tracked if not (source / name).exists()] == []

    # With an empty cache and no working apt-get, nothing can be downloaded.
    offline = Game(tmp_path / "user")
    stub = offline.write("bin/apt-get", "#!/bin/sh\nexit 1\n")
    stub.chmod(0o755)
    offline.environment["PATH"] = f"{stub.parent}:{os.environ['PATH']}"
    call("cmake", "-S", source, "-B", tmp_path / "build", "-G", "Ninja",
         env=offline.environment)

    # It fails unless each port's libraries are there, with the right checksums.
    call(source / "scripts/fetch-sources", "windows", "web", env=offline.environment)

    plain = tmp_path / "plain"
    plain.mkdir()
    tarball, = (source / "upstream").glob("woof-*")
    call("tar", "-xf", tarball, "--strip-components=1", cwd=plain)
    output = call("quilt", "--quiltrc", "-", "push", "-a", "--fuzz=0", cwd=plain,
                  env={**offline.environment, "QUILT_PATCHES": str(source / "patches")})
    assert output.count("Applying patch") == len(list(source.glob("patches/*.patch")))
    patched = filecmp.dircmp(plain, tmp_path / "build/woof-source", ignore=[".pc"])
    assert list(differences(patched)) == []
