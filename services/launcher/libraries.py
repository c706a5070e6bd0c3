"""What a target starts by itself, and so is only installed: libraries, and an MCP server on stdio."""

import shutil
from pathlib import Path

from launcher.service import Installation, ServiceError, create_from_conda_forge, run


class Library(Installation):
    @property
    def program(self) -> Path:
        return self.home / "bin/python"

    def variable(self) -> tuple[str, str]:
        return f"{self.name}-python", str(self.program)


class Graphiti(Library):
    name = "graphiti"
    packages = ("graphiti-core[falkordblite]==0.31.2", "httpx")  # it imports httpx without asking for it

    def make_environment(self) -> None:
        create_from_conda_forge(self.home, "python=3.12", "pip")  # FalkorDB Lite needs 3.12


class Agno(Library):
    name = "agno"
    packages = ("agno[openai,sqlite]==3.1.10",)


class GoogleAdk(Library):
    name = "google-adk"
    packages = ("google-adk==2.17.1",)


class CrewAi(Library):
    name = "crewai"
    packages = ("crewai==1.15.44",)


class McpMemory(Library):
    name = "mcp-memory"
    packages = ("@modelcontextprotocol/server-memory@2026.8.31",)

    @property
    def program(self) -> Path:
        return self.home / "node_modules/.bin/mcp-server-memory"

    def variable(self) -> tuple[str, str]:
        return f"{self.name}-program", str(self.program)

    def install(self) -> None:
        if shutil.which("npm") is None:
            raise ServiceError("MCP's memory server is installed with npm, which is not on PATH; install Node.js")
        run("npm", "install", "--prefix", self.home, "--no-audit", "--no-fund", "--ignore-scripts", *self.packages)
