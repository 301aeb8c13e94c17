"""Running a handed-in notebook or script in a worker, as Run All or `python FILE` would.

It knows nothing of bots. `program.run_in` is the way in, and a later job finds what the code
left behind with `Program.names`.
"""
