"""Random include graphs, with cycles and namesakes, as source trees that Doxygen can draw."""

import random
from pathlib import Path

from doxygen_runs import copy_maps, run_doxygen

# What each file includes: paths of the project, or names of system headers.
Project = dict[str, list[str]]

SYSTEM_HEADERS = ["vector", "string", "map", "cmath"]
LIMITS: list[dict[str, str]] = [
    {"DOT_GRAPH_MAX_NODES": "1000"},
    {"DOT_GRAPH_MAX_NODES": "12"},
    {"MAX_DOT_GRAPH_DEPTH": "2"},
    {"MAX_DOT_GRAPH_DEPTH": "3", "DOT_GRAPH_MAX_NODES": "15"},
]


def random_project(rng: random.Random, size: int) -> Project:
    headers = [f"lib/part{rng.randrange(3)}/h{i}.h" for i in range(size)]
    for i in rng.sample(range(size), 2):
        headers.append(f"lib/twin/h{i}.h")
    rng.shuffle(headers)
    project: Project = {}
    for i, header in enumerate(headers):
        later = headers[i + 1:]
        project[header] = rng.sample(later, min(len(later), rng.randrange(4))) + rng.sample(SYSTEM_HEADERS, rng.randrange(3))
        if i > 0 and rng.random() < 0.12:
            project[header].append(rng.choice(headers[:i]))
        rng.shuffle(project[header])
    for i in range(size // 4):
        project[f"src/s{i}.cpp"] = rng.sample(headers, rng.randrange(1, 4))
    return project


def edited(rng: random.Random, project: Project) -> Project:
    """Drops a header and some includes, and adds others and a namesake."""
    headers = [path for path in project if path.endswith(".h")]
    gone = rng.choice(headers)
    headers.remove(gone)
    result = {path: [x for x in includes if x != gone and rng.random() > 0.06] for path, includes in project.items() if path != gone}
    for fresh in ["lib/part0/fresh.h", "lib/late/" + Path(rng.choice(headers)).name]:
        result[fresh] = rng.sample(headers, rng.randrange(2))
        result[rng.choice(headers)].append(fresh)
    for _ in range(4):
        includes = result[rng.choice(sorted(result))]
        if (header := rng.choice(headers)) not in includes:
            includes.insert(rng.randrange(len(includes) + 1), header)
    return result


def write_project(project: Project, folder: Path) -> None:
    for path, includes in project.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text("#pragma once\n" + "".join(f"#include <{name}>\n" for name in includes))


def document_pair(rng: random.Random, version: str, limits: dict[str, str], source: Path, output: Path) -> None:
    """Writes old/ and new/ with the maps, and old.txt and new.txt with the true includes."""
    old = random_project(rng, rng.randrange(14, 28))
    for side, project in [("old", old), ("new", edited(rng, old))]:
        write_project(project, source / side)
        settings = {"INCLUDE_PATH": ".", "GENERATE_XML": "NO", "DIRECTORY_GRAPH": "NO"}
        run_doxygen(version, source / side, source / f"{side}-docs", settings | limits)
        copy_maps(source / f"{side}-docs", output / side)
        (output / f"{side}.txt").write_text("".join(" ".join([path, *includes]) + "\n" for path, includes in project.items()))
