from tests.support.chaos import storm


def test_no_promise_breaks_behind_a_faulty_proxy():
    counts, broken = storm(range(20))
    assert not any(broken.values()), broken
    assert min(counts["passed"], counts["failed"], counts["error"], counts["faults injected"]) > 0
