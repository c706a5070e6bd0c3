"""The conformance kit: does an adapter keep the promises that the replay relies on?"""
