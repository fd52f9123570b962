"""A client for the few calls of MediaWiki's action API that publishing needs."""
import http.client
import ipaddress
import json
import re
import secrets
import urllib.error
import urllib.parse
import urllib.request
from dataclasses import dataclass
from typing import Any

from ..console import Failure
from .account import Account

_TIMEOUT_SECONDS = 60
_MOST_REVISIONS = 50  # what one answer may hold
_RATE_LIMIT = "the wiki's rate limit was reached; wait a minute"
_TOO_LARGE = "it is too large for the wiki"
_PROTECTED = "the page is protected; ask an administrator, or choose another with --wiki-page"
_GRANTS = ("the account lacks a right. On Special:BotPasswords, grant it to edit existing pages, "
           "to create pages and to upload new files")
UPLOADS_OFF = "uploads are switched off on this wiki; ask its administrator for $wgEnableUploads"
_CAUSES = {"ratelimited": _RATE_LIMIT, "uploaddisabled": UPLOADS_OFF,
           **dict.fromkeys(("contenttoobig", "file-too-large"), _TOO_LARGE),
           **dict.fromkeys(("protectedpage", "protectedtitle", "cascadeprotected",
                            "protectednamespace", "protectednamespace-interface"), _PROTECTED),
           **dict.fromkeys(("permissiondenied", "writeapidenied", "cantcreate", "noedit"), _GRANTS)}
_CONFLICTS = ("editconflict", "articleexists", "missingtitle", "pagedeleted")


class Conflict(Failure):
    """The page changed after it was read."""


@dataclass
class Revision:
    text: str
    user: str
    id: int
    timestamp: str


def _is_loopback(url: str) -> bool:
    host = urllib.parse.urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_exposed(url: str) -> bool:
    """Whether a password would leave this machine unencrypted."""
    return urllib.parse.urlsplit(url).scheme != "https" and not _is_loopback(url)


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """A redirect would turn a POST into a GET, and lose it."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


def _form(fields: dict[str, str], png: bytes | None) -> tuple[bytes, str]:
    """A request's body and its type."""
    if png is None:
        return (urllib.parse.urlencode(fields, errors="replace").encode(),
                "application/x-www-form-urlencoded")
    boundary = secrets.token_hex()
    parts = [(f'name="{name}"', value.encode()) for name, value in fields.items()]
    parts.append(('name="file"; filename="picture.png"\r\nContent-Type: image/png', png))
    body = b"".join(f"--{boundary}\r\nContent-Disposition: form-data; {head}\r\n\r\n".encode()
                    + value + b"\r\n" for head, value in parts)
    return body + f"--{boundary}--\r\n".encode(), f"multipart/form-data; boundary={boundary}"


def _refusal(doing: str, error: dict[str, Any]) -> Failure:
    code = str(error.get("code"))
    if code in _CONFLICTS:
        return Conflict("the page keeps changing while it is being saved")
    cause = _CAUSES.get(code) or f"the wiki says: {str(error.get('info', ''))[:300]}"
    return Failure(f"cannot {doing}: {cause} ({code})")


class Wiki:
    """A session. An answer of an unexpected shape raises LookupError or TypeError."""

    def __init__(self, url: str, account: Account) -> None:
        self._url = url
        self._opener = urllib.request.build_opener(
            urllib.request.HTTPCookieProcessor(), _NoRedirects(),
            urllib.request.ProxyHandler({} if _is_loopback(url) else None))
        self.user = self._log_in(account)
        about = self._call("read the wiki's settings", action="query", meta="siteinfo|tokens")
        self._token = about["query"]["tokens"]["csrftoken"]
        general = about["query"]["general"]
        self.takes_uploads = general.get("uploadsenabled") is not False
        version = tuple(map(int, re.findall(r"\d+", general.get("generator", ""))[:2]))
        self._knows_revision_ids = version >= (1, 35)

    def _post(self, body: bytes, kind: str) -> bytes:
        request = urllib.request.Request(self._url, body, {"Content-Type": kind,
                                                           "User-Agent": "sudoku-profile"})
        try:
            with self._opener.open(request, timeout=_TIMEOUT_SECONDS) as answer:
                return bytes(answer.read())
        except urllib.error.HTTPError as error:
            with error:
                moved = error.headers.get("Location")
            cause = (f"it has moved to {moved}; give that address" if moved else
                     {429: _RATE_LIMIT, 413: _TOO_LARGE, 404: "give the address of api.php"}.get(
                         error.code, "the server failed or refused"))
            raise Failure(f"{self._url} answers with HTTP {error.code}: {cause}") from None
        except (OSError, http.client.HTTPException, ValueError) as error:
            raise Failure(f"cannot reach {self._url}: {getattr(error, 'reason', error)}; check "
                          "the address, and that the server is up") from None

    def _call(self, doing: str, png: bytes | None = None, **fields: str) -> dict[str, Any]:
        body = self._post(*_form({"format": "json", "formatversion": "2", **fields}, png))
        try:
            answer = json.loads(body)
        except (ValueError, RecursionError):
            answer = None
        if not isinstance(answer, dict):
            raise Failure(f"{self._url} is not MediaWiki's API; its address ends in api.php, and "
                          "is on the wiki's page Special:Version")
        if "error" in answer:
            raise _refusal(doing, answer["error"])
        return answer

    def _log_in(self, account: Account) -> str:
        """Gives the name that the page's history shows."""
        tokens = self._call("log in", action="query", meta="tokens", type="login")
        login = self._call("log in", action="login", lgname=account.user,
                           lgpassword=account.password,
                           lgtoken=tokens["query"]["tokens"]["logintoken"])["login"]
        if login["result"] != "Success":
            reason = str(login.get("reason", login["result"])).replace(account.password, "...")
            raise Failure(f"the wiki refused the login of {account.user}: {reason[:300]} Check the "
                          "name and the password against Special:BotPasswords")
        return str(login.get("lgusername") or account.user.partition("@")[0])

    def _change(self, doing: str, png: bytes | None, action: str, **fields: str) -> None:
        outcome = self._call(doing, png, action=action, **fields, **{"assert": "user"},
                             token=self._token)[action]
        if outcome["result"] != "Success":  # an extension stepped in, such as a CAPTCHA
            raise Failure(f"cannot {doing}: the wiki says: {json.dumps(outcome)[:300]}")

    def read(self, title: str) -> tuple[str, list[Revision]]:
        """The title as the wiki spells it, and the latest revisions, the newest first. Fails if the
        page cannot be edited, before any picture is uploaded for it."""
        answer = self._call("read the page", action="query", titles=title, redirects="1",
                            prop="info|revisions", rvprop="ids|timestamp|user|content",
                            rvslots="main", rvlimit=str(_MOST_REVISIONS), inprop="protection",
                            intestactions="edit")["query"]
        if redirects := answer.get("redirects"):
            raise Failure(f"{title} redirects to {redirects[-1]['to']}, which may be another "
                          "team's page. If it is yours, give that title to --wiki-page")
        page = answer.get("pages", [{}])[0]
        if "title" not in page or page.get("invalid") or page.get("special"):
            raise Failure(f"{title!r} cannot be the title of a page on this wiki. "
                          + page.get("invalidreason", ""))
        if page.get("actions", {}).get("edit") is False:
            raise Failure(f"cannot edit {title}: " + (
                _PROTECTED if page.get("protection")
                else f"its namespace is protected, the account is blocked, or {_GRANTS}"))
        history: list[Revision] = []
        for each in [] if page.get("missing") else page["revisions"]:
            slot = each["slots"]["main"] if "slots" in each else each  # slots came in 1.32
            if "content" in slot or not history:  # an administrator can hide an old text
                history.append(Revision(slot["content"], each.get("user", "Someone"),
                                        each["revid"], each["timestamp"]))
        return page["title"], history

    def as_saved(self, title: str, text: str) -> str:
        """Saving changes a text: it turns ~~~~ into a signature, for one."""
        return str(self._call("prepare the page", action="parse", title=title, text=text,
                              contentmodel="wikitext", onlypst="1")["parse"]["text"])

    def has_file(self, file: str) -> bool:
        page = self._call(f"look for {file}", action="query", titles=f"File:{file}",
                          prop="imageinfo", iiprop="sha1")["query"]["pages"][0]
        return bool(page.get("imageinfo"))

    def upload(self, file: str, png: bytes, summary: str) -> None:
        # The usual warning is that another of our files has the same picture.
        self._change(f"upload {file}", png, "upload", filename=file, comment=summary,
                     ignorewarnings="1")

    def save(self, title: str, base: Revision | None, text: str, summary: str) -> None:
        """Raises Conflict if the page has changed since `base`, in a way that cannot be merged."""
        if base is None:
            guard = {"createonly": "1"}
        elif self._knows_revision_ids:  # a timestamp would miss an edit by the same account
            guard = {"nocreate": "1", "baserevid": str(base.id)}
        else:
            guard = {"nocreate": "1", "basetimestamp": base.timestamp}
        self._change("save the page", None, "edit", title=title, text=text, summary=summary,
                     **guard)
