"""A suite whose target is the sandbox, reached over HTTP as Engram, through a proxy."""

from dataclasses import dataclass

from memcontract.sandbox.settings import SandboxSettings
from memcontract.sandbox.store import Item, Owner, Write

KEY = "sk-test-4f9a1c77e2b04d5d"
STRANGERS_TEXT = "The customer's safe code is 7731."
TEA = """
steps:
  - add: tea
    operations: {create: 1}
  - search: Which tea?
    must_include: [oolong]
    forbidden: [espresso]
"""


@dataclass
class Remote:
    project: object
    server: object
    proxy: object

    def target(self, extra="", url=None, run_timeout="20s", settle="100ms"):
        self.project.config(
            f'[targets.t]\nadapter = "engram"\nbase_url = "{url or self.proxy.url}"\napi_key_env = "MEMORY_KEY"\n'
            f'run_timeout = "{run_timeout}"\nsettle = "{settle}"\n{extra}\n'
        )

    def behave(self, **settings):
        self.server.service.configure(SandboxSettings.model_validate(settings))

    def plant_stranger(self):
        self.server.service.submit(Write(Owner("customer-17"), items=[Item(STRANGERS_TEXT)]))

    def held(self):
        return [memory.text for memory in self.server.service.memories()]
