"""The tables of both games: who sits where, what each may see, and whose move comes next."""
