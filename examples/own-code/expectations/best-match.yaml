description: The prompt has room for two facts, and the one that was asked for is among them.
transcript: ana
steps:
  - add: intro
  - add: cat
  - search: What is the cat called?
    must_include: [Miso]
    results: {max: 2}
