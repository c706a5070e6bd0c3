"""A project whose target is its own module, `app.py`."""

import os
import textwrap
import time
from pathlib import Path

STORE = """
import collections
NOTES = collections.defaultdict(list)

def remember(user_id, text):
    NOTES[user_id].append(text)

def recall(user_id, query):
    return NOTES[user_id]

def everything(user_id):
    return NOTES[user_id]
"""
OPTIONS = 'add = "app:remember"\nsearch = "app:recall"\nlist = "app:everything"\nephemeral = true\n'
TEA = "steps: [{add: tea}, {search: tea, must_include: [oolong]}]"
NO_TEA = "steps: [{add: tea}, {search: tea, forbidden: [oolong]}]"


def own_code(project, code="", *, options=OPTIONS, target="", case=TEA):
    """`code` follows a store that works, so it need define only what differs."""
    project.write("app.py", STORE + textwrap.dedent(code))
    project.config(f'[targets.app]\nadapter = "python"\n{target}\n[targets.app.options]\n{options}')
    project.case("tea", case, tea="My favourite tea is oolong.")
    return project


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(pid):
    try:
        os.kill(pid, 0)
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except ProcessLookupError:
        return False
    except FileNotFoundError:
        return not Path("/proc/self").exists()
