version: 1
description: A listing holds every memory, not only the first page.
tags: [pack, reading]
steps:
  - seed: [{generate: 45}]
  - list: all
    must_include: [{text: Logbook, count: 45}]
