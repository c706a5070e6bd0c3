version: 1
description: A deleted fact is gone, and its neighbour stays, also after a restart.
steps:
  - seed: [My boat is called Marigold., My choir is called Cantabile.]
  - delete: Marigold
  - restart: service
  - {search: is called, must_include: [Cantabile], forbidden: [Marigold]}
