import pytest

from tests.support.project import SANDBOX, Project

PASSES = "steps: [{seed: I row.}, {list: all, must_include: row}]"
FAILS = "steps: [{seed: I row.}, {list: all, must_include: sail}]"


@pytest.fixture
def suite(pytester):
    project = Project(pytester.path)
    project.config()
    project.case("shop/good", "tags: [smoke, multi-hop, skip]\n" + PASSES)
    project.case("bad", FAILS)
    project.case("known", "pending: a known miss\n" + FAILS)
    project.case("declared", "targets: {sandbox: {skip: not here}}\n" + FAILS)
    return project


def test_a_test_a_case_under_xdist(suite, pytester):
    result = pytester.runpytest_subprocess("expectations", "--memcontract-mode=record", "-n", "2", "--strict-markers")
    result.assert_outcomes(passed=1, failed=1, xfailed=1, skipped=1)
    result.stdout.fnmatch_lines(["*expectations/bad.yaml:1*", '*no memory matches "sail"*'])
    assert suite.cli("run", "shop").code == 0


@pytest.mark.parametrize("selection", [("-m", "smoke"), ("-m", "multi-hop"), ("-k", "good")])
def test_tags_are_markers(suite, pytester, selection):
    pytester.runpytest(*selection, "--memcontract-mode=live").assert_outcomes(passed=1, deselected=3)


def test_no_evidence_is_never_green(suite, pytester):
    pytester.runpytest("-k", "good").assert_outcomes(failed=1, deselected=3)
    assert pytester.runpytest("-k", "known or declared", "--memcontract-mode=live").ret == 1
    suite.case("purge", "steps: [{purge: user}]")
    pytester.runpytest("-k", "purge", "--memcontract-mode=live").assert_outcomes(failed=1, deselected=4)


def test_a_mistake_in_a_file_is_a_collection_error_with_its_line(suite, pytester):
    suite.case("typo", "steps:\n  - serch: q")
    result = pytester.runpytest()
    assert result.ret == pytest.ExitCode.INTERRUPTED
    result.stdout.fnmatch_lines(["*typo.yaml:2: unknown step `serch`*"])


def test_other_projects_pay_nothing(pytester):
    Project(pytester.path).write("expectations/theirs.yaml", "not: ours")
    pytester.makepyfile(
        """
        import sys

        def test_nothing_is_loaded():
            assert [name for name in sys.modules if name.startswith("memcontract.")] == ["memcontract.pytest_plugin"]
        """
    )
    pytester.runpytest_subprocess().assert_outcomes(passed=1)


def test_suggested_commands_find_a_suite_in_a_folder_below(pytester):
    project = Project(pytester.path / "memory tests")
    project.config()
    project.case("good", PASSES)
    result = pytester.runpytest()
    result.stdout.fnmatch_lines(["*memcontract run good --target sandbox --record --config 'memory tests'*"])


def test_an_edit_that_was_never_deployed_is_not_recorded(suite, pytester):
    suite.config(SANDBOX + 'watch = ["prompt.txt"]\nidentity = "echo v1"\n')
    suite.write("prompt.txt", "Keep facts.")
    pytester.runpytest("-k", "good", "--memcontract-mode=record").assert_outcomes(passed=1, deselected=3)
    suite.write("prompt.txt", "Keep nothing.")
    result = pytester.runpytest("-k", "good", "--memcontract-mode=record")
    result.assert_outcomes(failed=1, deselected=3)
    result.stdout.fnmatch_lines(["*(prompt.txt)*the edit was never deployed*"])
    assert suite.cli("run", "shop").code == 3


@pytest.mark.parametrize("folder", ["build", "dist", "node_modules/venv"])
def test_a_folder_that_pytest_passes_over_still_holds_cases(suite, pytester, folder):
    suite.case(f"{folder}/hidden", FAILS)
    arguments = ("expectations", "-k", "good or hidden", "--memcontract-mode=live")
    pytester.runpytest(*arguments).assert_outcomes(passed=1, failed=1, deselected=3)
    pytester.runpytest(*arguments, f"--ignore=expectations/{folder}").assert_outcomes(passed=1, deselected=3)


def test_another_test_that_passes_is_no_evidence_for_the_cases(suite, pytester):
    pytester.makepyfile("def test_known_sum(): assert 1 + 1 == 2")
    assert pytester.runpytest("-k", "known", "--memcontract-mode=live").ret == 1
