"""A folder a page. Its `page.py` is the script, and the rest is what only that page uses."""
