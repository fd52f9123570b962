"""As much of MediaWiki's API as --publish uses. `make test-wiki` has the real one."""
import email
import hashlib
import http.server
import json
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
        answer = (json.dumps(getattr(self.server, fields["action"])(fields))
                  if self.path == "/api.php" else "<html>")
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(answer.encode())

    def log_message(self, *_):
        pass


class MockWiki(http.server.HTTPServer):
    """It has one page."""

    def __init__(self, password):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.password, self.revisions, self.files = password, [], []
        self.is_protected, self.takes_uploads, self.most_edits, self.status = False, True, 99, 200

    def query(self, fields):
        if "meta" in fields:
            return {"query": {"tokens": {"logintoken": "in", "csrftoken": "change"}, "general": {
                "generator": "MediaWiki 1.39.0", "uploadsenabled": self.takes_uploads}}}
        page = {"title": fields["titles"]}
        if fields["prop"] == "imageinfo":
            page["imageinfo"] = [{"sha1": hashlib.sha1(png).hexdigest()} for name, png in self.files
                                 if page["title"] == f"File:{name}"]
        elif self.revisions:
            page |= {"actions": {"edit": not self.is_protected}, "protection": ["sysop"],
                     "revisions": [{"revid": len(self.revisions), "timestamp": "now",
                                    "slots": {"main": {"content": self.revisions[-1]}}}]}
        else:
            page["missing"] = True
        return {"query": {"pages": [page]}}

    def login(self, fields):
        return {"login": {"result": "Success"} if fields["lgpassword"] == self.password
                else {"result": "Failed", "reason": "Incorrect username or password entered."}}

    def parse(self, fields):
        return {"parse": {"text": fields["text"]}}

    def upload(self, fields):
        self.files.append((fields["filename"], fields["file"]))
        return {"upload": {"result": "Success"}}

    def edit(self, fields):
        if len(self.revisions) >= self.most_edits:
            return {"error": {"code": "ratelimited"}}
        if "createonly" in fields and self.revisions:
            return {"error": {"code": "articleexists"}}
        if int(fields.get("baserevid", len(self.revisions))) != len(self.revisions):
            return {"error": {"code": "editconflict"}}
        self.revisions.append(fields["text"])
        return {"edit": {"result": "Success"}}
