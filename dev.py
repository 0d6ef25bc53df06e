"""Tasks for a checkout, which need nothing but Python: `python dev.py demo` and `python dev.py test`.

The first run makes `.venv` and installs the project into it. Arguments after `test` go to pytest.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PROGRAMS = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
SHOP = Path("data", "shop")


def run(program: str, *arguments: str | Path) -> None:
    print(">", program, *arguments, file=sys.stderr, flush=True)
    path = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", "")])
    if status := subprocess.call([PROGRAMS / program, *arguments], cwd=ROOT, env=os.environ | {"PATH": path}):
        sys.exit(status)


def install(target: str) -> None:
    """Install once for each state of the requirements."""
    wanted = target.encode() + b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = PROGRAMS.parent / f"installed-{hashlib.sha256(wanted).hexdigest()[:12]}"
    if not stamp.exists():
        venv.create(PROGRAMS.parent, with_pip=True)
        run("python", "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt", "--editable", target)
        stamp.touch()


def demo() -> None:
    install(".")
    run("tool-router", "build", SHOP / "openapi.yaml", "--examples", SHOP / "examples.jsonl", "--index", "index")
    run("tool-router", "select", "这单我不要了", "--index", "index", "--explain")


def test(*arguments: str) -> None:
    install(".[dev]")
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports")
    run("pytest", *arguments)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is the one place that an older Python reaches)
        sys.exit("This project needs Python 3.11 or newer.")
    if sys.argv[1:] == ["demo"]:
        demo()
    elif sys.argv[1:2] == ["test"]:
        test(*sys.argv[2:])
    else:
        sys.exit(__doc__)
