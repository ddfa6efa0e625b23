"""The Doxygen versions and options under which the sketch project is documented."""

import shutil
from pathlib import Path

from doxygen_runs import ROOT, copy_maps, run_doxygen

SKETCH = ROOT / "fixtures" / "sketch"
SETTINGS = {"PROJECT_NAME": "Sketch", "INCLUDE_PATH": "include src", "CALL_GRAPH": "YES", "CALLER_GRAPH": "YES"}
NUMBERS = {"old": "1.4", "new": "2.0"}

OPTIONS: dict[str, dict[str, str]] = {
    "plain": {},
    "documented-only": {"EXTRACT_ALL": "NO"},
    "folded-case": {"CASE_SENSE_NAMES": "NO", "HTML_FILE_EXTENSION": ".xhtml", "HIDE_SCOPE_NAMES": "YES"},
    "few-nodes": {"DOT_GRAPH_MAX_NODES": "8"},
    "shallow": {"MAX_DOT_GRAPH_DEPTH": "2"},
    "subfolders": {"CREATE_SUBDIRS": "YES", "DOT_IMAGE_FORMAT": "png"},
    "short-names": {"SHORT_NAMES": "YES", "INTERACTIVE_SVG": "YES"},
    "absolute": {"STRIP_FROM_PATH": "/nowhere", "DOT_CLEANUP": "NO"},
    "base-names": {"FULL_PATH_NAMES": "NO", "SORT_BRIEF_DOCS": "YES", "ALLOW_UNICODE_NAMES": "YES"},
    "everything": {"EXTRACT_PRIVATE": "YES", "EXTRACT_STATIC": "YES", "SOURCE_BROWSER": "YES", "UML_LOOK": "YES"},
    "no-dot": {"HAVE_DOT": "NO", "OUTPUT_LANGUAGE": "German"},
}


def document(version: str, option: str, side: str, work: Path) -> Path:
    """Documents one side from a copy in `work`, and returns the folder with html/, xml/ and maps/."""
    output = work / "output" / f"{version}-{option}" / side
    source = work / "source" / f"{version}-{option}-{side}"
    shutil.copytree(SKETCH / side, source)
    run_doxygen(version, source, output, SETTINGS | {"PROJECT_NUMBER": NUMBERS[side]} | OPTIONS[option])
    copy_maps(output / "html", output / "maps")
    return output
