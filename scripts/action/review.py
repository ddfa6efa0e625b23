#!/usr/bin/env python3
"""The GitHub Action's work: the job summary, a pull request's one comment, annotations and the gate."""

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


class Refusal(Exception):
    """The event cannot be reviewed, and to pass would say that it was."""


def is_shallow() -> bool:
    return git("rev-parse", "--is-shallow-repository") == "true"


def fetch(*commits: str) -> None:
    """Gets the commits without checking them out."""
    for commit in commits:
        if not git("cat-file", "-t", commit):
            git("fetch", "--no-tags", *(["--depth=1"] if is_shallow() else []), "origin", commit)
        if not git("cat-file", "-t", commit):
            raise Refusal(f"the commit {commit} could not be fetched")


def from_merge_base(base: str, head: str) -> list[str]:
    if is_shallow():
        git("fetch", "--no-tags", "--unshallow", "origin", base, head)
    fetch(base, head)
    return [f"{base[:12]}...{head[:12]}"]


def sets_for_pull(pull: dict[str, Any]) -> list[str]:
    """The sides that hold the pull request's changes, and none of the target's."""
    header = git("cat-file", "commit", "HEAD").partition("\n\n")[0]
    parents = [line.split()[1] for line in header.splitlines() if line.startswith("parent ")]
    if parents[1:] != [pull["head"]["sha"]]:
        return from_merge_base(pull["base"]["sha"], pull["head"]["sha"])
    fetch(parents[0])
    return [parents[0][:12], "HEAD"]


def sets_for_push(event: dict[str, Any]) -> list[str]:
    before, after = event["before"], event["after"]
    if not after.strip("0"):
        raise Refusal("a push that deletes a branch has nothing to review")
    if before.strip("0") and not event.get("forced"):
        fetch(before, after)
        return [before[:12], after[:12]]
    # A new or rewritten branch has no earlier state of its own.
    default = git("ls-remote", "origin", f"refs/heads/{event['repository']['default_branch']}").partition("\t")[0]
    if not default or (default == after and not before.strip("0")):
        raise Refusal("this push has no earlier commit to be compared with")
    return from_merge_base(before if default == after else default, after)


def sets_for(name: str, event: dict[str, Any]) -> list[str]:
    if "pull_request" in event:
        return sets_for_pull(event["pull_request"])
    if "merge_group" in event:
        base, head = event["merge_group"]["base_sha"], event["merge_group"]["head_sha"]
        fetch(base, head)
        return [base[:12], head[:12]]
    if name == "push":
        return sets_for_push(event)
    raise Refusal(f"the event {name} names no two commits; run this on pull_request, pull_request_target, merge_group or push")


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
    name = os.environ.get("GITHUB_EVENT_NAME", "")
    event = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
    fail_on = os.environ.get("INPUT_FAIL_ON", "").replace(" ", "")
    options = shlex.split(os.environ.get("INPUT_ARGUMENTS", ""))
    try:
        if name == "pull_request_target" and any(word.startswith(("--doxyfile", "--verify")) for word in options):
            raise Refusal("--doxyfile and --verify act on a stranger's branch, and pull_request_target has the repository's secrets")
        may_compile = name != "pull_request_target" and os.environ.get("INPUT_VERIFY", "true").lower() != "false"
        options += ["--verify"] if may_compile and "--verify" not in options else []
        words = [*sets_for(name, event), *options, *(["--fail-on", fail_on] if fail_on else [])]
    except Refusal as refusal:
        print(f"::error title=doxdiff::{refusal}")
        return 2

    review = subprocess.run(["doxdiff", "review", *words], stdout=subprocess.PIPE, encoding="utf-8")
    if review.returncode not in (0, 1):
        return 2
    with open(os.environ["GITHUB_STEP_SUMMARY"], "a", encoding="utf-8") as summary:
        summary.write(review.stdout)
    try:
        if token and "pull_request" in event:
            keep_comment(token, event["pull_request"]["number"], review.stdout)
    except OSError as error:
        print(f"doxdiff: no comment was written ({error}); the job summary has the review", file=sys.stderr)
    return subprocess.run(["doxdiff", "diff", *words, "--format", "github", "--quiet"]).returncode


if __name__ == "__main__":
    sys.exit(main())
