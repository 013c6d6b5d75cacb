"""Altair charts, and the rows that they draw. Nothing here knows Streamlit.

Building a chart takes far longer than sending one, so each builder returns a cached Vega-Lite
spec without data. A live chart then changes only its data, which the browser updates in place.
"""
