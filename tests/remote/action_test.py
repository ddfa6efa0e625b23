"""The GitHub Action's script against a mock of GitHub, and the pre-commit hook."""

import json
import re
import sys
import unittest
from pathlib import Path

from loopback import Case

ROOT = Path(__file__).parents[2]
MARKER = "<!-- doxdiff:review -->"


class PullRequest(Case):
    """The branch removes `gone`, and the target has added `later` since."""

    def setUp(self):
        super().setUp()
        self.origin, self.clone = self.home / "origin", self.home / "clone"
        self.git("init", "-b", "main", self.origin, cwd=self.home)
        self.commit("a.h", "void kept();\nvoid gone();\n")
        self.git("branch", "topic")
        base = self.commit("b.h", "void later();\n")
        self.git("checkout", "topic")
        head = self.commit("a.h", "void kept();\n")
        self.git("checkout", "-b", "merged", "main")
        self.git("merge", "topic")
        self.base, self.head, self.merged = base, head, self.git("rev-parse", "HEAD")
        self.event = {"pull_request": {"number": 7, "base": {"sha": base}, "head": {"sha": head}}}
        self.comments = [{"id": i, "user": {"type": "User"}, "body": MARKER} for i in range(150)]
        self.may_write = True
        self.github = self.serve(self.answer)

    def git(self, *words, cwd=None):
        run = self.run_program(["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *words], cwd or self.origin)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout.strip()

    def commit(self, name, text):
        (self.origin / name).write_text(text)
        self.git("add", name)
        self.git("commit", "-m", name)
        return self.git("rev-parse", "HEAD")

    def answer(self, request):
        if request.headers["Authorization"] != "Bearer s3cret" or not (request.method == "GET" or self.may_write):
            return 403, {}, b"{}"
        if found := re.fullmatch(r"GET /repos/o/r/issues/7/comments\?per_page=100&page=(\d+)", f"{request.method} {request.path}"):
            return 200, {}, json.dumps(self.comments[(int(found[1]) - 1) * 100:][:100]).encode()
        if (request.method, request.path) == ("POST", "/repos/o/r/issues/7/comments"):
            self.comments.append({"id": len(self.comments), "user": {"type": "Bot"}, **json.loads(request.body)})
            return 201, {}, b"{}"
        if found := re.fullmatch(r"PATCH /repos/o/r/issues/comments/(\d+)", f"{request.method} {request.path}"):
            self.comments[int(found[1])].update(json.loads(request.body))
            return 200, {}, b"{}"
        return 404, {}, b"{}"

    def act(self, branch="merged", fail_on="breaking", arguments="", event="pull_request"):
        (self.home / "event.json").write_text(json.dumps(self.event))
        if not self.clone.exists():
            self.git("clone", "--depth=1", "--branch", branch, self.origin.as_uri(), self.clone)
        return self.run_program(
            [sys.executable, ROOT / "scripts/action/review.py"], self.clone, GITHUB_API_URL=self.github.url, GITHUB_REPOSITORY="o/r",
            GITHUB_EVENT_PATH=str(self.home / "event.json"), GITHUB_STEP_SUMMARY=str(self.home / "summary.md"),
            GITHUB_EVENT_NAME=event, INPUT_TOKEN="s3cret", INPUT_FAIL_ON=fail_on, INPUT_ARGUMENTS=arguments)

    def check_review(self, run):
        self.assertEqual(run.returncode, 1, run.stderr)
        self.assertRegex(run.stdout, r"::error file=a.h.*Removed gone")
        summary = (self.home / "summary.md").read_text(encoding="utf-8")
        self.assertIn("Removed `gone`", summary)
        self.assertNotIn("b.h", summary)
        return summary

    def test_one_comment_is_kept_up_to_date(self):
        summary = self.check_review(self.act())
        self.assertEqual([comment["body"] for comment in self.comments[150:]], [summary])
        (self.clone / "no gone.toml").write_text('exclude = ["::gone"]\n')
        self.assertEqual(self.act(arguments="--config 'no gone.toml'").returncode, 0)
        self.assertEqual([comment["body"] for comment in self.comments[:-1]], [MARKER] * 150)
        self.assertNotIn("Removed `gone`", self.comments[-1]["body"])

    def test_a_checkout_of_the_branch_is_compared_from_the_merge_base(self):
        self.check_review(self.act("topic"))

    def test_the_target_alone_is_checked_out_and_the_branch_is_reviewed_all_the_same(self):
        self.check_review(self.act("main", event="pull_request_target"))
        self.assertEqual(self.act("main", arguments="--doxyfile=Doxyfile", event="pull_request_target").returncode, 2)

    def test_a_compiler_is_asked_unless_a_stranger_has_the_secrets(self):
        self.assertIn("--verify: compiling", self.act().stderr)
        self.assertNotIn("--verify: compiling", self.act(event="pull_request_target").stderr)

    def test_a_merge_group(self):
        self.event = {"merge_group": {"base_sha": self.base, "head_sha": self.merged}}
        self.check_review(self.act(event="merge_group"))
        self.assertEqual(self.github.log, [])

    def test_a_push_is_compared_with_what_was_there_or_with_the_default_branch(self):
        for before, after in ((self.base, self.merged), ("0" * 40, self.head)):
            self.event = {"before": before, "after": after, "repository": {"default_branch": "main"}}
            self.check_review(self.act(event="push"))

    def test_any_other_event_is_refused(self):
        self.event = {"schedule": "0 0 * * *"}
        run = self.act(event="schedule")
        self.assertEqual(run.returncode, 2)
        self.assertIn("schedule names no two commits", run.stdout)
        self.assertNotIn("event_name", (ROOT / "scripts/action/action.yml").read_text())

    def test_a_fork_gets_all_but_the_comment(self):
        self.may_write = False
        run = self.act()
        self.check_review(run)
        self.assertIn("no comment was written (HTTP Error 403", run.stderr)

    def test_with_no_gate_it_passes_and_with_no_comparison_it_fails(self):
        self.assertEqual(self.act(arguments="--public nowhere").returncode, 2)
        self.assertEqual(self.github.log, [])
        self.assertEqual(self.act(fail_on="").returncode, 0)

    def test_the_hook_refuses_a_break(self):
        hook = dict(re.findall(r"(\w+): (.*)", (ROOT / ".pre-commit-hooks.yaml").read_text()))
        command = hook["entry"].split() + hook["args"].strip("[]").split(", ")
        self.assertEqual(self.run_program(command, self.origin).returncode, 0)
        self.git("rm", "b.h")
        self.assertEqual(self.run_program(command, self.origin).returncode, 1)


if __name__ == "__main__":
    unittest.main()
