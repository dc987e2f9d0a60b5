"""Sets up what the tests need, then runs them: python tools/run_tests.py [pytest options]

  --no-browser    only the tests that need no browser
  --quick         only those of them that need no npm, server, compiler or large package
  --install-only  no test; sets up all the tools, those for checks and benchmarks too

The tools go to .tools in the checkout. Nothing is installed in the system. Tests whose tools
cannot be had are left out, and named.
"""

import os
import platform
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from typing import NamedTuple

TOP = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(TOP))  # as a script, this file can import only its own folder

from tools import chromium, debian  # noqa: E402

TOOLS = TOP / ".tools"  # a virtual environment, with any other programs inside it
BIN = TOOLS / ("Scripts" if os.name == "nt" else "bin")
PINS = TOP / "requirements-dev.txt"


class Packages(NamedTuple):
    names: str
    tests: str = ""  # left out where the packages cannot be had; empty if they are essential


QUICK = Packages("babel cssselect hypothesis lxml mypy pytest pytest-xdist")
WHEEL = Packages("hatchling")
TRAINER = Packages("numba numpy", "tests/tools")
ORACLE = Packages("open-spiel", "tests/engine/test_oracle.py")
BROWSER = Packages("playwright", "tests/browser")
CHECKS = Packages("import-linter matplotlib ruff selenium")
ALL_TESTS = [QUICK, WHEEL, TRAINER, ORACLE, BROWSER]
# By option: its packages, and what it adds to pytest's. With no browser there is room for a
# third worker, which runs while a test waits for a server.
MODES = {
    "--quick": ([QUICK], ["-n", "3", "-m", "not slow"]),
    "--no-browser": ([QUICK, WHEEL, TRAINER, ORACLE], ["-n", "3"]),
    "--install-only": ([*ALL_TESTS, CHECKS], []),
    "": (ALL_TESTS, ["-n", "2"]),
}
# The programs for the tests of the relay and of TURN, each with its Debian package.
SERVERS = {
    "mosquitto": "mosquitto",
    "turnserver": "coturn",
    "nft": "nftables",
    "ip": "iproute2",
    "openssl": "openssl",
}


def succeeds(*command: str | Path, **variables: str) -> bool:
    return subprocess.run(command, cwd=TOP, env=os.environ | variables).returncode == 0


def system() -> str:
    """The Linux distribution's short name, such as "debian". Empty on other systems."""
    try:
        return platform.freedesktop_os_release()["ID"]
    except OSError:
        return ""


def install_packages(packages: Packages) -> bool:
    done, pins = TOOLS / f"installed {packages.names}", PINS.read_bytes()
    if not shutil.which("pip", path=BIN) or not shutil.which("python", path=BIN):
        venv.create(TOOLS, with_pip=True, clear=True, symlinks=os.name != "nt")
    if done.exists() and done.read_bytes() == pins:
        return True
    print(f"Installing {packages.names} into .tools...", flush=True)
    options = ["--quiet", "--disable-pip-version-check", "--no-compile", "--only-binary", ":all:"]
    options += ["--constraint", PINS.name]
    if not succeeds(BIN / "python", "-m", "pip", "install", *options, *packages.names.split()):
        return False
    done.write_bytes(pins)
    return True


def unpack(programs: list[str], packages: list[str]) -> bool:
    print(f"Unpacking {' '.join(packages)} into .tools, with what they need...", flush=True)
    if not debian.unpack(packages, TOOLS / "debian"):
        return False
    for program in programs:
        debian.write_launcher(BIN / program, TOOLS / "debian")
    return True


def install_chromium() -> bool:
    if chromium.find():
        return True
    if system() == "debian":  # Ubuntu's package only points to a snap
        shell = "chromium-headless-shell"
        return unpack([shell], [shell, "fonts-liberation", "fonts-dejavu-core"])
    print("Downloading Chromium into .tools...", flush=True)
    download = ["-m", "playwright", "install", "--only-shell", "chromium"]
    succeeds(BIN / "python", *download, PLAYWRIGHT_BROWSERS_PATH=str(TOOLS / "browsers"))
    found = chromium.find()
    # On Linux it needs libraries that the system may lack.
    return found is not None and (not system() or succeeds(found, "--version"))


def install_servers() -> list[str]:
    """Returns the packages that are still missing."""
    path = os.pathsep.join([str(BIN), os.environ.get("PATH", ""), "/usr/sbin"])
    missing = {name: its for name, its in SERVERS.items() if not shutil.which(name, path=path)}
    if missing and Path("/etc/debian_version").exists() and unpack([*missing], [*missing.values()]):
        return []
    return [*missing.values()]


def set_up(wanted: list[Packages]) -> dict[str, str]:
    """Returns the tests that cannot run, each with what it lacks."""
    lacking = {}
    for packages in wanted:
        if not install_packages(packages):
            if not packages.tests:
                sys.exit(f"pip could not install {packages.names}.")
            lacking[packages.tests] = f"{packages.names}, which pip could not install"
    if BROWSER in wanted and BROWSER.tests not in lacking and not install_chromium():
        lacking[BROWSER.tests] = "Chromium: install it, or set CHROMIUM to its path"
    if wanted != [QUICK] and (servers := install_servers()):
        lacking["the tests of the relay and of TURN"] = f"the system packages {' '.join(servers)}"
    return lacking


def main(options: list[str]) -> int:
    if {"-h", "--help"} & set(options):
        print(__doc__)
        return 0
    mode = next((option for option in MODES if option in options), "")
    wanted, mode_options = MODES[mode]
    lacking = set_up(wanted)
    # Built once here, so that the workers do not all fill the cache.
    build = "from gin.site.build import build; build()"
    if mode != "--quick" and not succeeds(sys.executable, "-c", build):
        return 1
    status = int(bool(lacking))
    if mode != "--install-only":
        left_out = [
            p.tests for p in ALL_TESTS if p.tests and (p not in wanted or p.tests in lacking)
        ]
        pytest = ["-m", "pytest", "--dist", "worksteal", "-rfEs", *mode_options]
        pytest += [f"--ignore={tests}" for tests in left_out]
        pytest += [option for option in options if option not in MODES]
        # Compiling the tools again in every worker and subprocess would slow the quick run.
        # The bytecode stays in .tools, so it may be written even where the checkout's is unwanted.
        os.environ["PYTHONPYCACHEPREFIX"] = str(TOOLS / "bytecode")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PATH"] = str(BIN) + os.pathsep + os.environ.get("PATH", "")
        # Playwright's own Node.js needs a library that a minimal Debian lacks.
        os.environ.setdefault("PLAYWRIGHT_NODEJS_PATH", shutil.which("node") or "")
        status = subprocess.run([BIN / "python", *pytest], cwd=TOP).returncode
    for tests, what in lacking.items():
        print(f"Skipped: {tests}, for lack of {what}.")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
