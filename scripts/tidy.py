#!/usr/bin/env python3
"""Usage: tidy.py BUILD_FOLDER [FILE...]

Runs clang-tidy in parallel, on each folder's sources as one unit. It skips each unit that has passed with the same
content, headers, flags and checks.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE_FOLDERS = [ROOT / "lib" / "src", ROOT / "lib" / "include", ROOT / "tests"]
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "doxdiff" / "tidy"


@dataclass
class Unit:
    flags: list[str]
    sources: list[Path] = field(default_factory=list)


def with_own_headers(sources: list[Path]) -> list[Path]:
    found = list(sources)
    for path in found:
        for name in re.findall(r'^#include ["<](.+)[">]', path.read_text(), re.MULTILINE):
            candidates = (folder / name for folder in [path.parent, *INCLUDE_FOLDERS])
            found += [header for header in candidates if header.is_file() and header not in found]
    return found


def joined(sources: list[Path]) -> list[tuple[str, str]]:
    """Each line and its place. Sources are pasted and not included, as some checks look only at the main file."""
    lines: list[tuple[str, str]] = []
    for source in sources:
        included = {text for text, _ in lines if text.startswith("#include")}
        numbered = enumerate(source.read_text().splitlines(), 1)
        lines += [(text, f"{source}:{number}") for number, text in numbered if text not in included]
    return lines


def tidy(build: Path, unit: Unit, checks: bytes) -> bool:
    digest = hashlib.sha256(checks + " ".join(unit.flags).replace(str(ROOT), "").encode())
    for path in with_own_headers(unit.sources):
        digest.update(path.read_bytes())
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return True
    lines = joined(unit.sources)
    pasted = build / "units" / unit.sources[0].relative_to(ROOT)
    pasted.parent.mkdir(parents=True, exist_ok=True)
    pasted.write_text("".join(text + "\n" for text, _ in lines))
    command = ["clang-tidy", "--quiet", str(pasted), "--", *unit.flags, "-iquote", str(unit.sources[0].parent)]
    command.append("-Wno-unknown-warning-option")
    run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode != 0:
        place = re.compile(re.escape(str(pasted)) + r":(\d+)")
        print(place.sub(lambda match: lines[int(match[1]) - 1][1], run.stdout + run.stderr), flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    named = {Path(name).resolve() for name in sys.argv[2:]}
    units: dict[Path, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        if build not in source.parents and (not named or source in named):
            words = shlex.split(entry["command"])
            # doctest's implementation must be the first to include its header.
            key = source if source.name == "main.cpp" else source.parent
            units.setdefault(key, Unit(words[1:words.index("-o")])).sources.append(source)
    checks = (ROOT / ".clang-tidy").read_bytes() + subprocess.check_output(["clang-tidy", "--version"])
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: tidy(build, unit, checks), units.values()))
    print(f"clang-tidy: {results.count(True)} of {len(results)} units are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
