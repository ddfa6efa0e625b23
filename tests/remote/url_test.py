"""Sets at a URL."""

import os
import re
import shutil
import ssl
import subprocess
import time
import unittest
from pathlib import Path

from loopback import Case, files_in

SKETCH = Path(os.environ["UNPACKED_FIXTURES"], "sketch")
PLAIN = SKETCH / "1.9.4-plain"
OLD, NEW = PLAIN / "old/html", PLAIN / "new/html"


def sides(server, part="html/"):
    return [f"{server.url}/{side}/{part}" for side in ("old", "new")]


class Sites(Case):
    def test_every_kind_of_site_gives_what_its_folder_does(self):
        for folder in sorted(SKETCH.iterdir()):
            server = self.serve(files_in(folder))
            for part in ("html/", "xml/", "project.tag"):
                with self.subTest(site=folder.name, part=part):
                    expected = self.confirmed(folder / "old" / part, folder / "new" / part)
                    self.assertGreater(len(expected), 10)
                    self.assertEqual(self.confirmed(*sides(server, part)), expected)

    def test_it_asks_once_for_what_it_needs_on_a_few_connections_and_then_uses_the_cache(self):
        server = self.serve(files_in(PLAIN))
        first = self.doxdiff(*sides(server), "--format", "markdown")
        self.assertIn(f"({server.url}/new/html/classsketch_1_1Star.html", first.stdout)
        paths = [exchange.request.path for exchange in server.log]
        self.assertEqual(len(paths), len(set(paths)))
        self.assertFalse([path for path in paths if path.endswith(("-members.html", "jquery.js", ".css", ".png", "cpp_source.html"))])
        self.assertLessEqual(len({exchange.request.port for exchange in server.log}), 12)
        server.log.clear()
        self.assertEqual(self.doxdiff(*sides(server), "--format", "markdown").stdout, first.stdout)
        self.assertEqual({exchange.status for exchange in server.log}, {304, 404})

    def test_subpages_and_examples_are_fetched(self):
        for side in ("old", "new"):
            folder = self.home / "www" / side
            folder.mkdir(parents=True)
            (folder / "demo.txt").write_text(f"run {side}")
            (folder / "api.h").write_text(f"/** @mainpage\n@subpage deep */\n/** @page deep Deep\nIs {side}. */\n/** @example demo.txt */")
            subprocess.run(["doxygen", "-"], input=b"EXAMPLE_PATH=.\nGENERATE_LATEX=NO\nQUIET=YES\nHAVE_DOT=NO\n", cwd=folder, check=True)
        report = self.doxdiff("docs", *sides(self.serve(files_in(self.home / "www")))).stdout
        self.assertIn("Is [-old.-] {+new.+}", report)
        self.assertIn("run [-old-] {+new+}", report)

    def test_an_archive_and_a_snapshot(self):
        shutil.make_archive(str(self.home / "site"), "gztar", PLAIN, "old/html")
        self.doxdiff("snapshot", NEW, "-o", "new.doxdiff")
        url = self.serve(files_in(self.home)).url
        self.assertEqual(self.confirmed(f"{url}/site.tar.gz:old/html", f"{url}/new.doxdiff"), self.confirmed(OLD, NEW))

    def test_it_stays_under_the_prefix_whatever_a_page_says(self):
        other = self.serve(files_in(PLAIN))
        shutil.copytree(NEW, self.home / "www/docs")
        links = ("../a.html", "/b.html", f"{other.url}/c.html", "%2e%2e/d.html", "..%2fe.html", "..\\f.html", "moved.html")
        with open(self.home / "www/docs/index.html", "a") as page:
            page.writelines(f'<a class="el" href="{link}">x</a>' for link in links)
        files = files_in(self.home / "www")
        server = self.serve(lambda request: (302, {"Location": other.url}, b"") if "moved" in request.path else files(request))
        self.confirmed(OLD, f"{server.url}/docs/")
        self.assertEqual(other.log, [])
        self.assertEqual([x.request.path for x in server.log if not x.request.path.startswith("/docs/") or ".." in x.request.path], [])

    def test_a_redirect_of_the_root_is_followed_and_said(self):
        files = files_in(PLAIN)
        server = self.serve(lambda request: (301, {"Location": "/new/html/"}, b"") if request.path == "/latest/" else files(request))
        run = self.doxdiff(OLD, f"{server.url}/latest/")
        self.assertIn(f"redirects to {server.url}/new/html/", run.stderr)
        self.assertIn("Star", run.stdout)

    def test_a_failure_that_may_pass_is_tried_again_no_sooner_than_the_server_says(self):
        files, times = files_in(PLAIN), []

        def answer(request):
            if request.path == "/new/html/files.html":
                times.append(time.monotonic())
                if len(times) < 3:
                    return (429, {"Retry-After": "1"}, b"") if len(times) == 1 else (503, {}, b"")
            return files(request)

        self.assertEqual(self.confirmed(*sides(self.serve(answer)), "--strict"), self.confirmed(OLD, NEW))
        self.assertGreaterEqual(times[1] - times[0], 1)

    def test_a_page_that_fails_is_never_a_removal(self):
        files = files_in(PLAIN)
        replies = {
            "missing": (404, {}, b""),
            "refused": (403, {}, b""),
            "broken": (501, {}, b""),
            "missing with status 200": (200, {}, b"<html><body>Sorry</body></html>"),
            "the front page": (200, {}, (NEW / "index.html").read_bytes()),
        }
        for page in ("classsketch_1_1Circle.html", "namespacesketch.html", "Circle_8hpp.html", "files.html", "annotated.html"):
            for kind, reply in replies.items():
                with self.subTest(page=page, kind=kind):
                    server = self.serve(lambda request: reply if request.path.endswith("/" + page) else files(request))
                    self.assertEqual(self.confirmed(NEW, sides(server)[1]), set())
        server = self.serve(lambda request: replies["missing"] if "1_1Circle" in request.path else files(request))
        self.assertEqual(self.doxdiff(NEW, sides(server)[1], "--strict").returncode, 2)

    def test_an_address_with_no_docs_is_named(self):
        url = self.serve(files_in(PLAIN)).url
        run = self.doxdiff(OLD, f"{url}/none/")
        self.assertEqual(run.returncode, 2)
        self.assertIn(f"{url}/none/: HTTP status 404", run.stderr)


class Hosts(Case):
    def changes(self, url, site=NEW):
        run = self.doxdiff(site, url, "--strict", "--all")
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout

    def test_one_that_drops_the_extension_by_a_redirect(self):
        files = files_in(PLAIN)

        def answer(request):
            if request.path.endswith(".html"):
                return 308, {"Location": re.sub(r"(index)?\.html$", "", request.path)}, b""
            ending = "index.html" if request.path.endswith("/") else ".html"
            return files(request if "." in request.path else request._replace(path=request.path + ending))

        self.assertIn("No change", self.changes(sides(self.serve(answer))[1]))

    def test_one_that_rewrites_links_and_folds_their_case(self):
        for site in (folder / "new/html" for folder in sorted(SKETCH.iterdir()) if (folder / "new/html/index.html").exists()):
            names = {f"/docs/{path.relative_to(site)}".lower(): path for path in site.rglob("*")}

            def answer(request):
                path = request.path.lower().replace("/docs/index", "/docs/").removesuffix(".html")
                file = names.get(path + "index.html") or names.get(path + ".html") or names.get(path)
                if not file or file.suffix != ".html":
                    return (200, {}, file.read_bytes()) if file else (404, {}, b"")
                link = rb'(<a [^>]*?href=)"(?:\.\./)*([^":#]+)\.html(#[^"]*)?"'
                return 200, {}, re.sub(link, lambda m: m[1] + b"'/docs/" + m[2].lower() + (m[3] or b"") + b"'", file.read_bytes())

            with self.subTest(site=site.parts[-3]):
                self.assertEqual(self.confirmed(site, self.serve(answer).url + "/docs/", "--strict"), set())

    def test_a_page_that_only_refreshes_is_followed(self):
        files, page = files_in(PLAIN), b"<meta http-equiv=Refresh content=\"0; URL='../new/html/index.html'\">"
        server = self.serve(lambda request: (200, {}, page) if request.path == "/latest/" else files(request))
        self.assertIn("No change", self.changes(f"{server.url}/latest/"))
        (self.home / "latest").mkdir()
        (self.home / "latest/index.html").write_bytes(page)
        self.assertIn("leads on to ../new/html/index.html", self.doxdiff(NEW, "latest").stderr)

    def test_one_that_answers_every_address_with_its_front_page(self):
        files, front = files_in(NEW), (200, {}, (NEW / "index.html").read_bytes())
        server = self.serve(lambda request: files(request) if files(request)[0] == 200 else front)
        self.assertIn("No change", self.changes(server.url + "/"))
        run = self.doxdiff(OLD, f"{server.url}/typo/")
        self.assertEqual(run.returncode, 2)
        self.assertIn("each address there with the same page", run.stderr)

    def test_one_that_starts_to_refuse(self):
        files = files_in(PLAIN)
        server = self.serve(lambda request: (403, {}, b"") if len(server.log) > 20 else files(request))
        run = self.doxdiff(NEW, sides(server)[1])
        self.assertEqual(run.returncode, 2)
        self.assertIn("HTTP status 403", run.stderr)

    def test_an_archive_of_source(self):
        for version, code in (("1.0", "int gone();"), ("2.0", "")):
            (self.home / f"kit-{version}/include").mkdir(parents=True)
            (self.home / f"kit-{version}/include/a.h").write_text("int kept();" + code)
            shutil.make_archive(str(self.home / f"kit-{version}"), "gztar", self.home, f"kit-{version}")
        url = self.serve(files_in(self.home)).url
        self.assertEqual(self.doxdiff(f"{url}/kit-1.0.tar.gz", f"{url}/kit-2.0.tar.gz", "--fail-on", "function-removed").returncode, 1)


class Secrets(Case):
    def guarded(self, login):
        files = files_in(PLAIN)
        return self.serve(lambda request: files(request) if request.headers["Authorization"] == login else (401, {}, b""))

    def test_a_token_goes_to_one_origin_and_is_never_printed(self):
        private, public = self.guarded("Bearer s3cret"), self.serve(files_in(PLAIN))
        both = [sides(public)[0], sides(private)[1], "-v", "--format", "json"]
        self.assertIn("DOXDIFF_TOKEN", self.doxdiff(*both).stderr)
        self.assertIn("DOXDIFF_TOKEN_ORIGIN", self.doxdiff(*both, DOXDIFF_TOKEN="s3cret").stderr)
        run = self.doxdiff(*both, DOXDIFF_TOKEN="s3cret", DOXDIFF_TOKEN_ORIGIN=private.url)
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertNotIn("s3cret", run.stdout + run.stderr)
        self.assertEqual({exchange.request.headers["Authorization"] for exchange in public.log}, {None})

    def test_a_token_does_not_follow_a_redirect(self):
        target = self.serve(files_in(PLAIN))
        server = self.serve(lambda request: (302, {"Location": sides(target)[1]}, b""))
        self.assertTrue(self.confirmed(OLD, server.url, DOXDIFF_TOKEN="s3cret"))
        self.assertEqual({exchange.request.headers["Authorization"] for exchange in target.log}, {None})

    def test_a_login_from_netrc_or_the_address(self):
        server = self.guarded("Basic bWU6czNjcmV0")
        run = self.doxdiff(OLD, sides(server)[1].replace("//", "//me:s3cret@"), "-v", "--format", "json")
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertNotIn("s3cret", run.stdout + run.stderr)
        (self.home / ".netrc").write_text("machine 127.0.0.1 login me password s3cret\n")
        self.assertTrue(self.confirmed(*sides(server)))

    def test_certificates_are_checked(self):
        self.run_program(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=test",
                          "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "key.pem", "-out", "cert.pem"])
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.home / "cert.pem", self.home / "key.pem")
        server = self.serve(files_in(PLAIN), tls)
        self.assertIn("certificate", self.doxdiff(*sides(server)).stderr)
        self.assertTrue(self.confirmed(*sides(server), CURL_CA_BUNDLE=str(self.home / "cert.pem")))

    def test_the_usual_proxy_variable_is_honoured(self):
        direct, proxy = self.serve(files_in(PLAIN)), self.serve(files_in(PLAIN))
        self.assertTrue(self.confirmed(*sides(direct), http_proxy=proxy.url))
        self.assertEqual(direct.log, [])


if __name__ == "__main__":
    unittest.main()
