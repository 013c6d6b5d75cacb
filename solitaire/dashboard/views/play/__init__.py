"""Play: does this deck win, and why?"""
