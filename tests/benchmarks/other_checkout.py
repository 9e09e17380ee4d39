"""The site of another checkout, so that a benchmark can compare two versions in one run."""

import subprocess
import sys
import tempfile
from pathlib import Path


def build_site(checkout, *, self_hosted=True):
    """The files of its site, by path. Its own code builds them, with its own pins."""
    if not (Path(checkout) / "game/__main__.py").is_file():
        sys.exit(f"{checkout} is not a checkout of this project")
    with tempfile.TemporaryDirectory() as folder:
        # -B writes no bytecode into the checkout, and -E keeps PYTHONPATH from naming another one.
        command = [sys.executable, "-B", "-E", "-m", "game", "build", folder]
        command += ["--self-hosted"] if self_hosted else []
        if subprocess.run(command, cwd=checkout, stdout=subprocess.DEVNULL, check=False).returncode:
            sys.exit(f"the site of {checkout} could not be built")
        paths = [path for path in Path(folder).rglob("*") if path.is_file()]
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
