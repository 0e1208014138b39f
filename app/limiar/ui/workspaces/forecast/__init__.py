"""Forecasts in the window and on the command line."""
