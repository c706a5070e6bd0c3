"""How a run is carried out, where that is not the config's to say."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Conditions:
    real_time: bool = True
    """Otherwise each sample has a simulated clock, on which a wait takes no time."""
    network: bool = True
    """Otherwise recorded HTTP answers every request, so there is no address, key, restart or random user id."""
    cleanup: bool = True
    """Otherwise scopes are not emptied. Those on a real service stay in the ledger, for `sweep`."""


LIVE = Conditions()
RECORDED_HTTP = Conditions(real_time=False, network=False, cleanup=False)


@dataclass(frozen=True)
class Timings:
    """The waits that no setting changes, in seconds. Tests pass shorter ones."""

    first_retry: float = 0.2
    model_retries: tuple[float, ...] = (0.5, 2.0, 5.0)
    last_read: float = 2.0
    """What a step's deadline allows for the read that starts when all waiting is over."""
    shortest_cleanup: float = 10.0


USUAL_TIMINGS = Timings()
