"""A verdict names all that was tested, and no credential."""

import json

import pytest

from memcontract.adapters.sandbox import SandboxAdapter
from .test_promotion import PROMOTE, identity


class AnyOptions(SandboxAdapter):
    def __init__(self, settings):
        super().__init__(type(settings)(root=settings.root, secrets=settings.secrets))


def configure(shop, options="", more="", top=""):
    adapter = f"{__name__}:AnyOptions"
    shop.config(
        f'{top}\n[targets.staging]\nadapter = "{adapter}"\ndeterministic = true\nwatch = ["staging.toml"]\n{more}\n'
        f"[targets.staging.options]\n{options}\n"
    )


def verified(shop, *settings):
    configure(shop.set_up(1), *settings)
    shop.store()
    assert (shop.gate("--live").code, shop.cli("verify", "record.json").code) == (0, 0)


@pytest.mark.parametrize("name", ["sort_key", "partitionKey", "stop_token", "monkey", "key", "rerank.text_key"])
def test_a_setting_that_is_named_like_a_secret_is_still_compared(shop, name):
    verified(shop, f'{name} = "score"')
    configure(shop, f'{name} = "created_at"')
    result = shop.cli("verify", "record.json")
    assert (result.code, f"options.{name}" in result.err) == (3, True)
    assert shop.cli("gate", "record.json").code == 3
    assert shop.cli("baseline", "--live", "--changed").code == 2


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("sort_key", "${UNSET:-score}", "${UNSET:-date}"),
        ("sort_key", "score", "${UNSET:-date}"),
        ("sort_key", "embedding1536v1", "embedding1536v2"),
        ("cache_key", "/a", "/b"),
        ("dedupe_key", "userId", "sessionId"),
        ("key_prefix", "mem:a", "mem:b"),
        ("token_limit", "100", "200"),
        ("extract_secrets", "no", "yes"),
    ],
)
def test_no_spelling_of_such_a_setting_hides_a_change(shop, name, old, new):
    verified(shop, f'{name} = "{old}"')
    configure(shop, f'{name} = "{new}"')
    assert shop.cli("verify", "record.json").code == 3


def test_an_older_verdict_says_what_it_cannot_vouch_for(shop):
    verified(shop, 'sort_key = "score"')
    assert "older file" not in shop.cli("verify", "record.json").text
    record = json.loads(shop.read("record.json"))
    del record["details"], record["access"], record["gate"]["rules"]
    shop.write("record.json", json.dumps(record))
    result = shop.cli("verify", "record.json")
    assert (result.code, "older file" in result.text) == (0, True)


@pytest.mark.parametrize(
    "option",
    [
        'api_key = "VALUE"',
        'passphrase = "VALUE"',
        'headers = {X-Auth-Token = "VALUE"}',
        'credentials = {login = "VALUE"}',
        'dsn = "postgresql://me:VALUE@db/app"',
        'service_key = "${GIVEN}"',
        'code = "${GIVEN}"',
        'dsn = "postgresql://me:${GIVEN}@db/app"',
        'dsn = "${WHOLE}"',
    ],
)
def test_nothing_that_is_stored_depends_on_a_credential(shop, monkeypatch, option):
    def use(value):
        monkeypatch.setenv("GIVEN", value)
        monkeypatch.setenv("WHOLE", f"postgresql://me:{value}@db/app")
        return option.replace("VALUE", value)

    verified(shop, use("sunshine"))
    files = shop.read("baselines/staging/press-0.json"), json.loads(shop.read("record.json"))
    configure(shop, use("moonlight"))
    assert shop.cli("verify", "record.json").code == 0
    shop.store()
    again = shop.gate("--live").record
    assert shop.read("baselines/staging/press-0.json") == files[0]
    assert all(again[part] == files[1][part] for part in ("settings", "details", "access"))


@pytest.mark.parametrize(
    ("setting", "values"),
    [
        (['model = "${GIVEN}"'], ["gpt-4o-mini", "gpt-4o"]),
        (['model = "${GIVEN:-small}"'], ["", "large"]),
        (['model = "${GIVEN}"'], ["ft:small:acme::9AbC3dEf7gH1", "ft:small:acme::7ZbC3dEf7gH2"]),
        (['revision = "${GIVEN}"'], ["0a1b2c3d4e5f6", "1b2c3d4e5f6a7"]),
        (['token_budget = "${GIVEN}"'], ["100", "200"]),
        (['sort_key = "${GIVEN}"'], ["score", "date"]),
        (["", 'base_url = "${GIVEN}"'], ["http://127.0.0.1:1/staging", "http://127.0.0.1:1/production"]),
    ],
)
def test_a_variable_is_compared_where_it_is_set(shop, monkeypatch, setting, values):
    monkeypatch.setenv("GIVEN", values[0])
    verified(shop, *setting)
    monkeypatch.setenv("GIVEN", values[1])
    result = shop.cli("verify", "record.json")
    assert (result.code, "${GIVEN}" in result.err) == (3, True)
    monkeypatch.delenv("GIVEN")
    result = shop.cli("verify", "record.json")
    assert (result.code, "not set here" in result.text) == (0, bool(values[0]))


@pytest.mark.parametrize(
    ("more", "top", "code"),
    [
        ('base_url = "http://127.0.0.1:1"', "", 3),
        ('settle = "1s"', "", 3),
        ('allow = ["purge"]', "", 3),
        ("", "[gate]\nfloor = 0.9", 3),
        ("", "[thresholds]\nmrr = {min = 0.5}", 3),
        ("concurrency = 1\nrate_limit = 5", "[gate]\nbudget = 9", 0),
    ],
)
def test_a_verdict_depends_on_how_it_was_reached_and_a_baseline_does_not(shop, more, top, code):
    verified(shop)
    configure(shop, "", more, top)
    assert shop.cli("verify", "record.json").code == code
    assert shop.cli("baseline", "--live", "--changed").code == 0


@pytest.mark.parametrize("mark", ["pending: A known fault.", "targets: {staging: {skip: Not yet.}}"])
def test_a_verdict_does_not_outlive_the_excuse_that_it_rested_on(shop, mark):
    shop.set_up(2, staging="deterministic = true", production="deterministic = true").press(1, mark)
    assert (shop.gate(*PROMOTE).code, shop.cli("verify", "record.json").code) == (0, 0)
    shop.press(1)
    assert shop.cli("verify", "record.json").code == 3


def test_a_config_file_that_an_option_names_is_compared_without_being_watched(shop):
    shop.write("prompt.txt", "Extract facts.")
    verified(shop, 'prompt_file = "prompt.txt"')
    shop.write("prompt.txt", "Extract nothing.")
    assert "prompt.txt" in shop.cli("verify", "record.json").err


@pytest.mark.parametrize(
    ("address", "more", "code"),
    [
        ("${STAGING_URL:-URL}", "", 2),
        ("URL/", 'settle = "1s"\nconcurrency = 1\nsearch = {limit = 10}\nwatch = ["staging.toml"]', 2),
        ("LOCALHOST", "", 2),
        ("URL", 'scope = {group = "staging"}', 0),
        ("URL", "search = {limit = 3}", 0),
        ("OTHER", "", 0),
    ],
)
def test_a_server_is_not_compared_with_itself_unless_something_that_is_sent_differs(
    shop, serve, monkeypatch, address, more, code
):
    monkeypatch.setenv("KEY", "not-a-real-key")
    monkeypatch.setenv("STAGING_KEY", "not-a-real-key")
    url = serve().url
    address = address.replace("-URL", f"-{url}").replace("LOCALHOST", url.replace("127.0.0.1", "localhost"))
    address = {"URL": url, "URL/": f"{url}/"}.get(address) or (serve().url if address == "OTHER" else address)
    both = 'adapter = "engram"\ndeterministic = true'
    shop.set_up(1).config(
        f'[targets.staging]\n{both}\nbase_url = "{address}"\napi_key_env = "STAGING_KEY"\n{more}\n'
        f'[targets.production]\n{both}\nbase_url = "{url}"\napi_key_env = "KEY"'
    )
    result = shop.gate(*PROMOTE)
    assert (result.code, "compared with itself" in result.err) == (code, code == 2)


def test_two_sandboxes_that_load_the_same_file_do_not_test_an_edit_to_another(shop):
    shop.set_up(1, production="").edit("memcontract.toml", 'config = "staging.toml"', 'config = "production.toml"')
    shop.deploy(fault="silent-empty")
    assert shop.gate(*PROMOTE).code == 2


@pytest.mark.parametrize("command", ["gate", "baseline"])
@pytest.mark.parametrize("mode", ["--record", "--record-stale"])
def test_an_edit_that_was_never_deployed_is_not_recorded(shop, command, mode):
    shop.set_up(1, staging="deterministic = true\n" + identity("deployed")).write("deployed", "v1")
    shop.store()
    shop.write("deployed", "v2")
    assert shop.cli("run", "--record").code == 0
    recorded = shop.read("cassettes/staging/press-0.yaml")
    shop.deploy(seed=1)
    result = shop.cli(command, mode)
    assert (result.code, "never deployed" in result.text) == (3, True)
    assert shop.read("cassettes/staging/press-0.yaml") == recorded
    shop.write("deployed", "v3")
    assert shop.cli(command, mode).code == 0
