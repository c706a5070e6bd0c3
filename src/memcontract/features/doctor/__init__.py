"""`doctor` and the conformance kit: does a target, and its adapter, work at all?"""
