#!/usr/bin/env python3
"""The GitHub Action's work on a pull request: the job summary, one comment, annotations and the gate."""

import itertools
import json
import os
import shlex
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any

MARKER = "<!-- doxdiff:review -->"
PAGE_SIZE = 100


def git(*words: str) -> str:
    return subprocess.run(["git", *words], capture_output=True, text=True, errors="replace").stdout.strip()


def sets_for(pull: dict[str, Any]) -> list[str]:
    """The sides that hold the pull request's changes, and none of the target's."""
    header = git("cat-file", "commit", "HEAD").partition("\n\n")[0]
    parents = [line.split()[1] for line in header.splitlines() if line.startswith("parent ")]
    is_merge = parents[1:] == [pull["head"]["sha"]]
    base = parents[0] if is_merge else pull["base"]["sha"]
    is_shallow = git("rev-parse", "--is-shallow-repository") == "true"
    if is_shallow and not is_merge:
        git("fetch", "--no-tags", "--unshallow", "origin", base, git("rev-parse", "HEAD"))
    elif not git("cat-file", "-t", base):
        git("fetch", "--no-tags", *(["--depth=1"] if is_shallow else []), "origin", base)
    return [base[:12], "HEAD"] if is_merge else [f"{base[:12]}...HEAD"]


def call(token: str, method: str, path: str, body: str | None = None) -> Any:
    request = urllib.request.Request(
        f"{os.environ['GITHUB_API_URL']}/repos/{os.environ['GITHUB_REPOSITORY']}/issues/{path}",
        None if body is None else json.dumps({"body": body}).encode(),
        {"Accept": "application/vnd.github+json", "Content-Type": "application/json"},
        method=method,
    )
    request.add_unredirected_header("Authorization", f"Bearer {token}")
    with urllib.request.urlopen(request, timeout=60) as reply:
        return json.load(reply)


def keep_comment(token: str, number: int, review: str) -> None:
    for page in itertools.count(1):
        comments = call(token, "GET", f"{number}/comments?per_page={PAGE_SIZE}&page={page}")
        for comment in comments:
            # A person may paste the marker, and must not have their words replaced.
            if (comment["user"] or {}).get("type") == "Bot" and comment["body"].startswith(MARKER):
                call(token, "PATCH", f"comments/{comment['id']}", review)
                return
        if len(comments) < PAGE_SIZE:
            call(token, "POST", f"{number}/comments", review)
            return


def main() -> int:
    # Neither Doxygen nor a filter that it runs is to see the token.
    token = os.environ.pop("INPUT_TOKEN", "")
    pull = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())["pull_request"]
    fail_on = os.environ.get("INPUT_FAIL_ON", "").replace(" ", "")
    words = [*sets_for(pull), *shlex.split(os.environ.get("INPUT_ARGUMENTS", ""))]
    words += ["--fail-on", fail_on] if fail_on else []

    review = subprocess.run(["doxdiff", "review", *words], stdout=subprocess.PIPE, encoding="utf-8")
    if review.returncode not in (0, 1):
        return 2
    with open(os.environ["GITHUB_STEP_SUMMARY"], "a", encoding="utf-8") as summary:
        summary.write(review.stdout)
    try:
        if token:
            keep_comment(token, pull["number"], review.stdout)
    except OSError as error:
        print(f"doxdiff: no comment was written ({error}); the job summary has the review", file=sys.stderr)
    return subprocess.run(["doxdiff", "diff", *words, "--format", "github", "--quiet"]).returncode


if __name__ == "__main__":
    sys.exit(main())
