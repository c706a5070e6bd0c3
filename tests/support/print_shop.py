"""A small suite for the reports' tests, on a sandbox that can be made to forget."""

import json

from tests.support.project import SANDBOX

AWKWARD = (
    "<script>alert(1)</script> </script><!-- ]]> a | b \\| `x` ``` \x1b[31mred\x1b]0;title\x07 [bold]loud[/bold] "
    "100%0A [link](page) @octocat #12 :tada: \u202eesrever"
    " ##[error]old\n::error::forged\r  ::warning::forged\n# Heading"
)

CORRECTION = """
    description: A new packing count replaces the old one.
    tags: [smoke, correction]
    steps:
      - add: packing
      - add: correction
        operations: {update_or_delete: {min: 1}}
      - search: What packing goes on bed two?
        must_include: [four sheets]
        forbidden: [three sheets]
"""
RANKED = """
    tags: [exact]
    steps:
      - seed: [The %(thing)s is kept in the cellar., A spare %(thing)s hangs by the door., The shop opens at seven.]
      - search: Is the %(thing)s kept in the cellar?
        limit: 2
        relevant: [kept in the cellar]
"""
THINGS = ("brayer", "quoin", "galley", "chase", "tympan", "frisket", "reglet", "planer")


def configure(project, *faults, cases=(), noisy=False, **options):
    options = {"faults": faults, "fault_cases": cases, **options}
    settings = "".join(f"{name} = {json.dumps(value)}\n" for name, value in options.items() if value)
    target = SANDBOX.replace("deterministic = true\n", "") if noisy else SANDBOX
    project.config(f"{target}[targets.sandbox.options]\n{settings}")


def write_shop(project, searches=0):
    project.case(
        "press-bed",
        CORRECTION,
        packing="Bed two gets three sheets of packing.",
        correction="Change that: bed two gets four sheets of packing.",
    )
    project.case(
        "ink",
        "tags: [smoke]\nsteps:\n  - add: ink\n  - search: Which ink?\n    must_include: [warm black]\n",
        ink="I use warm black ink.",
    )
    for thing in THINGS[:searches]:
        project.case(f"stock/{thing}", RANKED % {"thing": thing})


def regress(project):
    """After a baseline, `press-bed` breaks and every search ranks worse."""
    write_shop(project, searches=len(THINGS))
    configure(project, noisy=True)
    assert project.cli("baseline", "--live", "--samples", "5").code == 0
    configure(project, "stale-after-correction", "ranking-inverted", noisy=True)


def write_awkward(project):
    """A failing case with the text in its memory, query, matcher, tag and description."""
    steps = [{"seed": [AWKWARD]}, {"search": AWKWARD, "must_include": [f"absent {AWKWARD}"], "forbidden": ["forged"]}]
    project.case("awkward", json.dumps({"description": AWKWARD, "ticket": "javascript:alert(1)", "steps": steps}))
    pending = {"pending": AWKWARD, "tags": [AWKWARD], "steps": [{"search": "tea", "relevant": ["tea"], "results": 1}]}
    project.case("excused", json.dumps(pending))
