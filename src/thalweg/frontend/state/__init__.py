"""What the evaluator knows and has emitted at one point, which is all that the library sees of it."""
