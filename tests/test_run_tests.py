"""What tools/run_tests.py asks of the machine, with every command that it runs recorded."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tools import run_tests


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A Debian machine with no tools, on which any command that names a `broken` word fails."""
    state = SimpleNamespace(commands=[], broken=set(), created=[])

    def run(command, **_):
        state.commands.append(" ".join(map(str, command)))
        return subprocess.CompletedProcess(command, int(bool(state.broken & set(command))))

    def create(folder, **_):
        state.created.append(folder)
        run_tests.BIN.mkdir(parents=True)
        for name in ("pip", "python"):
            (run_tests.BIN / name).touch(0o755)

    def which(name, path=""):
        return Path(path) == run_tests.BIN and (run_tests.BIN / name).exists()

    monkeypatch.setattr(run_tests, "TOOLS", tmp_path / ".tools")
    monkeypatch.setattr(run_tests, "BIN", tmp_path / ".tools/bin")
    monkeypatch.setattr(run_tests, "system", lambda: "debian")
    monkeypatch.setattr(run_tests.os, "environ", {})
    monkeypatch.setattr(run_tests.shutil, "which", which)
    monkeypatch.setattr(run_tests.venv, "create", create)
    monkeypatch.setattr(run_tests.debian, "write_launcher", lambda *_: None)
    monkeypatch.setattr(subprocess, "run", run)
    return state


def test_the_quick_run_installs_only_what_it_needs_and_only_once(machine):
    assert run_tests.main(["--quick"]) == run_tests.main(["--quick"]) == 0
    install, tests, again = machine.commands
    assert install.endswith(run_tests.QUICK.names)
    assert tests == again
    for path in ("tests/tools", "tests/engine/test_oracle.py", "tests/browser"):
        assert f"--ignore={path}" in tests
    assert machine.created == [run_tests.TOOLS]


def test_system_packages_are_only_downloaded(machine):
    run_tests.main([])
    installs = [line for line in machine.commands if line.startswith("apt") and "install" in line]
    assert "chromium-headless-shell" in installs[0]
    assert all("--download-only" in line for line in installs)
    programs = {Path(line.split()[0]).name for line in machine.commands}
    assert programs == {"apt-get", "python", Path(sys.executable).name}
    assert "--ignore" not in machine.commands[-1]


@pytest.mark.parametrize(
    ("broken", "tests"),
    [
        ("numba", "tests/tools"),
        ("open-spiel", "tests/engine/test_oracle.py"),
        ("chromium-headless-shell", "tests/browser"),
    ],
)
def test_what_cannot_be_had_is_skipped_by_name_but_fails_ci(machine, capsys, broken, tests):
    machine.broken = {broken}
    assert run_tests.main([]) == 0
    assert [word for word in machine.commands[-1].split() if "ignore" in word] == [
        f"--ignore={tests}"
    ]
    assert f"Skipped: {tests}, for lack of" in capsys.readouterr().out
    assert run_tests.main(["--install-only"]) == 1


def test_every_package_is_pinned():
    pinned = {line.partition("==")[0] for line in run_tests.PINS.read_text().splitlines()}
    for packages in [*run_tests.ALL_TESTS, run_tests.CHECKS]:
        assert set(packages.names.split()) <= pinned
