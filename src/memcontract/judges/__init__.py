"""Models behind an OpenAI-style endpoint: the judge of `means`, and the answerer of `answer`."""
