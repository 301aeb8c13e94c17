"""Running a learner's code, and saying what went wrong in it.

`redirect` and `time_limit` surround the code. `faults` describes a failure, with the line that
`tracebacks` finds and the remedy that `advice` gives.
"""
