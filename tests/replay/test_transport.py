import gzip
import ssl

import pytest
import trustme

from memcontract.model.conditions import Timings
from memcontract.replay.transport import make_client
from tests.support.proxy import Reply, proxying
from tests.support.remote import KEY

pytestmark = pytest.mark.usefixtures("quick_retries")


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_key_never_follows_a_redirect_to_another_origin(remote, status):
    with proxying(remote.server.url) as elsewhere:
        remote.proxy.rule = lambda call: Reply(status, headers={"Location": elsewhere.url + call.path})
        result = remote.project.run("--live")
    assert (result.code, elsewhere.calls) == (3, [])
    assert "redirect" in result.case["reason"]


def test_a_redirect_within_the_origin_is_followed(remote):
    remote.proxy.rule = lambda call: (
        None if "/new/" in call.path else Reply(307, headers={"Location": "/new" + call.path})
    )
    assert remote.project.run("--live").code == 0


def test_a_cookie_that_the_service_sets_goes_back_with_later_requests(remote):
    remote.proxy.rule = lambda call: (
        None if call.headers.get("Cookie") == "node=seven" else Reply(429, headers={"Set-Cookie": "node=seven; Path=/"})
    )
    assert remote.project.run("--live").code == 0


@pytest.mark.parametrize("location", [None, "http://127.0.0.1:port/"])
def test_a_redirect_that_loops_or_is_no_address_gives_no_verdict(remote, location):
    remote.proxy.rule = lambda call: Reply(307, headers={"Location": location or call.path})
    result = remote.project.run("--live")
    assert (result.code, "InvalidURL" in result.case["reason"]) == (3, False)


def test_a_reply_that_drips_meets_the_deadline(remote):
    remote.project.timings = Timings(last_read=0.2)
    remote.target(run_timeout="800ms")
    remote.proxy.on("search", lambda call: Reply(200, {"memories": []}, delivery="drip"))
    result = remote.project.run("--live")
    assert result.code == 3
    assert "deadline" in result.case["reason"]


@pytest.mark.parametrize(
    "reply",
    [
        lambda: Reply(200, delivery="endless"),
        lambda: Reply(200, b"{}", {"Content-Length": 10**10}),
        lambda: Reply(200, gzip.compress(b" " * 51_000_000, 1), {"Content-Encoding": "gzip"}),
    ],
)
def test_a_huge_reply_is_refused(remote, reply):
    remote.proxy.on("search", lambda call: reply())
    result = remote.project.run("--live")
    assert result.code == 3
    assert "50 MB" in result.case["reason"]


def test_the_proxy_in_the_environment_is_used(remote, monkeypatch):
    for name in ("NO_PROXY", "no_proxy", "http_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HTTP_PROXY", remote.proxy.url)
    remote.target(url=remote.server.url)
    assert remote.project.run("--live").code == 0
    assert remote.proxy.calls[0].path.startswith(remote.server.url)


def test_a_private_authority_is_trusted_through_ssl_cert_file(remote, monkeypatch, tmp_path):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with proxying(remote.server.url, context) as secure:
        remote.target(url=secure.url)
        assert "SSL_CERT_FILE" in remote.project.run("--live").case["reason"]
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        assert remote.project.run("--live").code == 0
    assert secure.calls[0].headers["Authorization"] == f"Bearer {KEY}"


def test_connections_are_shared_between_cases(remote):
    for number in range(5):
        remote.project.case(f"c{number}", "steps: [{add: a}]", a="I keep bees.")
    accepted, accept = [], remote.proxy.get_request
    remote.proxy.get_request = lambda: accepted.append(1) or accept()
    assert remote.project.run("--live", "--concurrency", 1).code == 0
    assert len(accepted) < 6 < len(remote.proxy.calls)


def test_an_adapter_may_replace_the_cookies_of_its_client(remote):
    with make_client() as client:
        client.cookies = {"session": "heron"}
        client.get(f"{remote.proxy.url}/v1/runs/none")
    assert remote.proxy.calls[0].headers["Cookie"] == "session=heron"
