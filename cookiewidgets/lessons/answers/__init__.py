"""Reading an answer, before it is judged: a value in any form, or a function to call."""
