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

    def advice(self) -> str:
        return (f"{self.name} is missing or failed, so its pictures are left as {self.ending} "
                f"files; on Debian or Ubuntu, run 'sudo apt-get install {self.package}', then "
                "make the report again")


GRAPHVIZ = Tool("Graphviz", "graphviz", ".dot", ("dot", "-Tpng"))
GNUPLOT = Tool("gnuplot", "gnuplot-nox", ".gp", ("gnuplot", "--default-settings"))


@dataclass
class Drawing:
    tool: Tool
    source: str

    def png(self) -> bytes | None:
        """None if the tool is missing or cannot draw it."""
        name, *options = self.tool.command
        program = find_tool(name)
        if program is None:
            return None
        done = subprocess.run([program, *options], input=self.source.encode(errors="replace"),
                              capture_output=True)
        return done.stdout if done.returncode == 0 and done.stdout else None
