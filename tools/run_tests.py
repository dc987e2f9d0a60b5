"""Installs what the tests need, then runs them all: python tools/run_tests.py [pytest options]

Python packages go to .venv in the checkout. With --install-only, no test is run. With --no-browser,
all are but those that need one. --quick also leaves out those that need npm, pip or a compiler.
"""

import functools
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

TOP = Path(__file__).resolve().parent.parent
VENV = TOP / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# With no browser there is room for a third worker, which runs while a test waits for a server.
NO_BROWSER = ["--ignore", "tests/browser", "-n", "3"]
SUBSETS = {"--no-browser": NO_BROWSER, "--quick": [*NO_BROWSER, "-m", "not slow"]}
# Debian's packages for the tests of the relay and of TURN, each with a program that it brings.
SERVERS = {
    "mosquitto": "mosquitto",
    "coturn": "turnserver",
    "nftables": "nft",
    "iproute2": "ip",
    "openssl": "openssl",
}


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, cwd=TOP).returncode:
        sys.exit(status)


def install_packages() -> None:
    wanted = TOP / "requirements-dev.txt"
    installed = VENV / "installed.txt"
    if PYTHON.exists() and installed.exists() and installed.read_bytes() == wanted.read_bytes():
        return
    print("Installing the pinned test tools into .venv...", flush=True)
    venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    run(PYTHON, "-m", "pip", "install", "--quiet", "--no-compile", "-r", wanted)
    shutil.copy(wanted, installed)


def install_chromium() -> None:
    probe = "import sys; from tools import chromium; sys.exit(not chromium.find())"
    if subprocess.run([PYTHON, "-c", probe], cwd=TOP).returncode == 0:
        return
    print("Installing Chromium...", flush=True)
    if has_apt() and not is_ubuntu():
        apt_install("chromium-headless-shell", "fonts-liberation", "fonts-dejavu-core")
    else:
        run(PYTHON, "-m", "playwright", "install", "chromium")


def install_servers() -> None:
    path = os.environ.get("PATH", "") + os.pathsep + "/usr/sbin"
    missing = [name for name, program in SERVERS.items() if not shutil.which(program, path=path)]
    if missing and not has_apt():
        print(f"Some tests of online play will be skipped. They need: {', '.join(missing)}")
    elif missing:
        print(f"Installing {', '.join(missing)}...", flush=True)
        services = [name for name in ("mosquitto", "coturn") if name in missing]
        if services and Path("/run/systemd/system").exists():
            run("systemctl", "mask", *services)  # or Debian would start them, for good
        apt_install(*missing)


def has_apt() -> bool:
    return Path("/etc/debian_version").exists() and os.geteuid() == 0


@functools.cache
def apt_update() -> None:
    run("apt-get", "update", "-qq")


def apt_install(*packages: str) -> None:
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    apt_update()
    run("apt-get", "install", "-qq", "--no-install-recommends", *packages)


def is_ubuntu() -> bool:
    """There, apt's chromium only points to a snap."""
    return "ubuntu" in Path("/etc/os-release").read_text()


def install_everything() -> None:
    # Built once here, so that the two workers do not both fill the cache. It needs no packages.
    build = [sys.executable, "-c", "from gin.site.build import build; build()"]
    with subprocess.Popen(build, cwd=TOP) as building:
        install_packages()
        install_chromium()
        install_servers()
    if building.returncode:
        sys.exit(building.returncode)


def main(options: list[str]) -> None:
    if "--quick" in options:
        install_packages()
    elif "--no-browser" in options:
        install_packages()
        install_servers()
    else:
        install_everything()
    options = [word for option in options for word in SUBSETS.get(option, [option])]
    if options != ["--install-only"]:
        # Compiling the tools again in every worker and subprocess would slow the quick run.
        # The bytecode stays in .venv, so it may be written even where the checkout's is unwanted.
        os.environ["PYTHONPYCACHEPREFIX"] = str(VENV / "bytecode")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        run(PYTHON, "-m", "pytest", "-n", "2", "--dist", "worksteal", *options)


if __name__ == "__main__":
    main(sys.argv[1:])
