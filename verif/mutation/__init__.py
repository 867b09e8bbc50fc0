"""Measures the regression against mutants of the RTL. See docs/mutation.md."""
