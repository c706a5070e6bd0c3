import pytest

from memcontract.base.errors import UsageError
from memcontract.sandbox.config import load_settings


def load(folder, name, text, encoding="utf-8", **options):
    (folder / name).write_bytes(text.encode(encoding))
    return load_settings({"config": name, **options}, folder)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("s.toml", 'run_seconds = "2s"\r\n[topics.a]\r\nkeywords = ["no", "007"]\r\nexclude = true\r\n'),
        ("s.YML", "run_seconds: 2\ntopics:\n  a: {keywords: [no, 007], exclude: true}\n"),
        ("s.json", '{"run_seconds": 2, "topics": {"a": {"keywords": ["no", "007"], "exclude": true}}}'),
    ],
)
def test_every_format_gives_the_same_settings(tmp_path, name, text, encoding):
    expected = {"run_seconds": 2, "topics": {"a": {"keywords": ["no", "007"], "exclude": True}}}
    assert load(tmp_path, name, text, encoding) == load_settings(expected, tmp_path)


def test_the_targets_own_options_win(tmp_path):
    settings = load(tmp_path, "s.toml", "noise = 0.1\nseed = 4\n", noise=0.5)
    assert (settings.noise, settings.seed) == (0.5, 4)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("s.toml", '# the fault\nseed = 1\nfault = "duplicat"\n', r"(?s)s.toml:3: there is no fault.*`duplicate`"),
        ("s.toml", "[topics.a]\nkeyword = []\n", r"(?s)s.toml:2: unknown key.*`keywords`"),
        ("s.toml", "seed = 1\nnoise: 1\n", "s.toml:2: cannot read"),
        ("s.yaml", "seed: 1\nseed: 2\n", "s.yaml:2: .*repeated"),
        ("s.yaml", "- 1\n", "keys with values"),
        ("s.json", "[" * 100_000, "cannot read"),
    ],
    ids=range(6),
)
def test_mistakes_name_their_line(tmp_path, name, text, expected):
    with pytest.raises(UsageError, match=expected):
        load(tmp_path, name, text)


@pytest.mark.parametrize(
    ("options", "expected"),
    [({"noise": 2}, "options.noise"), ({"config": "gone.toml"}, "gone.toml"), ({"config": 3}, "options.config")],
)
def test_bad_options(tmp_path, options, expected):
    with pytest.raises(UsageError, match=expected):
        load_settings(options, tmp_path)
