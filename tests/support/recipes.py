"""The targets that `init --adapter` writes."""

import tomllib

from memcontract.adapters.recipes import starter


def target_of(name):
    """Its keys, without `adapter`."""
    settings = tomllib.loads(starter(name))
    return {key: value for key, value in settings.items() if key != "targets"} | settings["targets"]["NAME"]
