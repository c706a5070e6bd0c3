version: 1
description: A threshold keeps the best match and drops the poor ones.
tags: [pack, reading]
steps:
  - seed: [The user restores antique clocks., The user is allergic to walnuts.]
  - search: The user restores antique clocks.
    threshold: 0.3
    must_include: [antique clocks]
  - search: Volcanic eruptions on Io
    threshold: 0.99
    results: 0
