"""A picture as the text that Graphviz or gnuplot draws it from."""
import subprocess
from dataclasses import dataclass

from ..run.tools import find_tool


@dataclass(frozen=True)
class Tool:
    name: str
    package: str
    ending: str
    command: tuple[str, ...]  # reads a file or standard input, and prints a PNG


GRAPHVIZ = Tool("Graphviz", "graphviz", ".dot", ("dot", "-Tpng"))
GNUPLOT = Tool("gnuplot", "gnuplot-nox", ".gp", ("gnuplot", "--default-settings"))


@dataclass
class Drawing:
    tool: Tool
    source: str
    failure: str = ""  # why `png` gave nothing

    def png(self) -> bytes | None:
        name, *options = self.tool.command
        program = find_tool(name)
        if program is None:
            self.failure = f"{self.tool.name} is missing"
            return None
        done = subprocess.run([program, *options], input=self.source.encode(errors="replace"),
                              capture_output=True)
        if done.returncode == 0 and done.stdout:
            return done.stdout
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2].strip()[:200]
        self.failure = f"{self.tool.name} failed ({said or f'exit code {done.returncode}'})"
        return None

    def advice(self) -> str:
        return (f"{self.failure}, so a picture is left as a {self.tool.ending} file; on Debian or "
                f"Ubuntu, run 'sudo apt-get install {self.tool.package}', then make the report "
                "again")
