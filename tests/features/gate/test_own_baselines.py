import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("target", sorted(folder.name for folder in (ROOT / "baselines").iterdir()))
def test_the_projects_own_baselines_match_its_cases_and_cassettes(project, target):
    for folder in ("expectations", "transcripts", "pipeline", f"cassettes/{target}", f"baselines/{target}"):
        shutil.copytree(ROOT / folder, project.root / folder)
    shutil.copy(ROOT / "memcontract.toml", project.root)
    result = project.cli("gate", "--target", target)
    assert result.code == 0, result.text
