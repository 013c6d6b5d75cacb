"""Win rates: how often do the games win?"""
