#!/usr/bin/env python3
"""Redirects for three releases of one site, tried in nginx and Apache on this machine."""
import http.client
import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from urllib.parse import quote

DOXDIFF = os.environ["DOXDIFF"]
GUIDE = "# Firing\n\nLoad the shelves from the bottom up.\n\n## Cooling\n\nKeep the lid shut.\n"
ODD = 'odd "name"; {$x} \\ é%20*:a.html'


def program(name):
    return shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin")


class Redirects(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder.chmod(0o755)
        self.first, self.second, self.third = (self.site(name) for name in ("one", "two", "three"))

    def site(self, name):
        source = self.folder / f"source-{name}"
        source.mkdir()
        (source / f"{name}.md").write_text(GUIDE)
        (source / "api.h").write_text("int run();")
        settings = "EXTRACT_ALL=YES\nQUIET=YES\nGENERATE_LATEX=NO\nHAVE_DOT=NO\n"
        subprocess.run(["doxygen", "-"], input=settings, text=True, cwd=source, check=True, capture_output=True)
        return source / "html"

    def redirects(self, *words, status=0):
        done = subprocess.run([DOXDIFF, "redirects", *words], capture_output=True, text=True, cwd=self.folder)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def rules(self, *words):
        return [line for line in self.redirects(*words).stdout.splitlines() if not line.startswith("#")]

    def earlier(self, text):
        (self.folder / "earlier").write_text(text)
        return "--earlier", "earlier"

    def test_earlier_redirects_of_each_format_lead_straight_on(self):
        for form in ("netlify", "nginx", "apache", "script"):
            before = self.redirects(self.first, self.second, "--format", form, "--base", "/latest").stdout
            self.assertEqual(self.rules(self.second, self.third, "--base", "https://a.test/latest/", *self.earlier(before)),
                             ["/latest/md_one.html /latest/md_three.html 301", "/latest/md_two.html /latest/md_three.html 301"])

    def test_a_page_that_comes_back_is_not_redirected(self):
        before = self.redirects(self.first, self.second).stdout
        self.assertEqual(self.rules(self.second, self.first, *self.earlier(before)), ["/md_two.html /md_one.html 301"])

    def test_chains_are_cut_short_and_circles_left_out(self):
        given = self.earlier("\ufeff/a /b\r\n/b /md_two.html 301 # note\r\n/x /y\r/y /x\r\n")
        self.assertEqual(self.rules(self.second, self.second, *given), ["/a /md_two.html 301", "/b /md_two.html 301"])

    def test_a_file_is_carried_on_or_left_as_it_is(self):
        self.redirects(self.first, self.second, "-o", "_redirects")
        self.redirects(self.second, self.third, "-o", "_redirects")
        self.assertIn("/md_one.html /md_three.html", (self.folder / "_redirects").read_text())
        (self.folder / "_redirects").write_text("\n/blog/* /news/:splat\n")
        self.assertIn("_redirects:2: it is no plain redirect", self.redirects(self.first, self.second, "-o", "_redirects", status=2).stderr)
        self.assertIn(":splat", (self.folder / "_redirects").read_text())

    def test_static_pages_replace_nothing_and_can_be_written_again(self):
        def files():
            return {path: path.read_bytes() for path in self.second.rglob("*") if path.is_file()}

        before = files()
        self.redirects(self.first, self.second, "--format", "static", "-o", self.second, *self.earlier("/index.html /md_one.html\n"))
        once = files()
        self.assertEqual({path.name for path in once if once[path] != before.get(path)}, {"md_one.html", "doxdiff-redirects.js"})
        self.redirects(self.first, self.second, "--format", "static", "-o", self.second)
        self.assertEqual(files(), once)
        report = json.loads(subprocess.check_output([DOXDIFF, self.first, self.second, "--format", "json"]))
        self.assertNotIn("md_one.html", [lost["old"] for lost in report["addresses"]])
        self.assertEqual(report["diagnostics"], [])
        self.assertEqual(self.rules(self.second, self.third), ["/md_one.html /md_three.html 301", "/md_two.html /md_three.html 301"])
        self.assertIn("left as it is", self.redirects(self.second, self.third, "--format", "static", "-o", self.first).stderr)
        self.assertIn("Keep the lid shut", (self.first / "md_one.html").read_text())

    def test_nothing_is_written_outside_the_folder(self):
        given = self.earlier("/%2E%2E/out.html /md_one.html\n")
        self.assertIn("outside", self.redirects(self.first, self.second, "--format", "static", "-o", "in", *given, status=2).stderr)

    def try_server(self, form, config, command):
        given = self.earlier(f"/my%20docs/{quote(ODD)} /my%20docs/md_one.html\n")
        self.redirects(self.first, self.second, "--format", form, "--base", "/my docs/", "-o", "rules.conf", *given)
        self.assertIn(f"/my%20docs/{quote(ODD)} /my%20docs/md_two.html 301",
                      self.rules(self.second, self.second, "--base", "/my docs/", "--earlier", "rules.conf"))
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        (self.folder / "server.conf").write_text(config.replace("PORT", str(port)).replace("HERE", str(self.folder)))
        server = self.enterContext(subprocess.Popen([*command, self.folder / "server.conf"], start_new_session=True))
        self.addCleanup(server.terminate)

        def ask(path):
            connection = http.client.HTTPConnection("127.0.0.1", port)
            self.addCleanup(connection.close)
            while server.poll() is None:
                try:
                    connection.connect()
                    break
                except ConnectionRefusedError:
                    time.sleep(0.05)
            connection.request("GET", quote(path))
            reply = connection.getresponse()
            return reply.status, (reply.getheader("Location") or "").partition(f":{port}")[2]

        self.assertEqual(ask("/my docs/md_one.html"), (301, "/my%20docs/md_two.html"))
        self.assertEqual(ask(f"/my docs/{ODD}"), (301, "/my%20docs/md_two.html"))
        self.assertEqual(ask("/my docs/other.html")[0], 404)

    def test_in_nginx(self):
        temporary = "".join(f"{kind}_temp_path HERE/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        self.try_server("nginx", f"""daemon off; master_process off; pid HERE/pid; events {{}}
            http {{ access_log off; {temporary} server {{ listen 127.0.0.1:PORT; root HERE; include HERE/rules.conf; }} }}""",
                        [program("nginx"), "-e", self.folder / "log", "-c"])

    def test_in_apache(self):
        modules = "".join(f"LoadModule {name}_module /usr/lib/apache2/modules/mod_{name}.so\n"
                          for name in ("mpm_event", "authz_core", "alias"))
        self.try_server("apache", modules + "Listen 127.0.0.1:PORT\nServerName localhost\nPidFile HERE/pid\nErrorLog HERE/log\n"
                        "DocumentRoot HERE\nInclude HERE/rules.conf\n", [program("apache2"), "-X", "-f"])


if __name__ == "__main__":
    unittest.main()
