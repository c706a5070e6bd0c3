"""Libraries and programs that services/manage installs."""

import shlex
import subprocess

from tests.support.own_suite import ROOT

MANAGE = ROOT / "services" / "manage"


def installed(name):
    """The path of its interpreter or program. The first call installs it."""
    subprocess.run([MANAGE, "install", name], check=True)
    return shlex.split(subprocess.check_output([MANAGE, "env", name], text=True))[1].partition("=")[2]
