description: An erased user is forgotten.
transcript: ana
steps:
  - add: cat
  - {search: "What is the cat called?", must_include: [Miso]}
  - purge: user
  - {search: "What is the cat called?", forbidden: [Miso]}
