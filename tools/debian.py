"""Unpacks Debian or Ubuntu packages into a folder, so that the tests can run their programs.

Nothing is installed: it needs no root, starts no service and runs no package's scripts. Only the
dependencies that the system lacks are downloaded.
"""

import html
import shlex
import subprocess
import tempfile
from pathlib import Path

# apt gets lists and a cache of its own, and runs none of the system's hooks.
_APT_SETTINGS = """
Dir::State::lists "{scratch}/lists";
Dir::Cache "{scratch}";
Dir::Log "{scratch}";
Debug::NoLocking "true";
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
"""


def unpack(packages: list[str], top: Path) -> bool:
    """Puts the packages' files under `top`. Returns whether they could be downloaded."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        scratch.chmod(0o755)  # started by root, apt downloads as a user of its own
        for folder in ("lists", "archives"):
            (scratch / folder / "partial").mkdir(parents=True)
        (scratch / "apt.conf").write_text(_APT_SETTINGS.format(scratch=scratch))
        apt = ["apt-get", "-qq", "-c", str(scratch / "apt.conf")]
        subprocess.run([*apt, "update"])  # it fails if any source does, even one we do not need
        download = ["install", "--download-only", "--no-install-recommends", *packages]
        if subprocess.run([*apt, *download]).returncode:
            return False
        for package in scratch.glob("archives/*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, top], check=True)
    return True


def write_launcher(launcher: Path, top: Path) -> None:
    """Writes a script that runs the unpacked program of its name, with its libraries and fonts."""
    places = ("usr/lib/chromium", "usr/bin", "usr/sbin", "bin", "sbin")
    program = next(path for place in places if (path := top / place / launcher.name).exists())
    libraries = [*top.glob("usr/lib/*-linux-*"), *top.glob("lib/*-linux-*"), top / "usr/lib"]
    libraries += top.glob("usr/lib/*-linux-*/pulseaudio")
    launcher.write_text(
        "#!/bin/sh\n"
        f"export LD_LIBRARY_PATH={shlex.quote(':'.join(map(str, libraries)))}\n"
        f"export FONTCONFIG_FILE={shlex.quote(str(_write_font_settings(top)))}\n"
        "export OPENSSL_CONF=/dev/null\n"  # it would look for its settings in /etc
        f'exec {shlex.quote(str(program))} "$@"\n'
    )
    launcher.chmod(0o755)


def _write_font_settings(top: Path) -> Path:
    """Gives the system's fonts and the unpacked ones, with the rules that choose among them."""
    for link in top.glob("etc/fonts/conf.d/*"):
        if link.is_symlink() and (target := link.readlink()).is_absolute():
            link.unlink()
            link.symlink_to(Path("../../..", *target.parts[1:]))
    (top / "fonts.conf").write_text(
        f"""<fontconfig>
  <dir>/usr/share/fonts</dir>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir>{html.escape(str(top / "font-cache"))}</cachedir>
  <include ignore_missing="yes">/etc/fonts/conf.d</include>
  <include ignore_missing="yes" prefix="relative">etc/fonts/conf.d</include>
</fontconfig>"""
    )
    return top / "fonts.conf"
