"""python tests/run.py [PYTEST OPTIONS]: set up whatever is missing, then run the tests.

Those marked `slow` are left out, and `-m slow` runs them.
"""

import os
import platform
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
DEBIAN_BROWSERS = ("chromium", "chromium-headless-shell")


def run(*command):
    if status := subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(status)


def install_packages():
    packages = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"][
        "test"
    ]
    installed = VENV / "installed.txt"
    if not installed.exists() or installed.read_text() != "\n".join(packages):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")  # a copy of uv's Python aborts
        run(PYTHON, "-m", "pip", "install", "--quiet", *packages)
        installed.write_text("\n".join(packages))


def is_debian_root():
    try:
        return platform.freedesktop_os_release()["ID"] == "debian" and os.geteuid() == 0
    except OSError:
        return False


def install_from_debian(*packages):
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", *packages)


def install_gettext():
    """Its msgfmt checks the translations."""
    if is_debian_root() and not shutil.which("msgfmt"):
        install_from_debian("gettext")


def install_chromium():
    if os.environ.get("PATIENCE_CHROMIUM"):
        return
    if is_debian_root() and not all(map(shutil.which, DEBIAN_BROWSERS)):
        install_from_debian(*DEBIAN_BROWSERS)
    elif not (shutil.which("chromium") or shutil.which("chromium-browser")):
        run(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")


def find_node():
    """It compiles the library. Playwright brings one, for a machine that has none."""
    if not shutil.which("node"):
        driver = next(VENV.glob("**/playwright/driver"))
        os.environ["PATH"] += os.pathsep + str(driver)


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every command tested compiles the game
    install_packages()
    install_chromium()
    install_gettext()
    find_node()
    run(PYTHON, "-m", "tests.browser.downloads")
    run(
        PYTHON,
        "-m",
        "pytest",
        "-n",
        "auto",
        "--maxprocesses",
        "4",
        "--dist",
        "worksteal",
        *sys.argv[1:],
    )
