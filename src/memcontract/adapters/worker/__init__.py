"""Runs a target's code in a process of its own.

`launch`, `process` and `hosted` run on our side. The other modules run in the worker, on an interpreter that may have
nothing installed, so all but `adapter_host` and `values` keep to the standard library of Python 3.10.
"""
