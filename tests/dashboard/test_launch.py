import os
import re
import subprocess
import sys
import tomllib

import pytest
from click.testing import CliRunner

from solitaire.charts.style import COLOURS
from solitaire.cli import main
from solitaire.dashboard.hosting import most_games
from solitaire.dashboard.launch import streamlit_arguments
from tests.dashboard.pages import ROOT


def test_the_command_runs_the_clones_own_script():
    assert streamlit_arguments(None, None, True)[:2] == ["run", str(ROOT / "app.py")]


def test_it_listens_on_this_computer_only_sends_nothing_and_needs_no_other_file():
    settings = tomllib.loads((ROOT / ".streamlit/config.toml").read_text())
    assert settings["server"]["address"] == "127.0.0.1"
    assert settings["server"]["showEmailPrompt"] is settings["browser"]["gatherUsageStats"] is False
    assert "base" not in settings["theme"]  # which would be looked for in the current folder
    assert settings["theme"]["chartCategoricalColors"][:2] == list(COLOURS.values())


def test_the_version_is_the_changelogs_latest():
    latest = re.search(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.M)[1]
    assert CliRunner().invoke(main, ["--version"]).output == f"solitaire, version {latest}\n"


@pytest.mark.parametrize(
    ("host", "open_to_others", "hides_tracebacks"),
    [(None, False, False), ("localhost", False, True), ("0.0.0.0", True, True)],
)
def test_only_a_host_opens_the_dashboard_and_hides_tracebacks(
    host, open_to_others, hides_tracebacks
):
    arguments = streamlit_arguments(host, None, open_browser=True)
    assert ("--server.allowedHosts=*" in arguments) == open_to_others
    assert ("--client.showErrorDetails=none" in arguments) == hides_tracebacks


@pytest.mark.parametrize("value", ["lots", "-5", "100"])
def test_a_wrong_cap_is_refused(value, monkeypatch):
    monkeypatch.setenv("SOLITAIRE_MAX_GAMES", value)
    with pytest.raises(ValueError, match="SOLITAIRE_MAX_GAMES"):
        most_games()


def test_requirements_are_the_packages_dependencies_and_what_the_tests_need():
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    listed = (ROOT / "requirements.txt").read_text().splitlines()
    assert [line for line in listed if line[:1].isalpha()] == [
        *dependencies,
        "hypothesis",
        "pytest",
    ]


ON_A_SHARE = """
from streamlit import env_util

from solitaire.dashboard import frame
from tests.dashboard.pages import press, visit

assert frame.__file__.startswith("//")
env_util.IS_WINDOWS = True
for link in ("/", "/?hand=1", "/win-rates?view=ours", "/exact-odds", "/check?view=tests"):
    assert visit(link).title
assert press(visit("/win-rates?games=10"), "Watch it").get("bidi_component")
"""


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="it imitates Windows")
def test_a_clone_on_a_windows_network_share_opens_every_page(tmp_path):
    """To Streamlit on Windows, a path that starts with two slashes is on a share."""
    share = {**os.environ, "PYTHONPATH": f"/{ROOT}"}
    subprocess.run([sys.executable, "-c", ON_A_SHARE], cwd=tmp_path, env=share, check=True)
