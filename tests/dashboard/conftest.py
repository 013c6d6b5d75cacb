import pytest
import streamlit as st


@pytest.fixture(autouse=True)
def _own_caches():
    """Session-scoped caches leak from one AppTest to the next."""
    yield
    st.cache_resource.clear()
