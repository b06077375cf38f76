"""Saying, forgetting and being caught. T1, T2… name the rulings.

This layer sits over the card rules and has no clock: time running out is a line like any other.
"""
