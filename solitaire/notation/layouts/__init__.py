"""One module a layout. Each has `propose(page)`, which gives None for a text of another shape."""
