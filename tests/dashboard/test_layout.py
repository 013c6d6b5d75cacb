import re
from pathlib import Path

from solitaire import dashboard

FOLDER = Path(dashboard.__file__).parent
ORDER = ["hosting", "launch", "state", "charts", "widgets", "table", "views", "app", "packaged_app"]


def test_imports_run_one_way_and_no_page_uses_anothers_parts():
    for file in FOLDER.rglob("*.py"):
        mine = file.relative_to(FOLDER).with_suffix("").parts
        for name in re.findall(r"from solitaire\.dashboard\.([\w.]+)", file.read_text("utf-8")):
            theirs = tuple(name.split("."))
            assert ORDER.index(theirs[0]) <= ORDER.index(mine[0]), (file, name)
            assert not mine[0] == theirs[0] == "views" or theirs[1] == mine[1], (file, name)
