"""The one private part of Streamlit that the dashboard reads. A test fails if it goes."""

from streamlit.runtime.scriptrunner import get_script_run_ctx


def moved_in_history() -> bool:
    """Whether Back, Forward or a link began this run.

    The address cannot tell: a quick second click is sent with the address from before the first.
    """
    context = get_script_run_ctx()
    return context is not None and context.is_history_navigation
