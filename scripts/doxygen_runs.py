"""Runs a chosen Doxygen version with chosen options, for the scripts beside this one."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
DOXDIFF = ROOT / "build" / "doxdiff"
VERSIONS = ["1.9.1", "1.9.4", "1.9.7", "1.13.2", "1.18.0"]

BASE_SETTINGS = {
    "INPUT": ".",
    "RECURSIVE": "YES",
    "EXTRACT_ALL": "YES",
    "QUIET": "YES",
    "WARNINGS": "NO",
    "WARN_IF_UNDOCUMENTED": "NO",
    "WARN_IF_DOC_ERROR": "NO",
    "GENERATE_LATEX": "NO",
    "GENERATE_XML": "YES",
    "HAVE_DOT": "YES",
    "DOT_IMAGE_FORMAT": "svg",
}

# Nothing reads these, and they are Doxygen's work, not ours.
BULK = {".js", ".css", ".png", ".md5", ".xsd", ".xslt", ".cmapx"}


def doxygen_program(version: str) -> str:
    """The installed Doxygen if it is that version, else conda-forge's, kept under build/."""
    installed = shutil.which("doxygen")
    if installed and subprocess.check_output([installed, "-v"], text=True).split()[0] == version:
        return installed
    prefix = ROOT / "build" / "doxygen" / version
    if not (prefix / "bin" / "doxygen").exists():
        if not shutil.which("micromamba"):
            raise SystemExit(f"Doxygen {version} is needed: put it in {prefix}, or install micromamba")
        subprocess.run(
            ["micromamba", "create", "-qy", "-p", str(prefix), "-c", "conda-forge", f"doxygen={version}"],
            check=True,
        )
    return str(prefix / "bin" / "doxygen")


def run_doxygen(version: str, source: Path, output: Path, settings: dict[str, str]) -> None:
    """Writes html/, xml/ and project.tag into `output`."""
    output.mkdir(parents=True, exist_ok=True)
    places = {"OUTPUT_DIRECTORY": str(output), "GENERATE_TAGFILE": str(output / "project.tag")}
    doxyfile = "".join(f"{key} = {value}\n" for key, value in (BASE_SETTINGS | places | settings).items())
    subprocess.run(
        [doxygen_program(version), "-"], input=doxyfile, text=True, cwd=source, check=True, stderr=subprocess.DEVNULL
    )
    for path in output.rglob("*"):
        is_icon = path.suffix == ".svg" and b"graphviz" not in path.read_bytes()[:1000] and not path.with_suffix(".map").exists()
        if path.is_file() and (path.suffix in BULK or is_icon or path.stem == "graph_legend"):
            path.unlink()
    shutil.rmtree(output / "html" / "search", ignore_errors=True)


def copy_maps(site: Path, target: Path, pattern: str = "*.map") -> None:
    """Copies a site's maps out, as a user with nothing else would have them."""
    target.mkdir(parents=True, exist_ok=True)
    for path in site.rglob(pattern):
        shutil.copy(path, target)


def compare(old: Path, new: Path) -> list[dict[str, Any]]:
    """The changes that doxdiff reports."""
    output = subprocess.check_output([DOXDIFF, old, new, "--format", "json", "-q"])
    changes: list[dict[str, Any]] = json.loads(output)["changes"]
    return changes


def pack(folder: Path, archive: Path) -> None:
    """An archive whose bytes depend on the files alone."""
    subprocess.run(
        ["tar", "--sort=name", "--mtime=@0", "--owner=0", "--group=0", "--numeric-owner", "-cJf", archive, "-C", folder, "."],
        check=True,
        env=os.environ | {"XZ_OPT": "-9"},
    )
