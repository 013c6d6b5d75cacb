"""Exact odds: why those numbers?"""
