"""Measurements. Timings belong here, and never in a test."""
