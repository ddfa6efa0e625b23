#!/usr/bin/env python3
"""Usage: tidy.py BUILD_FOLDER [FILE...]

Runs clang-tidy in parallel, skipping each file that has passed with the same content, headers, flags and checks.
"""

import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE_FOLDERS = [ROOT / "lib" / "src", ROOT / "lib" / "include", ROOT / "tests"]
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "doxdiff" / "tidy"


def with_own_headers(source: Path) -> list[Path]:
    found = [source]
    for path in found:
        for name in re.findall(r'^#include ["<](.+)[">]', path.read_text(), re.MULTILINE):
            candidates = (folder / name for folder in [path.parent, *INCLUDE_FOLDERS])
            found += [header for header in candidates if header.is_file() and header not in found]
    return found


def tidy(build: Path, entry: dict[str, str], checks: bytes) -> bool:
    digest = hashlib.sha256(checks + entry["command"].replace(str(ROOT), "").encode())
    for path in with_own_headers(Path(entry["file"])):
        digest.update(path.read_bytes())
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return True
    run = subprocess.run(["clang-tidy", "--quiet", "-p", build, entry["file"]], capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout + run.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    named = {Path(name).resolve() for name in sys.argv[2:]}
    entries = [
        entry
        for entry in json.loads((build / "compile_commands.json").read_text())
        if build not in Path(entry["file"]).parents and (not named or Path(entry["file"]) in named)
    ]
    checks = (ROOT / ".clang-tidy").read_bytes() + subprocess.check_output(["clang-tidy", "--version"])
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda entry: tidy(build, entry, checks), entries))
    print(f"clang-tidy: {results.count(True)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
