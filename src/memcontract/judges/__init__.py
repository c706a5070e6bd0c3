"""Models that read meaning: the judge of `means` and `supported`, and the answerer of `answer`."""
