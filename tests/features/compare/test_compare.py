import subprocess

import pytest

from tests.support.print_shop import configure, write_shop
from tests.support.project import Project

KEPT = "still remembers: Bed two gets three sheets of packing."
CASSETTE = "cassettes/sandbox/press-bed.yaml"


def git(project, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *identity, *arguments], cwd=project.root, check=True, capture_output=True).stdout


@pytest.fixture
def shop(project):
    """The suite is a folder of a repository, with good recordings committed."""
    write_shop(project)
    assert project.cli("run", "--record", "--json", "old.json").code == 0
    git(project, "init", "-q", "..")
    git(project, "add", ".")
    git(project, "commit", "-qm", "Record")
    return project


@pytest.fixture
def changed(shop):
    configure(shop, "stale-after-correction")
    assert shop.cli("run", "--record", "--json", "new.json").code == 1
    return shop


def test_recording_the_same_behaviour_again_changes_no_file(shop):
    shop.cli("run", "--record")
    assert git(shop, "status", "--porcelain") == b""
    assert shop.cli("report", "--diff", "HEAD").out == "The service behaves the same in 2 cases.\n"


@pytest.mark.parametrize(
    ("sides", "total"),
    [
        (["HEAD"], "2 cases"),
        (["HEAD", "cassettes"], "2 cases"),
        (["HEAD:cassettes/sandbox"], "2 cases"),
        ([f"HEAD:{CASSETTE}"], "1 case"),
        ([f"HEAD:suite/{CASSETTE}"], "1 case"),
        ([f"HEAD:suite/{CASSETTE}", CASSETTE], "1 case"),
        (["old.json", "new.json"], "2 cases"),
        (["old.json", CASSETTE], "1 case"),
        (["old.json", "cassettes/sandbox"], "2 cases"),
        (["old.json", "cassettes"], "2 cases"),
    ],
)
def test_every_way_to_name_the_sides_tells_the_same_change(changed, sides, total):
    result = changed.cli("report", "--diff", *sides)
    assert result.code == 0
    assert "step 2: add correction\n    now commits 1 create instead of 1 update" in result.out
    assert KEPT in result.out
    assert result.out.endswith(f"1 of {total} differs.\n")


def test_two_revisions_from_a_folder_inside_the_suite_as_markdown(changed):
    git(changed, "commit", "-qam", "Record again")
    result = Project(changed.root / "transcripts").cli("report", "--diff", "HEAD~1", "HEAD", "--markdown", "-")
    assert "#### `sandbox/press-bed`" in result.out
    assert "since the old recording, the adapter's options" in result.out
    assert KEPT in result.out


def test_a_change_in_later_samples_is_counted(shop):
    shop.cli("run", "ink", "--record", "--samples", "3")
    first, later, rest = shop.read("cassettes/sandbox/ink.yaml").rpartition("warm black")
    shop.write("later.YML", first + later.upper() + rest)
    assert (
        "1 of the later samples changed" in shop.cli("report", "--diff", "cassettes/sandbox/ink.yaml", "later.YML").out
    )
    assert "has 3 samples instead of 1" in shop.cli("report", "--diff", "HEAD").out


def test_new_and_removed_cassettes_are_named(shop):
    (shop.root / "cassettes/sandbox/ink.yaml").rename(shop.root / "cassettes/sandbox/encre é.yaml")
    out = shop.cli("report", "--diff", "HEAD").out
    assert "sandbox/encre é\n  is newly recorded" in out
    assert "sandbox/ink\n  is no longer recorded" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["no-such-branch"], "neither a file nor a git revision"),
        (["--", "--output=x"], "neither a file nor a git revision"),
        (["HEAD:nowhere"], "there is no nowhere in HEAD"),
        (["HEAD:old.json", "old.json"], "is not a cassette"),
        ([CASSETTE], "nothing to compare"),
        (["old.json", "memcontract.toml"], "this is not JSON"),
        ([CASSETTE, "expectations/ink.yaml"], "damaged, or is not one"),
        (["HEAD", "HEAD", "HEAD"], "two recordings, not 3"),
        (["HEAD", "--html", "diff.html"], "--diff cannot write --html"),
    ],
)
def test_what_cannot_be_compared_is_refused(shop, arguments, cause):
    result = shop.cli("report", "--diff", *arguments)
    assert result.code == 2
    assert cause in result.err
