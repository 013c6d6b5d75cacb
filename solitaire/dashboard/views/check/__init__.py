"""Check: is my code right?"""
