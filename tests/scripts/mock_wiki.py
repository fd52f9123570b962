"""As much of MediaWiki's API as --publish uses. `make test-wiki` has the real one."""
import email
import http.server
import json
import re
from urllib.parse import parse_qsl


class _Handler(http.server.BaseHTTPRequestHandler):
    def _fields(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        kind = self.headers["Content-Type"]
        if "multipart" not in kind:
            return dict(parse_qsl(body.decode()))
        parts = email.message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + body)
        return {part.get_param("name", header="Content-Disposition"):
                part.get_payload(decode=True) if part.get_filename() else part.get_payload()
                for part in parts.get_payload()}

    def do_POST(self):
        fields = self._fields()
        self.server.paths.append(self.path)
        answer = (json.dumps(getattr(self.server, fields["action"])(fields))
                  if self.path.endswith("/api.php") else "<html>")
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(answer.encode())

    def log_message(self, *_):
        pass


class MockWiki(http.server.HTTPServer):
    """It has one page."""

    def __init__(self, password):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.password, self.user, self.revisions, self.files = password, "", [], []
        self.paths = []
        self.is_protected, self.takes_uploads, self.most_edits, self.status = False, True, 99, 200

    def query(self, fields):
        if "meta" in fields:
            return {"query": {"tokens": {"logintoken": "in", "csrftoken": "change"}, "general": {
                "generator": "MediaWiki 1.39.0", "uploadsenabled": self.takes_uploads}}}
        page = {"title": fields["titles"]}
        if fields["prop"] == "imageinfo":
            page["imageinfo"] = [{} for name, _ in self.files if page["title"] == f"File:{name}"]
        elif not self.revisions:
            page["missing"] = True
        elif target := re.match(r"#REDIRECT \[\[(.*)\]\]", self.revisions[-1][1]):
            return {"query": {"redirects": [{"to": target[1]}], "pages": [{"title": target[1]}]}}
        else:
            page |= {"actions": {"edit": not self.is_protected}, "protection": ["sysop"],
                     "revisions": [{"revid": number, "timestamp": "now", "user": user,
                                    "slots": {"main": {"content": text}}}
                                   for number, (user, text) in enumerate(self.revisions, 1)][::-1]}
        return {"query": {"pages": [page]}}

    def login(self, fields):
        self.user = fields["lgname"].partition("@")[0]
        return {"login": {"result": "Success", "lgusername": self.user}
                if fields["lgpassword"] == self.password
                else {"result": "Failed", "reason": "Incorrect username or password entered."}}

    def parse(self, fields):
        return {"parse": {"text": fields["text"]}}

    def upload(self, fields):
        if fields["filename"] in dict(self.files):
            return {"error": {"code": "fileexists-forbidden"}}
        self.files.append((fields["filename"], fields["file"]))
        return {"upload": {"result": "Success"}}

    def edit(self, fields):
        if len(self.revisions) >= self.most_edits:
            return {"error": {"code": "ratelimited"}}
        if "createonly" in fields and self.revisions:
            return {"error": {"code": "articleexists"}}
        if int(fields.get("baserevid", len(self.revisions))) != len(self.revisions):
            return {"error": {"code": "editconflict"}}
        self.revisions.append((self.user, fields["text"]))
        return {"edit": {"result": "Success"}}
